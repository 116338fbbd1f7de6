#include "adapter/install.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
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

// Held until it is closed, or this process dies.
Descriptor lock(const fs::path& path, const std::string& label) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  for (bool told = false; !file.is_open() || flock(file.get(), LOCK_EX | LOCK_NB) != 0; told = true) {
    if (errno != EWOULDBLOCK) throw Error("cannot lock {}: {}", path.string(), std::strerror(errno));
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
  for (std::string output; installer.exchange(no_input, output);) {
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

}  // namespace

std::vector<std::string> install(const BundledAdapter& adapter, const std::string& release) {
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
  const fs::path folder = cache_folder() / adapter.name /
                          (key + "-" + fingerprint({adapter.folder, runtime, runtimes / "install.sh"}));
  std::error_code failure;
  fs::create_directories(folder.parent_path(), failure);
  if (failure) {
    throw Error("cannot make {}: {}. XDG_CACHE_HOME moves the cache.", folder.parent_path().string(),
                failure.message());
  }
  const Descriptor held = lock(folder.string() + ".lock", label);

  // Written last, so a folder without it is the wreck of an interrupted install.
  const fs::path marker = folder / ".installed";
  const auto stamp = [&] { return is_path ? fingerprint({source}) : release; };
  if (!fs::exists(marker) || read_file(marker) != stamp()) {
    fs::remove(marker);
    fs::remove_all(folder);
    fs::create_directory(folder);
    std::vector<std::string> command{"bash",          runtime / "install",          adapter.folder,
                                     adapter.package, is_path ? "path" : "version", source};
    command.insert(command.end(), adapter.with.begin(), adapter.with.end());
    run_installer(command, folder, label);
    write_file(marker, stamp());
  }
  return {"bash", folder / "run"};
}

}  // namespace csvtrip
