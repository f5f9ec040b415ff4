#include "scene/project_view.hpp"

#include "project/artwork.hpp"
#include "project/pixel_art.hpp"
#include "project/print_settings.hpp"
#include "project/secrets.hpp"
#include "scene/artwork_view.hpp"
#include "scene/figure.hpp"
#include "scene/free_marks.hpp"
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
        const Tile tile = area.grid->find_by_address(address);
        box.include(tile_bounds(*area.grid, tile != kNoTile ? tile : area.tile_with_id(address)));
    }
    return box;
}

// Makes room for marks beyond the rim, and adds the panels. A title in the options replaces theirs.
std::vector<PlacedPanel> add_sheet(Scene& scene, const Project& project, const Area& area,
                                   const ViewOptions& options, Artist& artist) {
    if (!options.measure || options.viewport) {
        return {};
    }
    for (const Box& box : mark_boxes(scene, options.measure)) {
        scene.bounds.include(box);
    }
    const auto is_shown = [&](const Panel& panel) {
        return options.panels && !(options.title && panel.kind == PanelKind::Title);
    };
    return add_panels(scene, panels_where(project, is_shown),
                      {project, area, options.style, artist, options.measure, options.ink});
}

Scene area_scene(const Project& project, const Area& whole, const ViewOptions& options,
                 Artist& artist) {
    const Area area = area_as_drawn(whole);
    return decorated(scene_with_artwork(area, options.style, artist), project, area, options,
                     artist)
        .scene;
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
        return decorated(std::move(scene), project, area, options, artist).scene;
    }
    return std::nullopt;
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

ViewOptions with_tile_size(ViewOptions options, const Project& project) {
    options.style.tile_mm = stored_print_settings(project.print).tile_mm;
    return options;
}

Theme theme_as_printed(const Project& project) {
    const PrintSettings settings = stored_print_settings(project.print);
    Theme theme = project.theme;
    for (Counter& counter : theme.counters) {
        counter = with_defaults(counter, settings);
    }
    return theme;
}

DecoratedScene decorated(Scene scene, const Project& project, const Area& area,
                         const ViewOptions& options, Artist& artist) {
    if (options.viewport) {
        scene = cropped(std::move(scene), box_of(*options.viewport, area));
    }
    const Box shown = scene.bounds;
    if (options.trays.value_or(options.style.pieces && !area.pieces.empty())) {
        add_trays(scene, project, artist);
    }
    std::vector<PlacedPanel> placed = add_sheet(scene, project, area, options, artist);
    if (options.minimap) {
        add_minimap(scene, minimap_scene(area, options.style, artist), shown);
    }
    if (options.style.heat) {
        add_heat_scale(scene, area, *options.style.heat, options.ink);
    }
    if (options.legend) {
        add_legend(scene, legend_entries(area, options.style, artist), options.ink);
    }
    return {std::move(scene), std::move(placed)};
}

std::string title_for(std::string_view pattern, const Project& project) {
    const std::optional<Seed> seed = project.seed();
    if (!seed && pattern.find("{seed}") != std::string_view::npos) {
        fail("the project has no seed for the title; leave {{seed}} out");
    }
    return fill_placeholders(
        pattern, {{"{name}", project.name}, {"{seed}", std::to_string(seed.value_or(0))}});
}

Scene titled(Scene scene, const Project& project, const ViewOptions& options) {
    if (options.title) {
        add_title(scene, title_for(*options.title, project), options.ink);
    }
    return scene;
}

Scene project_scene(const Project& project, const ViewOptions& view, const Warn& warn) {
    if (!view.secrets && has_secrets(project)) {
        return project_scene(players_view(project), view, warn);
    }
    const ViewOptions options = with_tile_size(view, project);
    const Theme theme = theme_as_printed(project);
    Artist artist(theme, InkUse::Full, warn);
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
    ViewOptions bare = options;
    bare.panels = false;
    for (const Area& area : project.areas) {
        scenes.push_back({area_scene(project, area, bare, artist), area.name});
    }
    Scene all = contact_sheet(std::move(scenes), {}, options.ink);
    add_sheet(all, project, project.areas.front(), options, artist);
    return titled(std::move(all), project, options);
}

}  // namespace tw
