#include "games/rts/map/measures.hpp"

#include "games/rts/map/distance_map.hpp"

namespace tw::rts {
namespace {

constexpr int kHomeSteps = 20;
constexpr int kHaulSteps = 25;
constexpr int kMinRoom = 120;

// Trees are no obstacle here, since they are felled from the edge inwards.
DistanceMap home_range(const Land& land, Coord start) {
    return {land, start, TerrainKind::Forest, kHomeSteps};
}

int total_within(const DistanceMap& range, const Plane<std::uint8_t>& amounts) {
    int total = 0;
    for (const PlaneIndex index : range.reached()) {
        total += amounts[index];
    }
    return total;
}

// Adds or removes one unit at each source in turn, so that richer squares stay richer.
void adjust_total(int wanted, const DistanceMap& range, Plane<std::uint8_t>& amounts, int most) {
    int missing = wanted - total_within(range, amounts);
    for (int pass = 1; pass < most; ++pass) {
        for (const PlaneIndex index : range.reached()) {
            const int change = std::clamp(missing, -1, 1);
            const int changed = amounts[index] + change;
            if (amounts[index] > 0 && changed > 0 && changed <= most) {
                amounts[index] = static_cast<std::uint8_t>(changed);
                missing -= change;
            }
        }
    }
}

void even_out(std::span<const DistanceMap> ranges, Plane<std::uint8_t>& amounts, int most) {
    int total = 0;
    for (const DistanceMap& range : ranges) {
        total += total_within(range, amounts);
    }
    for (const DistanceMap& range : ranges) {
        adjust_total(total / static_cast<int>(ranges.size()), range, amounts, most);
    }
}

template <typename Test>
std::optional<int> steps_to_first(const DistanceMap& distances, const PlaneLayout& layout,
                                  Test test) {
    const auto found = std::ranges::find_if(distances.reached(), test);
    return found == distances.reached().end()
               ? std::nullopt
               : std::optional(distances.steps(layout.coord_of(*found)));
}

// The mean steps to the nearest `wanted` units, where any that are lacking count as far off.
int mean_haul(const DistanceMap& distances, const Plane<std::uint8_t>& amounts, int wanted) {
    int left = wanted;
    int total = 0;
    for (const PlaneIndex index : distances.reached()) {
        const int taken = std::min<int>(left, amounts[index]);
        total += taken > 0 ? taken * distances.steps(amounts.layout().coord_of(index)) : 0;
        left -= taken;
    }
    return (total + left * kHaulSteps + wanted / 2) / wanted;
}

// How soon a player can grow depends on these more than on any other measure.
void measure_hauls(const Land& land, Coord start, StartMeasures& measures) {
    constexpr int kFirstWood = 120;
    constexpr int kFirstVirelium = 30;
    std::vector<Coord> base = squares_in(Rect::around(start, kBaseLength / 2));
    std::erase_if(base, [&](Coord square) { return land.terrain[square] != TerrainKind::Base; });
    if (base.empty()) {
        base.push_back(start);
    }
    const DistanceMap distances(land, base, TerrainKind::Forest, kHaulSteps);
    if (measures.wood_steps) {
        measures.wood_haul = mean_haul(distances, land.wood, kFirstWood);
    }
    if (measures.virelium_steps) {
        measures.virelium_haul = mean_haul(distances, land.virelium, kFirstVirelium);
    }
}

void note_target(int steps, std::optional<int>& nearest, StartMeasures& measures) {
    measures.reaches_all = measures.reaches_all && steps != DistanceMap::kUnreachable;
    nearest = std::min(steps, nearest.value_or(steps));
}

StartMeasures measure_start(const Land& land, Coord start, std::span<const Coord> hut_squares) {
    const PlaneLayout& layout = land.layout();
    const DistanceMap distances(land, start);
    const DistanceMap range = home_range(land, start);
    StartMeasures measures;
    measures.wood_steps = steps_to_first(distances, layout, [&](PlaneIndex index) {
        return std::ranges::any_of(
            kSideOffsets, [&](Coord side) { return land.wood[index + layout.shift(side)] > 0; });
    });
    measures.virelium_steps = steps_to_first(
        distances, layout, [&](PlaneIndex index) { return land.virelium[index] > 0; });
    for (const Coord square : hut_squares) {
        note_target(distances.steps_beside(square), measures.hut_steps, measures);
    }
    for (const Coord other : land.starts) {
        if (other != start) {
            note_target(distances.steps(other), measures.opponent_steps, measures);
        }
    }
    measures.wood = total_within(range, land.wood);
    measures.virelium = total_within(range, land.virelium);
    measures.room = static_cast<int>(distances.reached_between(0, kHomeSteps).size());
    measure_hauls(land, start, measures);
    return measures;
}

// Whether the most is within `slack` of the least, or within `percent` of it.
template <typename Measure>
bool is_balanced(std::span<const StartMeasures> starts, Measure measure, int slack, int percent) {
    int least = DistanceMap::kUnreachable;
    int most = 0;
    for (const StartMeasures& start : starts) {
        const int value = std::optional<int>(start.*measure).value_or(0);
        least = std::min(least, value);
        most = std::max(most, value);
    }
    return most - least <= std::max(slack, least * percent / kPercent);
}

Flaw find_shortage(const StartMeasures& start, const MapOptions& options) {
    const auto is_far = [](std::optional<int> steps) { return !steps || *steps > kHomeSteps; };
    if (!start.reaches_all) {
        return "a hut or an opponent was out of reach";
    }
    if (start.room < kMinRoom) {
        return "a start had no room to build";
    }
    if (options.forest > 0 && is_far(start.wood_steps)) {
        return "a start had no wood nearby";
    }
    if (options.jets > 0 && options.virelium > 0 && is_far(start.virelium_steps)) {
        return "a start had no Virelium nearby";
    }
    return {};
}

}  // namespace

void even_out_resources(MapBuilder& builder) {
    if (builder.primary_starts().size() < 2) {
        return;
    }
    std::vector<DistanceMap> ranges;
    ranges.reserve(builder.land.starts.size());
    for (const Coord start : builder.land.starts) {
        ranges.push_back(home_range(builder.land, start));
    }
    even_out(ranges, builder.land.wood, builder.options.density);
    even_out(ranges, builder.land.virelium, kMaxVirelium);
}

std::vector<StartMeasures> measure_starts(const MapBuilder& builder) {
    const Land& land = builder.land;
    std::vector<Coord> hut_squares;
    for (PlaneIndex index = 0; index < land.layout().size(); ++index) {
        if (land.terrain[index] == TerrainKind::Hut) {
            hut_squares.push_back(land.layout().coord_of(index));
        }
    }
    std::vector<StartMeasures> starts;
    for (const Coord start : builder.primary_starts()) {
        starts.insert(starts.end(), builder.symmetries.size(),
                      measure_start(land, start, hut_squares));
    }
    return starts;
}

Flaw find_flaw(std::span<const StartMeasures> starts, const MapOptions& options) {
    for (const StartMeasures& start : starts) {
        if (const Flaw shortage = find_shortage(start, options); !shortage.empty()) {
            return shortage;
        }
    }
    const int rivals = options.players - 1;
    const bool even = is_balanced(starts, &StartMeasures::wood_haul, rivals, 0) &&
                      is_balanced(starts, &StartMeasures::virelium_haul, 2 * rivals, 0) &&
                      is_balanced(starts, &StartMeasures::wood_steps, 4, 0) &&
                      is_balanced(starts, &StartMeasures::virelium_steps, 4, 0) &&
                      is_balanced(starts, &StartMeasures::hut_steps, 6, 25) &&
                      is_balanced(starts, &StartMeasures::opponent_steps, 6, 25) &&
                      is_balanced(starts, &StartMeasures::wood, 10, 15) &&
                      is_balanced(starts, &StartMeasures::virelium, 10, 15);
    return even ? Flaw{} : "the starts were not equally good";
}

Json measures_json(std::span<const StartMeasures> starts) {
    const auto steps = [](std::optional<int> count) { return count ? Json(*count) : Json(); };
    return Json::array_of(starts, [&](const StartMeasures& start) {
        return Json::object(
                   {{"wood", start.wood}, {"virelium", start.virelium}, {"room", start.room}})
            .set_unless_empty("wood_steps", steps(start.wood_steps))
            .set_unless_empty("virelium_steps", steps(start.virelium_steps))
            .set_unless_empty("wood_haul", steps(start.wood_haul))
            .set_unless_empty("virelium_haul", steps(start.virelium_haul))
            .set_unless_empty("hut_steps", steps(start.hut_steps))
            .set_unless_empty("opponent_steps", steps(start.opponent_steps));
    });
}

}  // namespace tw::rts
