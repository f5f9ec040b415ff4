#include "games/rts/map/survey.hpp"

#include "games/rts/map/walk.hpp"

namespace tw::rts {
namespace {

constexpr int kHomeSteps = 20;
constexpr int kHaulSteps = 25;
constexpr int kLeastRoom = 120;

// Trees are no obstacle here, since they are felled from the edge inwards.
Walk home_range(const Land& land, Square start) {
    return {land, start, Ground::Forest, kHomeSteps};
}

int total_within(const Walk& range, const Plane<std::uint8_t>& amounts) {
    int total = 0;
    for (const Spot spot : range.reached()) {
        total += amounts[spot];
    }
    return total;
}

// A unit to or from each source in turn, so that the shading keeps its shape.
void bring_to(int wanted, const Walk& range, Plane<std::uint8_t>& amounts, int most) {
    int missing = wanted - total_within(range, amounts);
    for (int pass = 1; pass < most; ++pass) {
        for (const Spot spot : range.reached()) {
            const int change = std::clamp(missing, -1, 1);
            const int changed = amounts[spot] + change;
            if (amounts[spot] > 0 && changed > 0 && changed <= most) {
                amounts[spot] = static_cast<std::uint8_t>(changed);
                missing -= change;
            }
        }
    }
}

void even_out(std::span<const Walk> ranges, Plane<std::uint8_t>& amounts, int most) {
    int total = 0;
    for (const Walk& range : ranges) {
        total += total_within(range, amounts);
    }
    for (const Walk& range : ranges) {
        bring_to(total / static_cast<int>(ranges.size()), range, amounts, most);
    }
}

template <typename Test>
std::optional<int> steps_to_first(const Walk& walk, const Extent& extent, Test test) {
    const auto found = std::ranges::find_if(walk.reached(), test);
    return found == walk.reached().end() ? std::nullopt
                                         : std::optional(walk.steps(extent.square(*found)));
}

// The mean steps to the nearest `wanted` units, where any that are lacking count as far off.
int mean_haul(const Walk& walk, const Plane<std::uint8_t>& amounts, int wanted) {
    int left = wanted;
    int total = 0;
    for (const Spot spot : walk.reached()) {
        const int taken = std::min<int>(left, amounts[spot]);
        total += taken > 0 ? taken * walk.steps(amounts.extent().square(spot)) : 0;
        left -= taken;
    }
    return (total + left * kHaulSteps + wanted / 2) / wanted;
}

// How soon a player can grow depends on these more than on any other measure.
void measure_hauls(const Land& land, Square start, StartMeasures& measures) {
    constexpr int kFirstWood = 120;
    constexpr int kFirstVirelium = 30;
    std::vector<Square> base;
    Block::around(start, kBaseLength / 2).for_each([&](Square square) {
        if (land.ground[square] == Ground::Base) {
            base.push_back(square);
        }
    });
    if (base.empty()) {
        base.push_back(start);
    }
    const Walk walk(land, base, Ground::Forest, kHaulSteps);
    if (measures.wood_steps) {
        measures.wood_haul = mean_haul(walk, land.wood, kFirstWood);
    }
    if (measures.virelium_steps) {
        measures.virelium_haul = mean_haul(walk, land.virelium, kFirstVirelium);
    }
}

void note_target(int steps, std::optional<int>& nearest, StartMeasures& measures) {
    measures.reaches_all = measures.reaches_all && steps != Walk::kNoWay;
    nearest = std::min(steps, nearest.value_or(steps));
}

StartMeasures measure_start(const Land& land, Square start, std::span<const Square> hut_squares) {
    const Extent& extent = land.extent();
    const Walk walk(land, start);
    const Walk range = home_range(land, start);
    StartMeasures measures;
    measures.wood_steps = steps_to_first(walk, extent, [&](Spot spot) {
        return std::ranges::any_of(
            kSides, [&](Square side) { return land.wood[spot + extent.shift(side)] > 0; });
    });
    measures.virelium_steps =
        steps_to_first(walk, extent, [&](Spot spot) { return land.virelium[spot] > 0; });
    for (const Square square : hut_squares) {
        note_target(walk.steps_beside(square), measures.hut_steps, measures);
    }
    for (const Square other : land.starts) {
        if (other != start) {
            note_target(walk.steps(other), measures.opponent_steps, measures);
        }
    }
    measures.wood = total_within(range, land.wood);
    measures.virelium = total_within(range, land.virelium);
    measures.room = static_cast<int>(walk.reached_between(0, kHomeSteps).size());
    measure_hauls(land, start, measures);
    return measures;
}

// Whether the most is within `slack` of the least, or within `percent` of it.
template <typename Measure>
bool is_even(std::span<const StartMeasures> starts, Measure measure, int slack, int percent) {
    int least = Walk::kNoWay;
    int most = 0;
    for (const StartMeasures& start : starts) {
        const int value = std::optional<int>(start.*measure).value_or(0);
        least = std::min(least, value);
        most = std::max(most, value);
    }
    return most - least <= std::max(slack, least * percent / kPercent);
}

Flaw find_lack(const StartMeasures& start, const MapOptions& options) {
    const auto is_far = [](std::optional<int> steps) { return !steps || *steps > kHomeSteps; };
    if (!start.reaches_all) {
        return "a hut or an opponent was out of reach";
    }
    if (start.room < kLeastRoom) {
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

void even_out_resources(Draft& draft) {
    if (draft.own_starts().size() < 2) {
        return;
    }
    std::vector<Walk> ranges;
    ranges.reserve(draft.land.starts.size());
    for (const Square start : draft.land.starts) {
        ranges.push_back(home_range(draft.land, start));
    }
    even_out(ranges, draft.land.wood, draft.options.density);
    even_out(ranges, draft.land.virelium, kMostVirelium);
}

std::vector<StartMeasures> survey(const Draft& draft) {
    const Land& land = draft.land;
    std::vector<Square> hut_squares;
    for (Spot spot = 0; spot < land.extent().spot_count(); ++spot) {
        if (land.ground[spot] == Ground::Hut) {
            hut_squares.push_back(land.extent().square(spot));
        }
    }
    std::vector<StartMeasures> starts;
    for (const Square start : draft.own_starts()) {
        starts.insert(starts.end(), draft.turns.size(), measure_start(land, start, hut_squares));
    }
    return starts;
}

Flaw find_flaw(std::span<const StartMeasures> starts, const MapOptions& options) {
    for (const StartMeasures& start : starts) {
        if (const Flaw lack = find_lack(start, options); !lack.empty()) {
            return lack;
        }
    }
    const int rivals = options.players - 1;
    const bool even = is_even(starts, &StartMeasures::wood_haul, rivals, 0) &&
                      is_even(starts, &StartMeasures::virelium_haul, 2 * rivals, 0) &&
                      is_even(starts, &StartMeasures::wood_steps, 4, 0) &&
                      is_even(starts, &StartMeasures::virelium_steps, 4, 0) &&
                      is_even(starts, &StartMeasures::hut_steps, 6, 25) &&
                      is_even(starts, &StartMeasures::opponent_steps, 6, 25) &&
                      is_even(starts, &StartMeasures::wood, 10, 15) &&
                      is_even(starts, &StartMeasures::virelium, 10, 15);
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
