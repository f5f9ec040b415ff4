#include "cli/map_checks.hpp"

#include <algorithm>

#include "cli/registry.hpp"
#include "sim/play.hpp"

namespace tw::cli {
namespace {

// Why the game cannot be played on the map, if it cannot.
std::optional<std::string> why_unplayable(const Project& map, const Game& game) {
    try {
        const GameFacts& facts = game.facts();
        const Bot absent = outside_bot("absent");
        const int seats = std::max(facts.fewest_seats, game.seats_on(map));
        check_fixture(game, game.default_rules(),
                      {{map.name, std::make_shared<Project>(map)}, std::vector(seats, &absent)});
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    }
}

}  // namespace

std::string overlay_advice(const Project& map) {
    std::vector<std::string> names;
    for (const Area& area : map.areas) {
        for (const Layer& layer : area.layers) {
            if (layer.name().starts_with(kOverlayPrefix)) {
                names.push_back(layer.name().substr(kOverlayPrefix.size()));
            }
        }
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names.empty() ? "see --overlay in render(1)" : "choose from " + join(names, ", ");
}

void provide_overlay(Project& map, std::string_view name) {
    const auto has_it = [&](const Area& area) { return area.find_layer(overlay_layer(name)); };
    const auto adds_it = [&](const auto& game) { return game.game->add_overlay(map, name); };
    if (std::ranges::none_of(map.areas, has_it) && std::ranges::none_of(games(), adds_it)) {
        fail("the map has no overlay {}, and no game can work one out for it; {}", quote(name),
             overlay_advice(map));
    }
}

void check_names(const Project& map) {
    if (!map.rules.is_null()) {
        for (const std::string& name : JsonView(map.rules).keys()) {
            at_place("the map's rules", [&] { game_named(name); });
        }
    }
    for (const Area& area : map.areas) {
        for (const Layer& layer : area.layers) {
            if (const std::string usual = canonical_layer_name(layer.name());
                usual != layer.name()) {
                fail("the layer {} would be ignored; call it {}", quote(layer.name()),
                     quote(usual));
            }
        }
    }
}

void check_playable(const Project& map) {
    check_names(map);
    std::vector<std::optional<std::string>> reasons;
    for (const GameEntry& entry : games()) {
        const Game* game = entry.game;
        const bool has_rules = own_rules(map, *game) != nullptr;
        if (has_rules) {
            rules_on(map, *game, game->default_rules());
        }
        if (has_rules || game->facts().palette == map.theme.palette) {
            reasons.push_back(why_unplayable(map, *game));
        }
    }
    if (!reasons.empty() && std::ranges::all_of(reasons, &std::optional<std::string>::has_value)) {
        throw Error(reasons.front().value_or(""));
    }
}

}  // namespace tw::cli
