#include "os/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "os/error.h"
#include "os/interrupt.h"

namespace csvtrip {

namespace fs = std::filesystem;

InputFile::InputFile(const fs::path& path)
    : name_(path == "-" ? "standard input" : path.string()), buffer_(std::size_t{64} << 10, '\0') {
  file_ = Descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                 : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file_.is_open() || fstat(file_.get(), &status) != 0) {
    throw Error("cannot read {}: {}", name_, std::strerror(errno));
  }
  if (S_ISREG(status.st_mode)) size_ = status.st_size;
}

std::string_view InputFile::next_piece() {
  std::size_t filled = 0;
  while (filled < buffer_.size()) {
    throw_if_interrupted();
    const ssize_t count = read(file_.get(), &buffer_[filled], buffer_.size() - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) throw Error("cannot read {}: {}", name_, std::strerror(errno));
    if (count > 0) filled += count;
  }
  bytes_read_ += filled;
  return {buffer_.data(), filled};
}

std::string read_file(const fs::path& path) {
  InputFile file(path);
  std::string bytes;
  for (auto piece = file.next_piece(); !piece.empty(); piece = file.next_piece()) {
    bytes += piece;
    if (bytes.size() > kMaxDocumentBytes) {
      throw Error("{} is larger than the limit of {} MiB", file.name(), kMaxDocumentBytes >> 20);
    }
  }
  return bytes;
}

OutputFile::OutputFile(const fs::path& path) : path_(path) {
  std::error_code absent;
  const fs::file_status existing = fs::status(path, absent);
  if (path == "-" || path == "/dev/stdout") {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    if (fs::exists(existing)) path_ = fs::canonical(path);  // A link stays a link.
    draft_ = fmt::format("{}.{}.part", path_.string(), getpid());
    file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file_.is_open() && fs::exists(existing)) fs::permissions(draft_, existing.permissions());
  }
  if (!file_.is_open()) fail();
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file_.get(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail();
    if (count < 0) throw_if_interrupted();
    if (count > 0) bytes.remove_prefix(count);
  }
}

void OutputFile::commit() {
  if (draft_.empty()) return;
  if (fsync(file_.get()) != 0 || rename(draft_.c_str(), path_.c_str()) != 0) fail();
  draft_.clear();
}

void OutputFile::fail() const { throw Error("cannot write {}: {}", path_.string(), std::strerror(errno)); }

void write_file(const fs::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path()) / "csvtrip-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw Error("cannot make {}: {}", name, std::strerror(errno));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path data_folder() {
  if (const char* chosen = std::getenv("CSVTRIP_DATA")) return fs::absolute(chosen);
  const fs::path home = fs::read_symlink("/proc/self/exe").parent_path();
  for (const fs::path& prefix : {home, home.parent_path()}) {
    if (fs::is_directory(prefix / "share/csvtrip")) return fs::canonical(prefix / "share/csvtrip");
  }
  throw Error("there is no share/csvtrip folder near {}: set CSVTRIP_DATA to it", home.string());
}

}  // namespace csvtrip
