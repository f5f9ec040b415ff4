// Measures what each start of a map has within reach, and checks that this is enough and fair.
#pragma once

#include "games/rts/map/stages.hpp"
#include "json/value.hpp"

namespace tw::rts {

// Distances are orthogonal steps on foot. One is unset if there is no such thing to walk to.
struct StartMeasures {
    std::optional<int> wood_steps;
    std::optional<int> virelium_steps;
    std::optional<int> hut_steps;
    std::optional<int> opponent_steps;
    std::optional<int> wood_haul;  // The mean steps from the base to what is harvested first.
    std::optional<int> virelium_haul;
    int wood = 0;  // This and the next two are totals near the start.
    int virelium = 0;
    int room = 0;
    bool reaches_all = true;  // It can walk to every hut and every opponent.
};

// Thickens and thins the wood and Virelium near each start until all have about the same, and
// returns the measures of each start, by seat. If `may_stop`, it leaves the dearer measures out
// once the cheaper ones show that the starts are not equally good.
std::vector<StartMeasures> even_out_and_measure(MapBuilder& builder, bool may_stop);

Flaw find_flaw(std::span<const StartMeasures> starts, const MapOptions& options);

Json measures_json(std::span<const StartMeasures> starts);

}  // namespace tw::rts
