// Tiled stores the same model as XML or as JSON. These convert between the two, so that no other
// code needs to know of XML.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "json/view.hpp"

namespace tw::tiled {

// Reads a map, tileset or template. Errors count lines from `first_line`.
Json read_xml(std::string_view text, std::int64_t first_line = 1);

// Writes a map. An image that is a data: URL is embedded.
std::string xml_text(JsonView map);

}  // namespace tw::tiled
