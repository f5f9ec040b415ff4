// Bounds on what any input may ask for. Each is checked before memory is spent on it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tw {

// The largest whole number that survives jq and JavaScript.
constexpr std::int64_t kMaxSafeInteger = (std::int64_t{1} << 53) - 1;

constexpr std::int64_t kMaxTiles = 5'000'000;
constexpr std::size_t kMaxLayers = 64;
constexpr std::size_t kMaxDocumentBytes = std::size_t{256} << 20;
constexpr std::size_t kMaxJsonDepth = 100;
constexpr std::int64_t kMaxJsonValues = 6'000'000;
constexpr int kMaxJobs = 1024;

}  // namespace tw
