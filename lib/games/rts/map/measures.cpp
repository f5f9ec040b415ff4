#include "games/rts/map/measures.hpp"

#include "core/ranges.hpp"
#include "games/rts/map/region.hpp"
#include "games/rts/map/ring_search.hpp"

namespace tw::rts {
namespace {

constexpr int kHomeSteps = 20;
constexpr int kHaulSteps = 25;
constexpr int kMinRoom = 120;

// The squares near a start, nearest first.
using HomeRange = std::vector<PlaneIndex>;

// Trees are no obstacle here, since they are felled from the edge inwards.
HomeRange home_range(const Land& land, Coord start) {
    RingSearch search(land, start, TerrainKind::Forest);
    const std::span<const PlaneIndex> near = search.within(kHomeSteps);
    return {near.begin(), near.end()};
}

int total_within(std::span<const PlaneIndex> range, const Plane<std::uint8_t>& amounts) {
    return sum_of(range, [&](PlaneIndex index) -> int { return amounts[index]; });
}

// Adds or removes one unit at each source in turn, so that richer squares stay richer.
void adjust_total(int wanted, std::span<const PlaneIndex> sources, Plane<std::uint8_t>& amounts,
                  int most) {
    int missing = wanted - total_within(sources, amounts);
    for (int pass = 1; pass < most && missing != 0; ++pass) {
        for (const PlaneIndex index : sources) {
            const int change = std::clamp(missing, -1, 1);
            const int changed = amounts[index] + change;
            if (changed > 0 && changed <= most) {
                amounts[index] = static_cast<std::uint8_t>(changed);
                missing -= change;
            }
        }
    }
}

// Returns the squares that hold something. It is std::erase_if without the mispredicted branch.
HomeRange sources_in(HomeRange range, const Plane<std::uint8_t>& amounts) {
    auto end = range.begin();
    for (const PlaneIndex index : range) {
        *end = index;
        end += amounts[index] > 0 ? 1 : 0;
    }
    range.erase(end, range.end());
    return range;
}

// Returns the total that each range has afterwards.
std::vector<int> even_out(std::span<const HomeRange> ranges, Plane<std::uint8_t>& amounts,
                          int most) {
    const std::vector<HomeRange> sources =
        map_to_vector(ranges, [&](const HomeRange& range) { return sources_in(range, amounts); });
    const auto total_of = [&](const HomeRange& range) { return total_within(range, amounts); };
    const int mean = sum_of(sources, total_of) / static_cast<int>(sources.size());
    for (const HomeRange& range : sources) {
        adjust_total(mean, range, amounts, most);
    }
    return map_to_vector(sources, total_of);
}

template <typename Test>
bool is_beside(const PlaneLayout& layout, PlaneIndex index, Test test) {
    return std::ranges::any_of(kSideOffsets,
                               [&](Coord side) { return test(index + layout.shift(side)); });
}

void measure_nearest_sources(const MapBuilder& builder, Coord start, StartMeasures& measures) {
    const Land& land = builder.land;
    RingSearch search(land, start);
    measures.wood_steps = search.steps_to_first([&](PlaneIndex index) {
        return is_beside(land.layout(), index,
                         [&](PlaneIndex side) { return land.wood[side] > 0; });
    });
    measures.virelium_steps =
        search.steps_to_first([&](PlaneIndex index) { return land.virelium[index] > 0; });
}

// The mean steps to the nearest `wanted` units, where any that are lacking count as far off.
int mean_haul(RingSearch& search, const Plane<std::uint8_t>& amounts, int wanted) {
    int left = wanted;
    int total = 0;
    for (int steps = 0; steps <= kHaulSteps && left > 0; ++steps) {
        const int taken = std::min(left, total_within(search.ring(steps), amounts));
        total += taken * steps;
        left -= taken;
    }
    return (total + left * kHaulSteps + wanted / 2) / wanted;
}

// How soon a player can grow depends on these more than on any other measure.
void measure_hauls(const MapBuilder& builder, Coord start, StartMeasures& measures) {
    const Land& land = builder.land;
    constexpr int kFirstWood = 120;
    constexpr int kFirstVirelium = 30;
    std::vector<Coord> base = squares_in(Rect::around(start, kBaseLength / 2));
    std::erase_if(base, [&](Coord square) { return land.terrain[square] != TerrainKind::Base; });
    if (base.empty()) {
        base.push_back(start);
    }
    RingSearch search(land, base, TerrainKind::Forest);
    if (measures.wood_steps) {
        measures.wood_haul = mean_haul(search, land.wood, kFirstWood);
    }
    if (measures.virelium_steps) {
        measures.virelium_haul = mean_haul(search, land.virelium, kFirstVirelium);
    }
}

bool reaches_all(const Land& land, Coord start) {
    const Region region(land, start);
    const auto is_reached = [&](Coord square) { return region.contains(square); };
    const auto is_approached = [&](Coord square) {
        return std::ranges::any_of(kSideOffsets,
                                   [&](Coord side) { return is_reached(square + side); });
    };
    return std::ranges::all_of(land.starts, is_reached) &&
           std::ranges::all_of(squares_with(land.terrain, TerrainKind::Hut), is_approached);
}

void measure_targets(const MapBuilder& builder, Coord start, StartMeasures& measures) {
    const Land& land = builder.land;
    const PlaneLayout& layout = land.layout();
    RingSearch search(land, start);
    measures.room = static_cast<int>(search.within(kHomeSteps).size());
    measures.reaches_all = reaches_all(land, start);
    if (builder.options.huts > 0) {
        const auto is_hut = [&](PlaneIndex index) {
            return land.terrain[index] == TerrainKind::Hut;
        };
        measures.hut_steps = search.steps_to_first(
            [&](PlaneIndex index) { return is_beside(layout, index, is_hut); });
    }
    if (land.starts.size() > 1) {
        Plane<std::uint8_t> is_opponent(layout);
        for (const Coord other : land.starts) {
            is_opponent[other] = other != start ? 1 : 0;
        }
        measures.opponent_steps =
            search.steps_to_first([&](PlaneIndex index) { return is_opponent[index] != 0; });
    }
}

// Whether the most is within `slack` of the least, or within `percent` of it.
template <typename Measure>
bool is_balanced(std::span<const StartMeasures> starts, Measure measure, int slack, int percent) {
    int least = RingSearch::kUnlimited;
    int most = 0;
    for (const StartMeasures& start : starts) {
        const int value = std::optional<int>(start.*measure).value_or(0);
        least = std::min(least, value);
        most = std::max(most, value);
    }
    return most - least <= std::max(slack, least * percent / kPercent);
}

// A measure that has not been taken yet is equal for all.
bool are_equally_good(std::span<const StartMeasures> starts, const MapOptions& options) {
    const int rivals = options.players - 1;
    return is_balanced(starts, &StartMeasures::wood_haul, rivals, 0) &&
           is_balanced(starts, &StartMeasures::virelium_haul, 2 * rivals, 0) &&
           is_balanced(starts, &StartMeasures::wood_steps, 4, 0) &&
           is_balanced(starts, &StartMeasures::virelium_steps, 4, 0) &&
           is_balanced(starts, &StartMeasures::hut_steps, 6, 25) &&
           is_balanced(starts, &StartMeasures::opponent_steps, 6, 25) &&
           is_balanced(starts, &StartMeasures::wood, 10, 15) &&
           is_balanced(starts, &StartMeasures::virelium, 10, 15);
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

std::vector<StartMeasures> even_out_and_measure(MapBuilder& builder, bool may_stop) {
    Land& land = builder.land;
    const std::span<const Coord> starts = builder.primary_starts();
    const std::vector<HomeRange> ranges =
        map_to_vector(starts, [&](Coord start) { return home_range(land, start); });
    const std::vector<int> wood = even_out(ranges, land.wood, builder.options.density);
    const std::vector<int> virelium = even_out(ranges, land.virelium, kMaxVirelium);
    std::vector<StartMeasures> measures(starts.size());
    for (std::size_t seat = 0; seat < starts.size(); ++seat) {
        measures[seat] = {.wood = wood[seat], .virelium = virelium[seat]};
    }
    for (const auto measure : {measure_nearest_sources, measure_hauls, measure_targets}) {
        if (may_stop && !are_equally_good(measures, builder.options)) {
            break;
        }
        for (std::size_t seat = 0; seat < starts.size(); ++seat) {
            measure(builder, starts[seat], measures[seat]);
        }
    }
    // With a symmetry there is one primary start, and the others are its images.
    measures.resize(land.starts.size(), measures.front());
    return measures;
}

Flaw find_flaw(std::span<const StartMeasures> starts, const MapOptions& options) {
    for (const StartMeasures& start : starts) {
        if (const Flaw shortage = find_shortage(start, options); !shortage.empty()) {
            return shortage;
        }
    }
    return are_equally_good(starts, options) ? Flaw{} : "the starts were not equally good";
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
