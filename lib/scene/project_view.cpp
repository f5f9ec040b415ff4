#include "scene/project_view.hpp"

#include "project/artwork.hpp"
#include "project/infinite.hpp"
#include "project/pixel_art.hpp"
#include "scene/artwork_view.hpp"
#include "scene/diff_view.hpp"
#include "scene/figure.hpp"
#include "scene/heat_view.hpp"
#include "scene/piece_layers.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

constexpr double kNarrowestViewport = 0.1;
constexpr double kFarthestViewport = 1e10;

Box box_of(const Viewport& viewport, const Area& area) {
    if (const Box* box = std::get_if<Box>(&viewport)) {
        const Box board = area.grid->bounds();
        if (!box->touches(board)) {
            fail("the viewport misses the board, which is at {:g},{:g},{:g},{:g}", board.low.x,
                 board.low.y, board.width(), board.height());
        }
        return *box;
    }
    const auto& [first, second] = std::get<0>(viewport);
    Box box;
    for (const std::string& address : {first, second}) {
        const Tile tile = area.grid->find_as_typed(address);
        box.include(tile_bounds(*area.grid, tile != kNoTile ? tile : area.tile_with_id(address)));
    }
    return box;
}

// Crops a scene of the area, and adds the trays, minimap and legend.
Scene decorated(Scene scene, const Project& project, const Area& area, const ViewOptions& options,
                Artist& artist) {
    if (options.viewport) {
        scene = cropped(std::move(scene), box_of(*options.viewport, area));
    }
    const Box shown = scene.bounds;
    if (options.trays.value_or(options.style.pieces && !area.pieces.empty())) {
        add_trays(scene, project, artist);
    }
    if (options.minimap) {
        add_minimap(scene, minimap_scene(area, options.style, artist), shown);
    }
    if (options.style.heat) {
        add_heat_scale(scene, area, *options.style.heat, options.ink);
    }
    if (options.legend) {
        add_legend(scene, legend_entries(area, options.style, artist), options.ink);
    }
    return scene;
}

Scene area_scene(const Project& project, const Area& whole, const ViewOptions& options,
                 Artist& artist) {
    const Area area = area_as_drawn(whole);
    return decorated(scene_with_artwork(area, options.style, artist), project, area, options,
                     artist);
}

// Shows what a camera on the map covers, moved to the origin so that all frames of a film agree.
std::optional<Scene> camera_scene(const Project& project, const ViewOptions& options,
                                  Artist& artist) {
    for (const Area& area : project.areas) {
        const auto camera = std::ranges::find(area.things, kCameraThing, &Thing::kind);
        if (camera == area.things.end()) {
            continue;
        }
        const Box window = box_around(camera->at, camera->size);
        const auto board = std::make_shared<Scene>(board_scene(area, options.style, artist));
        Scene scene{box_at({}, camera->size)};
        scene.add({"void", {Shape{Path().rectangle(scene.bounds), kBlack}}});
        scene.add({"board", {Inset{board, {1, window.low * -1}, window}}});
        return decorated(std::move(scene), project, area, options, artist);
    }
    return std::nullopt;
}

std::string title_for(std::string_view pattern, const Project& project) {
    const std::optional<Seed> seed = project.seed();
    if (!seed && pattern.find("{seed}") != std::string_view::npos) {
        fail("the project has no seed for the title; leave {{seed}} out");
    }
    return fill_placeholders(
        pattern, {{"{name}", project.name}, {"{seed}", std::to_string(seed.value_or(0))}});
}

// Both versions of an infinite board get the same tiles: those that either shows.
std::pair<Area, Area> on_same_tiles(const Area& older, const Area& newer) {
    std::pair areas(visible_part(older), visible_part(newer));
    const auto is_infinite = [](const Area& area) {
        return area.layout.shape == BoardShape::Infinite && !area.has_free_polygons();
    };
    if (!is_infinite(older) || !is_infinite(newer)) {
        return areas;
    }
    std::vector<Cell> cells;
    for (const Grid* grid : {areas.first.grid.get(), areas.second.grid.get()}) {
        for (const Tile tile : grid->tiles()) {
            cells.push_back(grid->cell(tile).value_or(Cell{}));
        }
    }
    return {with_cells(older, cells), with_cells(newer, cells)};
}

}  // namespace

Viewport parse_viewport(std::string_view text) {
    if (const std::vector<std::string_view> ids = split(text, ':'); ids.size() == 2) {
        return std::pair(std::string(ids[0]), std::string(ids[1]));
    }
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ',')) {
        numbers.push_back(parse_number(trim(part)).value_or(Box::kFar));
    }
    const auto is_near = [](double number) { return std::abs(number) <= kFarthestViewport; };
    if (numbers.size() != 4 || !std::ranges::all_of(numbers, is_near) ||
        std::min(numbers[2], numbers[3]) < kNarrowestViewport) {
        fail("expected TILE:TILE, or X,Y,WIDTH,HEIGHT with sides of at least {}, found {}",
             kNarrowestViewport, quote(text));
    }
    return box_at({numbers[0], numbers[1]}, {numbers[2], numbers[3]});
}

const Area& chosen_area(const Project& project, const std::optional<std::string>& name) {
    if (name) {
        return require_named(project.areas, *name, "area");
    }
    if (project.areas.size() > 1) {
        fail("the project has several areas; choose with --area from {}",
             join(names_in(project.areas), ", "));
    }
    return project.areas.front();
}

Scene titled(Scene scene, const Project& project, const ViewOptions& options) {
    if (options.title) {
        add_title(scene, title_for(*options.title, project), options.ink);
    }
    return scene;
}

Scene project_scene(const Project& project, const ViewOptions& options, const Warn& warn) {
    Artist artist(project.theme, InkUse::Full, warn);
    if (!options.area && !options.viewport && !options.minimap) {
        if (std::optional<Scene> scene = camera_scene(project, options, artist)) {
            return titled(std::move(*scene), project, options);
        }
    }
    if (options.area || options.viewport || project.areas.size() == 1) {
        const Area& area = chosen_area(project, options.area);
        return titled(area_scene(project, area, options, artist), project, options);
    }
    std::vector<CaptionedScene> scenes;
    scenes.reserve(project.areas.size());
    for (const Area& area : project.areas) {
        scenes.push_back({area_scene(project, area, options, artist), area.name});
    }
    return titled(contact_sheet(std::move(scenes), {}, options.ink), project, options);
}

DiffScene diff_scene(const Project& older, const Project& newer, const ViewOptions& options,
                     const Warn& warn) {
    const auto [before, after] =
        on_same_tiles(chosen_area(older, options.area), chosen_area(newer, options.area));
    const BoardDiff diff = compare_boards({before, older.theme}, {after, newer.theme});
    Artist artist(newer.theme, InkUse::Full, warn);
    Scene scene = board_scene(after, options.style, artist);
    mark_differences(scene, diff, before, after);
    scene = decorated(std::move(scene), newer, after, options, artist);
    add_legend(scene, legend_entries(diff), options.ink);
    return {titled(std::move(scene), newer, options), !diff.empty()};
}

}  // namespace tw
