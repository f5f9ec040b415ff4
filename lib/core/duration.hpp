// Lengths of time as people type them, in flags and in scripts.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace tw {

// Reads "0", or a sum of amounts in ms, s, m, h and d, such as "90s", "1.5h" or "1d4h10m". Returns
// nothing for any other text, and for more than some thirty years.
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);

}  // namespace tw
