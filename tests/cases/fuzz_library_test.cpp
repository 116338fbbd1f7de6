#include "cases/fuzz_library.h"

#include <stdexcept>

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

TEST(FuzzedLibrary, PrintsTheCaseWhenTheLibraryThrows) {
  FuzzedLibrary library = sound_library();
  const Case input{{}, table_of({{"a"}})};
  library.read = [](const Options&, std::string_view) -> Table { throw std::runtime_error("bad\nrow"); };
  EXPECT_DEATH(feed(library, input), testing::HasSubstr(R"(
Assertion failure: reader-throws
  options    default options
  wrote      ["a"]
  file       a⏎
  threw      bad⏎row
)"));
  library.write = [](const Options&, const Table&) -> std::string { throw 1; };
  EXPECT_DEATH(feed(library, input), R"(writer-throws.*wrote +\["a"\].*not a std::exception)");
}

TEST(FuzzedLibrary, StepsOverKnownLossesOnly) {
  FuzzedLibrary library = sound_library();
  library.read = [](const Options&, std::string_view) { return std::nullopt; };
  library.known_losses = {{.name = "tabs", .text = "\t"},
                          {.name = "bars", .text = "|", .when = [](const Options& options, const Table&) {
                             return options.header;
                           }}};
  const Settings header{{"header", true}};
  feed(library, {{}, table_of({{"a", "b"}, {"c", "d\te"}})});
  feed(library, {header, {{"a\t"}, {{"b"}}}});
  feed(library, {header, table_of({{"|"}})});
  EXPECT_DEATH(feed(library, {{}, table_of({{"|"}})}), "roundtrip");
  EXPECT_DEATH(feed(library, {header, table_of({{"a"}})}), "roundtrip");
  EXPECT_DEATH(feed(library, {{}, {{"not written\t"}, {{"a"}}}}), "roundtrip");
}

TEST(FuzzedLibrary, FailsUnlessSomeRowIsTested) {
  const FuzzedLibrary sound = sound_library();
  const auto start_with = [&](auto takes) {
    FuzzedLibrary library = sound;
    library.write = [&](const Options& options, const Table& table) {
      return takes(options, table) ? sound.write(options, table) : std::nullopt;
    };
    fuzz_round_trip(library, nullptr, 0);
  };
  EXPECT_DEATH(start_with([](auto&, auto&) { return false; }), "usage.*refused by the writer");
  EXPECT_DEATH(start_with([](auto&, auto& table) { return table.rows.empty(); }), "refused by the writer");
  start_with([](auto& options, auto& table) { return options.header && table.columns.size() == 40; });
  start_with([](auto& options, auto&) { return options.delimiter == "\t"; });

  FuzzedLibrary library = sound;
  library.known_losses = {{.name = "everything"}};
  EXPECT_DEATH(fuzz_round_trip(library, nullptr, 0), "was stepped over as everything");
}

TEST(FuzzedLibrary, RefusesADescriptionThatWouldTestNothing) {
  EXPECT_DEATH(fuzz_round_trip({.varies = {"separator"}}, nullptr, 0), "separator is not an option");
  EXPECT_DEATH(fuzz_round_trip({.defaults = {.quote = ","}}, nullptr, 0), "delimiter and quote share");
}

}  // namespace
}  // namespace csvtrip
