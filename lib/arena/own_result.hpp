// Reads the results that our own tools write several times as fast as a JSON parser can, by
// expecting just the members of result_json, in its order and without spaces.
#pragma once

#include "arena/parsed_result.hpp"

namespace tw {

// Returns what parse_result would, or nothing if the text is unusual or wrong in any way. Among
// the unusual are escapes, letters beyond ASCII, forfeits, and a map's `meta`.
std::optional<ParsedResult> scan_own_result(std::string_view text);

}  // namespace tw
