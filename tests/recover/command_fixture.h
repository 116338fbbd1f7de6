#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "../cases/support.h"
#include "json/json.h"
#include "os/child_process.h"
#include "os/files.h"

namespace csvtrip::recovery {

using testing::HasSubstr;

class RecoverCommand : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "recover.XXXXXX";
    folder_ = mkdtemp(pattern.data());
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  // Saves the file as old.csv, runs the shell command beside it, and returns the exit status.
  int shell(std::string_view file, const std::string& command) {
    write_file(folder_ / "old.csv", file);
    ChildProcess child({"sh", "-c", "PATH=$0:$PATH; { " + command + "; } >out 2>err", CSVTRIP_BINARY_DIR},
                       folder_);
    const int status = child.finish(std::chrono::seconds(60)).value();
    EXPECT_EQ(saved("old.csv"), file);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  int recover(std::string_view file, const std::string& flags = "") {
    return shell(file, "csvtrip recover old.csv " + flags);
  }

  std::string saved(const std::string& name) const { return read_file(folder_ / name); }
  std::string out() const { return saved("out"); }
  std::string err() const { return saved("err"); }

  Rows printed_rows() const {
    Rows rows;
    std::istringstream lines(out());
    for (std::string line; std::getline(lines, line);) rows.push_back(row_from_json(parse_json(line)));
    return rows;
  }

  void expect_refusal(std::string_view file, const std::string& flags, const std::string& words) {
    EXPECT_EQ(recover(file, flags), 2) << words;
    EXPECT_EQ(out(), "");
    EXPECT_THAT(err(), HasSubstr(words));
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace csvtrip::recovery
