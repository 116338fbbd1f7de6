#include "adapter/install.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <random>
#include <set>
#include <thread>

#include "os/child_process.h"
#include "os/error.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "os/terminal.h"

namespace csvtrip {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kReceipt = ".installed";

fs::path cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache != nullptr && *cache != '\0') return fs::absolute(cache) / "csvtrip";
  if (const char* home = std::getenv("HOME")) return fs::path(home) / ".cache/csvtrip";
  throw Error("there is nowhere to install: set HOME or XDG_CACHE_HOME");
}

std::set<fs::path> files_under(const fs::path& root) {
  if (!fs::is_directory(root)) return {root};
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
    const fs::path name = entry->path().filename();
    if (name == ".git" || name == "__pycache__") entry.disable_recursion_pending();
    if (entry->is_regular_file()) files.insert(entry->path());
  }
  return files;
}

// Changes when any file under the roots does.
std::string fingerprint(std::initializer_list<fs::path> roots) {
  const std::hash<std::string> hash;
  std::size_t state = 0;
  for (const fs::path& root : roots) {
    for (const fs::path& path : files_under(root)) {
      state = hash(fmt::format("{} {}", state, path.lexically_relative(root).string()));
      InputFile file(path);
      for (auto piece = file.next_piece(); !piece.empty(); piece = file.next_piece()) {
        state = hash(fmt::format("{} {}", state, piece));
      }
    }
  }
  return fmt::format("{:016x}", state);
}

// Holds what is installed for this run alone, and goes when the run ends.
fs::path scratch_folder() {
  static const struct Scratch {
    fs::path path = cache_folder() / fmt::format("run-{:08x}", std::random_device{}());
    ~Scratch() {
      std::error_code ignored;
      fs::remove_all(path, ignored);
    }
  } scratch;
  return scratch.path;
}

// Differs once the file is gone or has been written to.
std::string inventory_entry(const fs::path& folder, const std::string& name) {
  struct stat file = {};
  stat((folder / name).c_str(), &file);
  return fmt::format("{} {}:{}", file.st_size, file.st_mtime, name) + '\0';
}

// What a finished install records: what was installed, then each file that this made.
std::string receipt(const std::string& stamp, const fs::path& folder) {
  std::string text = stamp + '\0';
  for (const fs::path& path : files_under(folder))
    text += inventory_entry(folder, path.lexically_relative(folder));
  return text;
}

// The first file of an inventory that is no longer as it was installed.
std::optional<std::string> damaged_file(std::string_view inventory, const fs::path& folder) {
  while (!inventory.empty()) {
    const std::string_view line = inventory.substr(0, inventory.find('\0'));
    std::string name(line.substr(line.find(':') + 1));
    const std::string entry = inventory_entry(folder, name);
    if (!inventory.starts_with(entry)) return name;
    inventory.remove_prefix(entry.size());
  }
  return std::nullopt;
}

// The receipt is written last, so a folder without one is the wreck of an interrupted install.
bool is_installed(const fs::path& folder, const std::string& stamp) {
  if (!fs::is_regular_file(folder / kReceipt)) return false;
  const std::string saved = read_file(folder / kReceipt);
  if (!saved.starts_with(stamp + '\0')) return false;
  const auto damaged = damaged_file(std::string_view(saved).substr(stamp.size() + 1), folder);
  if (damaged) {
    fmt::print(stderr, "The cache is damaged: {} is missing or has changed. Installing again mends it.\n",
               printable((folder / *damaged).string()));
  }
  return !damaged;
}

void make_empty(const fs::path& folder) {
  std::error_code failure;
  fs::remove(folder / kReceipt, failure);  // First, in case we are stopped halfway.
  fs::remove_all(folder, failure);
  if (!failure) fs::create_directory(folder, failure);
  if (failure) {
    throw Error("cannot empty {}: {}. Delete it, or move the cache with XDG_CACHE_HOME.", folder.string(),
                failure.message());
  }
}

// Held until it is closed, or this process dies.
Descriptor lock(const fs::path& path, const std::string& label) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  for (bool told = false; !file.is_open() || flock(file.get(), LOCK_EX | LOCK_NB) != 0; told = true) {
    if (errno != EWOULDBLOCK) {
      throw Error("cannot lock {}: {}. Delete it, or move the cache with XDG_CACHE_HOME.", path.string(),
                  std::strerror(errno));
    }
    throw_if_interrupted();
    if (!told) fmt::print(stderr, "Waiting for another csvtrip that is preparing {}\n", printable(label));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  return file;
}

void run_installer(const std::vector<std::string>& command, const fs::path& folder,
                   const std::string& label) {
  fmt::print(stderr, "{}\n", printable(fmt::format("Installing {} into {}", label, folder.string())));
  StatusLine status;
  ChildProcess installer(command, folder);
  installer.close_input();  // A tool that asks a question would wait for ever.
  std::string no_input;
  std::size_t noted = 0;
  for (std::string output; installer.exchange(no_input, output);) {
    // A note, such as the size of a download, stays on the screen and in a log.
    for (std::size_t end = 0; (end = output.find('\n', noted)) != std::string::npos; noted = end + 1) {
      const std::string line = output.substr(noted, end - noted);
      if (line.starts_with("Note: ")) status.keep(line.substr(line.find(' ') + 1));
    }
    const std::string said = output.empty() ? installer.stderr_tail() : output;
    const std::string_view text = std::string_view(said).substr(0, said.find_last_not_of('\n') + 1);
    status.update(text.substr(text.rfind('\n') + 1));
  }
  if (installer.finish(std::chrono::seconds(10)) != 0) {
    throw Error("cannot install {}:\n{}", label, installer.stderr_tail());
  }
}

bool is_version(std::string_view text) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0; };
  return !text.empty() && plain(text[0]) &&
         std::ranges::all_of(text, [&](char c) { return plain(c) || std::strchr("._+-", c) != nullptr; });
}

// Whether the name may stand for other code tomorrow, as npm's `latest` and Maven's `2.2-SNAPSHOT` do.
bool is_moving(std::string_view version) {
  if (version == "system") return false;
  if (version.starts_with('v')) version.remove_prefix(1);
  return version.find_first_of("0123456789") != 0 || version.ends_with("SNAPSHOT") || version.ends_with(".x");
}

}  // namespace

fs::path install(const BundledAdapter& adapter, const std::string& release) {
  const std::string label = adapter.name + "@" + release;
  const bool is_path = release.find('/') != std::string::npos || release == "." || release == "..";
  if (is_path && !fs::exists(release)) throw Error("{}: there is no such file or folder", label);
  if (!is_path && fs::is_regular_file(release)) {
    throw Error("{}: for the file of that name, write {}@./{}", label, adapter.name, release);
  }
  if (!is_path && !is_version(release)) {
    throw Error("{}: that is not a version. For your own build, write {}@./PATH", label, adapter.name);
  }
  const std::string source = is_path ? fs::absolute(release).lexically_normal().string() : release;
  const fs::path runtimes = data_folder() / "runtimes";
  const fs::path runtime = runtimes / adapter.runtime;

  const std::string key = is_path ? fmt::format("path-{:x}", std::hash<std::string>{}(source)) : release;
  fs::path folder = (!is_path && is_moving(release) ? scratch_folder() : cache_folder()) / adapter.name /
                    (key + "-" + fingerprint({adapter.folder, runtime, runtimes / "install.sh"}));
  std::error_code failure;
  fs::create_directories(folder.parent_path(), failure);
  if (failure) {
    throw Error("cannot make {}: {}. XDG_CACHE_HOME moves the cache.", folder.parent_path().string(),
                failure.message());
  }
  const Descriptor held = lock(folder.string() + ".lock", label);

  const auto stamp = [&] { return is_path ? fingerprint({source}) : release; };
  if (!is_installed(folder, stamp())) {
    make_empty(folder);
    std::vector<std::string> command{"bash",          runtime / "install",          adapter.folder,
                                     adapter.package, is_path ? "path" : "version", source};
    command.insert(command.end(), adapter.with.begin(), adapter.with.end());
    run_installer(command, folder, label);
    write_file(folder / kReceipt, receipt(stamp(), folder));
  }
  return folder;
}

}  // namespace csvtrip
