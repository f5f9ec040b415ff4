// Reads a file of results in any of its forms: JSON, CSV, or the PGN of chess programs.

#pragma once

#include <functional>
#include <string>

#include "arena/parsed_result.hpp"

namespace tw {

// Calls `use` for each result. The form is recognised by the content. "-" is standard input.
void read_result_file(const std::string& path, const std::function<void(ParsedResult)>& use);

}  // namespace tw
