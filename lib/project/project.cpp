#include "project/project.hpp"

#include <algorithm>
#include <utility>

#include "project/artwork.hpp"

namespace tw {

std::optional<Seed> Project::seed() const {
    const auto last = std::find_if(origin.rbegin(), origin.rend(),
                                   [](const Origin& step) { return step.seed.has_value(); });
    return last != origin.rend() ? last->seed : std::nullopt;
}

std::int64_t Project::tile_count() const {
    std::int64_t count = 0;
    for (const Area& area : areas) {
        count += area.grid->size();
    }
    return count;
}

const Area& Project::only_area(const char* purpose) const {
    if (areas.size() != 1) {
        fail("cannot {} a project of {} areas; choose one with migrate --area NAME", purpose,
             areas.size());
    }
    return areas.front();
}

void Project::switch_palette(std::string_view palette) {
    Theme next = theme;
    next.palette = theme.find_palette(palette).name;
    change_theme(std::move(next));
}

void Project::change_theme(Theme next) {
    const Theme before = std::exchange(theme, std::move(next));
    const auto successor = [&](const Terrain& old) {
        const Terrain* same = old.palette.empty()
                                  ? nullptr
                                  : find_named(theme.find_palette(old.palette).terrains, old.name);
        return same != nullptr ? *same : theme.terrain_with(old.color);
    };
    const auto rename = [&](Area& area) {
        Layer renamed(kTerrainLayer, area.grid->size());
        std::vector<Layer::Code> codes;
        for (const std::string& value : area.terrain().values()) {
            codes.push_back(renamed.code_for(theme.value_of(successor(before.terrain(value)))));
        }
        for (const Tile tile : area.grid->tiles()) {
            renamed.set(tile, codes[area.terrain().code(tile)]);
        }
        area.layer(kTerrainLayer) = std::move(renamed);
    };
    for (Area& area : areas) {
        rename(area);
        if (area.artwork) {
            auto artwork = std::make_shared<Artwork>(*area.artwork);
            rename(artwork->depicted);
            area.artwork = std::move(artwork);
        }
    }
}

}  // namespace tw
