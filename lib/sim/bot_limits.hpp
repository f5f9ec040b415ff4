// What an outside bot is allowed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tw {

struct BotLimits {
    static constexpr std::int64_t kMostMilliseconds = 86'400'000;
    static constexpr std::int64_t kMostMegabytes = std::int64_t{1} << 24;

    std::int64_t start_ms = 10'000;  // From its launch until it is ready.
    std::int64_t turn_ms = 100;
    std::int64_t bank_ms = 1000;  // For a whole match; turns that run over draw on it.
    std::int64_t memory_mb = 2048;
    bool sandbox = false;
    std::vector<std::string> passed_variables;  // Into the sandbox, by name.
    std::vector<std::string> allowed_folders;   // Of the home directory, which the sandbox hides.

    bool observes_files = false;  // Whether the files that it opens are noted.

    bool operator==(const BotLimits&) const = default;
};

}  // namespace tw
