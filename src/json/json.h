#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.h"

// Values and cases as JSON. What reads JSON throws Error, naming the part that has the wrong shape.
namespace csvtrip {

using Json = nlohmann::ordered_json;

inline constexpr int kMaxJsonDepth = 64;

Json parse_json(std::string_view text);

// The start of a value's text, for a message.
std::string excerpt(std::string_view text);

// The member, which must be there and of this type.
const Json& member(const Json& object, std::string_view key);
const Json& array_member(const Json& object, std::string_view key);
std::string string_member(const Json& object, std::string_view key);

// Checks a stored document's "format". `what` is its kind, such as "baseline".
void require_format(const Json& document, int newest, std::string_view what);

// A string if the bytes are valid UTF-8, else {"base64": "..."}.
Json bytes_to_json(std::string_view bytes);
std::string bytes_from_json(const Json& json);

Json row_to_json(const Row& row);
Row row_from_json(const Json& json);
Json rows_to_json(const std::vector<Row>& rows);
std::vector<Row> rows_from_json(const Json& json);

Json names_to_json(const std::vector<std::string>& names);
std::vector<std::string> names_from_json(const Json& json);

Json setting_to_json(const Setting& value);
Setting setting_from_json(const Json& json);
Json settings_to_json(const Settings& options);
Settings settings_from_json(const Json& json);

// {"options": ..., "columns": ..., "rows": ...}. Reading fills in options and columns that are left out.
Json case_to_json(const Case& input);
Case case_from_json(const Json& json);

}  // namespace csvtrip
