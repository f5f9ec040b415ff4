#include "formats/omissions.hpp"

#include <algorithm>
#include <ranges>

namespace tw {
namespace {

class Omissions {
public:
    explicit Omissions(std::vector<std::string> known) : names_(std::move(known)) {}

    const std::vector<std::string>& names() const { return names_; }

    void add_if(bool is_present, const std::string& name) {
        if (is_present && std::ranges::count(names_, name) == 0) {
            names_.push_back(name);
        }
    }

    void add_area(const Area& area, const Capacity& capacity) {
        for (const Layer& layer : area.layers | std::views::drop(1)) {
            const bool is_held = capacity.holds_layer && capacity.holds_layer(area, layer);
            add_if(!is_held && layer.has_values(),
                   fmt::format("the {} layer", printable(layer.name())));
        }
        if (capacity.holds_figures) {
            return;
        }
        for (const Named<LineKind>& kind : kLineKinds) {
            add_if(std::ranges::count(area.lines, kind.value, &Line::kind) > 0,
                   fmt::format("the {}s", kind.name));
        }
        add_if(!area.pieces.empty(), "the playtest");
        add_if(!area.things.empty(), "the buildings and units");
        add_if(area.artwork != nullptr, "the artwork");
    }

private:
    std::vector<std::string> names_;
};

}  // namespace

void warn_of_omissions(const Project& project, const Capacity& capacity, const Warn& warn,
                       std::vector<std::string> known) {
    Omissions lost(std::move(known));
    for (const Area& area : project.areas) {
        if (capacity.holds_areas || &area == &project.areas.front()) {
            lost.add_area(area, capacity);
        } else {
            lost.add_if(true, "the area " + quote(area.name));
        }
    }
    const bool has_own_dice =
        !project.dice.empty() && !std::ranges::equal(project.dice, kStandardDice);
    lost.add_if(project.playtest.has_value(), "the playtest");
    lost.add_if(!capacity.holds_players && !project.players.empty(), "the players");
    lost.add_if(!capacity.holds_players && has_own_dice, "the dice");
    lost.add_if(!project.rules.empty(), "the game rules");
    for (const std::string& module : JsonView(project.attachments).keys()) {
        lost.add_if(true, fmt::format("the {}'s own data", module));
    }
    lost.add_if(!project.print.empty(), "the print settings");
    lost.add_if(project.meta.has_value(), "meta");
    if (!lost.names().empty()) {
        warn(fmt::format("left out, since {} cannot hold it: {}", capacity.format,
                         join(lost.names(), ", ")));
    }
}

}  // namespace tw
