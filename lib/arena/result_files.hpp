// Reads a file of results in any of its forms: JSON, CSV, or the PGN of chess programs.

#pragma once

#include <functional>
#include <string>

#include "arena/finish.hpp"

namespace tw {

// The form is recognised by its content. "-" is standard input.
void read_result_file(const std::string& path, const std::function<void(Finish)>& use);

}  // namespace tw
