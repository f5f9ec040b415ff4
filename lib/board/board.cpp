#include "board/board.hpp"

#include "board/atlas.hpp"
#include "board/country.hpp"
#include "board/geojson.hpp"
#include "io/document_reader.hpp"
#include "project/layout_json.hpp"

namespace tw {
namespace {

constexpr const char* kDefaultCountry = "Czechia";

BoardShape implied_shape(const BoardRequest& request) {
    if (request.country || request.outline) {
        return BoardShape::Country;
    }
    if (request.side) {
        return BoardShape::Triangle;
    }
    if (request.width || request.height) {
        return BoardShape::Rectangle;
    }
    if (request.tile == TileShape::Square) {
        return request.layers ? BoardShape::Circle : BoardShape::Rectangle;
    }
    return BoardShape::Hexagon;
}

Layout requested_layout(const BoardRequest& request) {
    Layout layout;
    layout.tile = request.tile.value_or(layout.tile);
    layout.shape = request.shape.value_or(implied_shape(request));
    layout.orientation = request.orientation.value_or(layout.orientation);
    layout.points = request.points.value_or(layout.points);
    layout.center = request.center.value_or(usual_center(layout.tile));
    layout.layers = request.layers.value_or(layout.layers);
    layout.width = request.width.value_or(request.height.value_or(layout.width));
    layout.height = request.height.value_or(layout.width);
    layout.side = request.side.value_or(layout.side);
    layout.stagger = layout.uses_stagger() ? request.stagger.value_or(Parity::Odd) : Parity::Odd;
    layout.generator = request.generator.value_or(layout.generator);
    if (layout.tile == TileShape::Square && layout.shape == BoardShape::Hexagon) {
        fail(
            "square tiles cannot fill a hexagon: its slanted sides would come out lopsided; "
            "use --shape circle, or --tile hexagon");
    }
    if (layout.shape != BoardShape::Country && (request.country || request.outline)) {
        fail("--country and --outline make a board of the shape country; leave out --shape");
    }
    if (layout.shape == BoardShape::Infinite) {
        layout.runs = {{Cell{}, 1}};
    }
    return layout;
}

void warn_of_unused_settings(const BoardRequest& request, const Layout& layout, const Warn& warn) {
    const auto check = [&](std::string_view setting, bool given, bool used) {
        if (given && !used) {
            warn(fmt::format("--{} has no effect on this {} board of {}s", setting,
                             name_of(kBoardShapes, layout.shape),
                             name_of(kTileShapes, layout.tile)));
        }
    };
    check("orientation", request.orientation.has_value(), layout.uses_orientation());
    check("points", request.points.has_value(), layout.uses_points());
    check("center", request.center.has_value(), layout.uses_layers());
    check("stagger", request.stagger.has_value(), layout.uses_stagger());
    check("layers", request.layers.has_value(), layout.uses_layers());
    check("width", request.width.has_value(), layout.uses_width());
    check("height", request.height.has_value(), layout.shape == BoardShape::Rectangle);
    check("side", request.side.has_value(), layout.uses_side());
    check("islands", request.islands.has_value(), layout.shape == BoardShape::Country);
    check("borders", request.borders.has_value(), layout.shape == BoardShape::Country);
}

Outline requested_outline(const BoardRequest& request, const Warn& warn) {
    if (!request.outline) {
        return atlas_outline(atlas_name_for(request.country.value_or(kDefaultCountry)))
            .value_or(Outline{});
    }
    const std::string& path = *request.outline;
    const Json json = read_json_file(path);
    Outline outline =
        at_place(path, [&] { return read_geojson(JsonView(json), warn_at(path, warn)); });
    outline.name = file_stem(path);
    return outline;
}

Area requested_country(const BoardRequest& request, Layout layout, const Warn& warn) {
    if (request.country && request.outline) {
        fail("--country and --outline exclude each other; give one");
    }
    layout.width = request.width.value_or(kDefaultCountryWidth);
    if (layout.width < kMinCountryWidth || layout.width > kMaxCountryWidth) {
        fail("a country is from {} to {} tiles across, not {}", kMinCountryWidth, kMaxCountryWidth,
             layout.width);
    }
    // All of the user's own outline is wanted, unless they say otherwise.
    const Islands islands =
        request.islands.value_or(request.outline ? Islands::All : Islands::Nearby);
    const Outline outline = requested_outline(request, warn);
    Area area = request.outline
                    ? country_area_with_all_members(std::move(layout), outline, islands, warn)
                    : country_area(std::move(layout), outline, islands);
    area.country = Country{outline.name, islands, request.borders.value_or(true)};
    if (request.outline) {
        area.country->projection = projection_for(area.layout, outline, islands);
    }
    return area;
}

}  // namespace

void apply_name_and_palette(const BoardRequest& request, Project& project) {
    project.name = request.name.value_or(project.name);
    if (request.palette) {
        project.switch_palette(*request.palette);
    }
}

Project make_board(const BoardRequest& request, const Warn& warn) {
    const Layout layout = requested_layout(request);
    warn_of_unused_settings(request, layout, warn);
    Project project;
    const Area& area = project.areas.emplace_back(layout.shape == BoardShape::Country
                                                      ? requested_country(request, layout, warn)
                                                      : Area(layout));
    project.name = area.country ? area.country->name : "board";
    apply_name_and_palette(request, project);
    project.dice.assign(kStandardDice.begin(), kStandardDice.end());
    Json options = layout_settings_json(area.layout);
    if (area.country) {
        options.set(request.outline ? "outline" : "country", area.country->name);
        options.set("islands", name_of(kIslands, area.country->islands));
    }
    project.origin.push_back({"board", layout.generator, {}, std::move(options)});
    return project;
}

}  // namespace tw
