// Tiled stores the same model as XML or as JSON. These convert between the two, so that no other
// code needs to know of XML. What only XML can say is kept in members that xml_names.hpp lists.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "json/view.hpp"

namespace tw::tiled {

// Reads a map, tileset or template. Errors count lines from `first_line`.
Json read_xml(std::string_view text, std::int64_t first_line = 1);

// Both take a map that came from either spelling, and warn of what theirs cannot hold.
std::string xml_text(JsonView map, const Warn& warn);
Json plain_json(const Json& map, const Warn& warn);

}  // namespace tw::tiled
