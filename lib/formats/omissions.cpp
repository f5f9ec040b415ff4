#include "formats/omissions.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace tw {
namespace {

void find_in_area(const Area& area, const FormatCapacity& capacity, const auto& lose_if) {
    for (const Layer& layer : area.layers | std::views::drop(1)) {
        const bool is_held = capacity.holds_layer && capacity.holds_layer(area, layer);
        lose_if(!is_held && layer.has_values(),
                fmt::format("the {} layer", printable(layer.name())));
    }
    if (capacity.holds_drawn_parts) {
        return;
    }
    std::set<std::pair<LineKind, std::string_view>> lines;
    for (const Line& line : area.lines) {
        lines.emplace(line.kind, line.name());
    }
    for (const auto& [kind, name] : lines) {
        lose_if(true, fmt::format("the {}s", printable(name)));
    }
    lose_if(!area.marks.empty(), "the placed texts and objects");
    lose_if(!area.numbering.empty(), "the numbering");
    lose_if(!area.underlay.empty(), "the underlay");
    lose_if(!area.pieces.empty(), "the playtest");
    lose_if(!area.things.empty(), "the buildings and units");
    lose_if(area.artwork != nullptr, "the artwork");
}

}  // namespace

void warn_of_omissions(const Project& project, const FormatCapacity& capacity, const Warn& warn,
                       std::vector<std::string> lost) {
    const auto lose_if = [&](bool is_lost, const std::string& name) {
        if (is_lost && std::ranges::count(lost, name) == 0) {
            lost.push_back(name);
        }
    };
    for (const Area& area : project.areas) {
        if (capacity.holds_areas || &area == &project.areas.front()) {
            find_in_area(area, capacity, lose_if);
        } else {
            lose_if(true, "the area " + quote(area.name));
        }
    }
    const bool has_own_dice =
        !project.dice.empty() && !std::ranges::equal(project.dice, kStandardDice);
    lose_if(project.playtest.has_value(), "the playtest");
    lose_if(!capacity.holds_players && !project.players.empty(), "the players");
    lose_if(!capacity.holds_players && has_own_dice, "the dice");
    lose_if(!project.panels.empty() || !project.key_notes.empty(), "the panels");
    lose_if(!project.theme.counters.empty(), "the counters");
    lose_if(!project.rules.empty(), "the game rules");
    for (const std::string& module : JsonView(project.attachments).keys()) {
        lose_if(true, fmt::format("the {}'s own data", module));
    }
    lose_if(!project.print.empty(), "the print settings");
    lose_if(project.meta.has_value(), "meta");
    if (!lost.empty()) {
        warn(fmt::format("left out, since {} cannot hold it: {}", capacity.format,
                         join(lost, ", ")));
    }
}

}  // namespace tw
