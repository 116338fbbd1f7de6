// Stands in for libFuzzer, so that any compiler can run a corpus as a test.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  namespace fs = std::filesystem;
  std::vector<fs::path> inputs;
  for (const char* argument : std::span(argv, argc).subspan(1)) {
    if (!fs::is_directory(argument)) {
      inputs.emplace_back(argument);
      continue;
    }
    for (const auto& entry : fs::recursive_directory_iterator(argument)) {
      if (entry.is_regular_file()) inputs.push_back(entry.path());
    }
  }
  if (inputs.empty()) {
    std::cerr << "No inputs. Name files, or folders that hold some.\n";
    return 2;
  }
  std::ranges::sort(inputs);
  for (const fs::path& input : inputs) {
    std::ifstream file(input, std::ios::binary);
    if (!file) {
      std::cerr << "Cannot read " << input << '\n';
      return 2;
    }
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    std::cerr << "Running " << input << '\n';
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
  }
  std::cerr << inputs.size() << " inputs passed\n";
}
