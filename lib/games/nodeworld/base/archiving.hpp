// The archived fields of the small values that sieges and seasons share.
#pragma once

#include "games/nodeworld/base/base.hpp"
#include "json/archive.hpp"

namespace tw::nodeworld {

// For any time, amount or tally.
constexpr Archive::Range kNotNegative{0, kMaxSafeInteger};

// The values of an enum, given its table of names.
template <typename Table>
constexpr Archive::Range range_of(const Table& names) {
    return {0, std::ssize(names) - 1};
}

inline void archive_army(Archive& archive, std::string_view key, Army& army) {
    archive.numbers(key, army.values, {0, kMostUnits});
}

inline void archive_resources(Archive& archive, std::string_view key, Resources& resources) {
    archive.numbers(key, resources.values, kNotNegative);
}

void archive_spot(Archive& archive, std::string_view key, Spot& spot, const Footprint& bounds);

// The buildings only: the side follows from other fields, and guards are posted for each siege.
void archive_buildings(Archive& archive, Base& base);

}  // namespace tw::nodeworld
