// Tiled's two spellings are one model. These turn the XML one into the JSON one and back, so that
// nothing else need know of XML.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "json/view.hpp"

namespace tw::tiled {

// A map, tileset or template. Errors count lines from `first_line`.
Json read_xml(std::string_view text, std::int64_t first_line = 1);

// An image that is a data: URL is embedded.
std::string xml_text(JsonView map);

}  // namespace tw::tiled
