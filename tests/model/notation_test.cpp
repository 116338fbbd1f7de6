#include "model/notation.h"

#include <gtest/gtest.h>

using namespace csvtrip;

namespace {

std::string_view topic_of(std::string_view text) {
  const Traits traits = notation_of(text);
  return traits.empty() ? "text" : facts_of(traits.last()).topic;
}

TEST(Notation, WordsThatOneGuessChangesShareATopic) {
  for (const char* text : {"007", "+1", "1.50", "12E3", "0x1F", "1,000"})
    EXPECT_EQ(topic_of(text), "number") << text;
  for (const char* text : {"yes", "F", "TRUE"}) EXPECT_EQ(topic_of(text), "boolean") << text;
  for (const char* text : {"2024-02-03", "13/02/2024", "4:05 PM"}) EXPECT_EQ(topic_of(text), "date") << text;
  for (const char* text : {"NA", "null"}) EXPECT_EQ(topic_of(text), "missing") << text;
  for (const char* text : {"", "abc", "Ada Lovelace"}) EXPECT_EQ(topic_of(text), "text") << text;
  EXPECT_EQ(topic_of("9007199254740993"), "digits");
}

}  // namespace
