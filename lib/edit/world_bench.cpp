#include "edit/world_bench.hpp"

#include <algorithm>

namespace tw::world {

Place place_in(const Zone& zone, std::string_view text) {
    const Place at = parse_place(text);
    if (!zone.holds(cell_of(at.x), cell_of(at.y))) {
        fail("{} is outside area {}, which is {} by {}", place_text(at), quote(zone.name),
             zone.size.width, zone.size.height);
    }
    return at;
}

WorldBench::WorldBench(Workbench& bench) : world(read_world(bench.project)), bench_(bench) {
    for (int index = 0; index < std::ssize(world.zones); ++index) {
        const std::vector<std::string>& sheets = world.zones[index].sheets;
        if (const auto sheet = std::ranges::find(sheets, bench.area().name);
            sheet != sheets.end()) {
            zone_ = index;
            floor_ = static_cast<int>(sheet - sheets.begin());
        }
    }
    if (zone_ == kNotFound) {
        fail("area {} is no floor of the world; choose another with area",
             quote(bench.area().name));
    }
}

Place WorldBench::place(std::string_view text) {
    Place at = place_in(zone(), text);
    at.floor = floor_;
    return at;
}

std::string WorldBench::new_id(const Step& step, std::string_view wish) {
    const std::optional<std::string> given = step.statement.setting("id");
    if (given && zone().free_id(*given) != *given) {
        fail("the area already has a {}; choose another id", quote(*given));
    }
    return given.value_or(zone().free_id(wish));
}

void WorldBench::turn_to(const Zone& next, int floor) {
    if (floor >= std::ssize(next.sheets)) {
        store();
    }
    const std::vector<Area>& areas = bench_.project.areas;
    bench_.area_index = std::ranges::find(areas, next.sheets[floor], &Area::name) - areas.begin();
    bench_.symmetry = {};
}

}  // namespace tw::world
