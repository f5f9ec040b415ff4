// A scenario: a script that generates a map, adds to it, and sets rules and goals on it.
// The tutorial levels are such scripts, in data/scenarios.
#pragma once

#include "core/script.hpp"
#include "games/rts/map/generator.hpp"
#include "sim/game.hpp"

namespace tw::rts {

std::vector<std::string> built_in_scenarios();

// Returns the script of a built-in scenario, or nothing if there is none of that name.
std::string_view built_in_scenario(std::string_view name);

class Scenario {
public:
    // Fails, naming the line, on a malformed script. `game` gives the rules that may be changed.
    Scenario(std::string_view text, const std::string& source, const Game& game);

    // The generator's options, as the script's `map` and `name` lines set them.
    const MapOptions& map_options() const { return options_; }

    // Adds to a generated map. Fails if there is no room for something.
    Project applied_to(Project map) const;

private:
    MapOptions options_;
    std::vector<Statement> additions_;
    Json rules_;
    std::string text_;
};

}  // namespace tw::rts
