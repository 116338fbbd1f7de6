#include "cases/fuzz_library.h"

#include "codec/parser.h"
#include "codec/writer.h"
#include "support.h"

namespace csvtrip {
namespace {

void feed(const FuzzedLibrary& library, const Case& input) {
  const std::string bytes = encode_case(input);
  fuzz_round_trip(library, std::vector<std::uint8_t>(bytes.begin(), bytes.end()).data(), bytes.size());
}

FuzzedLibrary sound_library() {
  return {.varies = {"delimiter", "header"},
          .write = [](const Options& options,
                      const Table& table) { return *write(*Dialect::from(options), table); },
          .read = [](const Options& options,
                     std::string_view file) { return *parse(*Dialect::from(options), file); }};
}

TEST(FuzzedLibrary, IsGivenOnlyWhatItTakes) {
  FuzzedLibrary library = sound_library();
  std::vector<std::pair<Options, Table>> given;
  library.write = [&](const Options& options, const Table& table) {
    given.emplace_back(options, table);
    return std::nullopt;
  };
  const Case input{{{"delimiter", ";"}, {"quote", "'"}}, {{"a\xFF", "b"}, {{kNull, "\xFFé"}}}};
  library.defaults.newline = "\r\n";
  library.has_nulls = true;
  feed(library, input);
  library.has_nulls = library.takes_any_bytes = false;
  feed(library, input);
  feed(library, {{{"delimiter", "\""}}, input.table});

  const Options options{.delimiter = ";", .newline = "\r\n"};
  EXPECT_THAT(given, testing::ElementsAre(std::pair(options, input.table),
                                          std::pair(options, Table{{"a", "b"}, {{"", "é"}}})));
}

TEST(FuzzedLibrary, AbortsWithTheCaseOnALoss) {
  FuzzedLibrary library = sound_library();
  const Case input{{{"header", true}}, table_of({{"a"}})};
  feed(library, input);
  library.read = [](const Options&, std::string_view) { return Table{{"C1"}, {{"a"}}}; };
  EXPECT_DEATH(feed(library, input), testing::HasSubstr(R"(
Assertion failure: roundtrip
  options    header=true
  wrote      names ["c1"], then ["a"]
  file       c1⏎a⏎
  read back  names ["C1"], then ["a"]
)"));
  library.read = [](const Options&, std::string_view) { return std::nullopt; };
  EXPECT_DEATH(feed(library, input), "the reader refused it");
}

TEST(FuzzedLibrary, RefusesADescriptionThatWouldTestNothing) {
  EXPECT_DEATH(fuzz_round_trip({.varies = {"separator"}}, nullptr, 0), "separator is not an option");
  EXPECT_DEATH(fuzz_round_trip({.defaults = {.quote = ","}}, nullptr, 0), "delimiter and quote share");
}

}  // namespace
}  // namespace csvtrip
