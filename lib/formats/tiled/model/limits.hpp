// Bounds on what a Tiled map may ask for. Each is checked before memory is spent on it.
#pragma once

#include <cstdint>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw::tiled {

constexpr int kMaxCellSide = 4096;
constexpr int kMaxCellCoordinate = 1'000'000;
constexpr double kMaxPixelCoordinate = 1 << 27;

constexpr std::int64_t kMaxCellsInLayers = 20'000'000;
constexpr std::int64_t kMaxPixelsInImages = std::int64_t{1} << 26;
constexpr std::int64_t kMaxBytesInFiles = std::int64_t{128} << 20;  // All that a map refers to.
constexpr std::int64_t kMaxXmlNodes = 3'000'000;                    // Tags and attributes.
constexpr std::int64_t kMaxPolygonPoints = 100'000;

// This bounds both an element's attributes and the members of a property.
constexpr int kMaxMembers = 1000;
constexpr int kMaxNesting = 30;

// Fails if a map may not refer to so many bytes.
inline void check_file_bytes(std::int64_t bytes) {
    if (bytes > kMaxBytesInFiles) {
        fail("the files that the map refers to are over the limit of {}",
             count_of(kMaxBytesInFiles, "byte"));
    }
}

}  // namespace tw::tiled
