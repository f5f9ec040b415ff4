#include "scene/line_layers.hpp"

#include <set>

#include "scene/colors.hpp"
#include "scene/lanes.hpp"
#include "scene/polylines.hpp"
#include "scene/river_mouths.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

constexpr Stroke::Cap kRound = Stroke::Cap::Round;
constexpr Stroke::Cap kButt = Stroke::Cap::Butt;

// A line is drawn with several pens, from the bottom. Widths are shares of the inner diameter.
constexpr std::array<Stroke, 3> kRiverPens = {
    {{rgb(0x1b5a96), 0.2}, {rgb(0x4aa8e8), 0.155}, {rgb(0x72bff0), 0.06, kRound, 0.3, 0.26}}};
constexpr std::array<Stroke, 3> kRoadPens = {
    {{rgb(0x5e452b), 0.155}, {rgb(0xe6cf9f), 0.11}, {rgb(0xa9854f), 0.018, kRound, 0.05, 0.075}}};
constexpr std::array<Stroke, 4> kWallPens = {{{rgb(0x2b2d33), 0.155},
                                              {rgb(0x8d939e), 0.112},
                                              {rgb(0xd5d8de), 0.112, kButt, 0.075, 0.05},
                                              {rgb(0xb1b6bf), 0.045}}};
constexpr std::array<Stroke, 2> kBorderPens = {{{rgb(0x1c2028), 0.17}, {kWhite, 0.08}}};

constexpr std::array<Stroke, 2> kStreamPens = {{{rgb(0x1b5a96), 0.085}, {rgb(0x72bff0), 0.05}}};
constexpr std::array<Stroke, 2> kTrailPens = {
    {{rgb(0xf3e9d2), 0.075}, {rgb(0x6b4a26), 0.04, kButt, 0.11, 0.07}}};
constexpr std::array<Stroke, 3> kRailwayPens = {
    {{kPaper, 0.075}, {kInk, 0.14, kButt, 0.025, 0.125}, {kInk, 0.04}}};

// These are shares of the width of a line of the project's own.
constexpr double kOwnCasing = 1.5;
constexpr double kTieLength = 3;
constexpr double kTieWidth = 0.6;
constexpr double kArrowSize = 3;

struct LineLook {
    std::string name;
    std::string label;
    std::vector<Stroke> pens;
    bool sharp = false;
    double arrow = 0;  // Its size; it has the colour of the last pen.

    double width() const { return std::ranges::max(pens, {}, &Stroke::width).width; }
};

LineLook look_of(const LineStyle& style) {
    const Color color = style.color.value_or(kInk);
    LineLook look{style.name,
                  style.label.empty() ? style.name : style.label,
                  {},
                  style.sharp,
                  style.arrows ? style.width * kArrowSize : 0};
    if (style.casing) {
        look.pens.push_back({*style.casing, style.width * kOwnCasing});
    }
    if (style.ties > 0) {
        const double tie = std::min(style.width * kTieWidth, style.ties / 2);
        look.pens.push_back({color, style.width * kTieLength, kButt, tie, style.ties - tie});
    }
    look.pens.push_back(
        {color, style.width, kButt, style.dash, style.gap > 0 ? style.gap : style.dash});
    return look;
}

// From the bottom.
std::vector<LineLook> line_looks(const Theme& theme) {
    const std::array<std::span<const Stroke>, kLineKinds.size()> pens = {
        kStreamPens, kRiverPens, kTrailPens, kRoadPens, kRailwayPens, kWallPens};
    std::vector<LineLook> looks;
    for (const auto& [name, kind] : kLineKinds) {
        const std::span<const Stroke> own = pens.at(looks.size());
        looks.push_back({std::string(name),
                         std::string(name),
                         {own.begin(), own.end()},
                         kind == LineKind::Wall});
        looks.back().label.front() += 'A' - 'a';
    }
    std::ranges::transform(theme.line_styles, std::back_inserter(looks), look_of);
    return looks;
}

struct CappedPath {
    Path path;
    std::vector<Point> round_ends;
};

// Draws all paths with one pen before it takes the next, so that forks merge.
void draw_capped_paths(SceneLayer& layer, std::span<const CappedPath> paths,
                       std::span<const Stroke> pens, double scale) {
    for (Stroke pen : pens) {
        const bool solid = pen.dash == 0;
        pen = {pen.color, pen.width * scale, solid ? kButt : pen.cap, pen.dash * scale,
               pen.gap * scale};
        for (const CappedPath& capped : paths) {
            layer.items.emplace_back(Shape{capped.path, {}, pen});
            Path caps;
            for (const Point end : capped.round_ends) {
                caps.ellipse(end, {pen.width / 2, pen.width / 2});
            }
            if (solid && !caps.points.empty()) {
                layer.items.emplace_back(Shape{caps, pen.color});
            }
        }
    }
}

// A line that leaves the board at one of `exits` is cut off square there.
std::vector<CappedPath> capped_paths(std::span<const Polyline> polylines,
                                     Path (Polyline::*outline)() const,
                                     const std::set<Vertex>& exits) {
    std::vector<CappedPath> paths;
    for (const Polyline& polyline : polylines) {
        CappedPath& capped = paths.emplace_back(CappedPath{(polyline.*outline)()});
        for (const Point end : {polyline.points.front(), polyline.points.back()}) {
            if (!polyline.closed && !exits.contains(Vertex(end))) {
                capped.round_ends.push_back(end);
            }
        }
    }
    return paths;
}

// A smooth line passes through the middle of each segment, in its direction.
Path arrow_heads(std::span<const Segment> segments, double size) {
    Path heads;
    for (const auto& [from, to] : segments) {
        if (from != to) {
            const Point along = (to - from) * (size / 2 / length(to - from));
            const Point across{-along.y, along.x};
            heads.polygon(std::array{along, across - along, (across + along) * -1},
                          {1, midpoint(from, to)});
        }
    }
    return heads;
}

SceneLayer network_layer(const LineLook& look, const LineNetwork& network, double scale) {
    SceneLayer layer{look.name + "s"};
    const auto outline = look.sharp ? &Polyline::sharp : &Polyline::smooth;
    draw_capped_paths(layer, capped_paths(join_segments(network.segments), outline, network.exits),
                      look.pens, scale);
    if (look.arrow > 0) {
        layer.items.emplace_back(
            Shape{arrow_heads(network.segments, look.arrow * scale), look.pens.back().color});
    }
    return layer;
}

LineNetwork network_of(const Area& area, std::string_view name, const RiverMouths& mouths) {
    const Grid& grid = *area.grid;
    LineNetwork network;
    for (const Line& line : area.lines) {
        if (line.name() != name) {
            continue;
        }
        if (const std::optional<Segment> mouth = mouths.to_shore(line)) {
            network.exits.emplace(network.segments.emplace_back(*mouth).to);
            continue;
        }
        const auto [from, to] = line.ends(grid);
        network.segments.push_back({from, to});
        if (line.course == Course::Through && grid.neighbor(line.tile, line.side) == kNoTile) {
            network.exits.emplace(to);
        }
    }
    return network;
}

LineNetwork border_network(const Area& area) {
    const Grid& grid = *area.grid;
    const Layer* countries = area.find_layer(kCountryLayer);
    LineNetwork network;
    if (countries == nullptr || (area.country && !area.country->borders)) {
        return network;
    }
    for (const Tile tile : grid.tiles()) {
        for (int side = 0; side < grid.sides(tile); ++side) {
            if (const Tile other = grid.neighbor(tile, side);
                other > tile && countries->code(tile) != countries->code(other)) {
                network.segments.push_back({grid.corner(tile, side), grid.corner(tile, side + 1)});
            }
        }
    }
    return network;
}

}  // namespace

std::vector<SceneLayer> line_layers(const Area& area, Artist& artist) {
    const double scale = inner_diameter(area.grid->form(0));
    std::vector<LineLook> looks;
    std::vector<LineNetwork> networks;
    const auto add = [&](const LineLook& look, LineNetwork network) {
        if (!network.segments.empty()) {
            network.width = look.width() * scale;
            networks.push_back(std::move(network));
            looks.push_back(look);
        }
    };
    if (!area.lines.empty()) {
        const RiverMouths mouths(area, artist);
        for (const LineLook& look : line_looks(artist.theme())) {
            add(look, network_of(area, look.name, mouths));
        }
    }
    add({"border", "Border", {kBorderPens.begin(), kBorderPens.end()}, true}, border_network(area));
    put_side_by_side(networks);
    std::vector<SceneLayer> layers(looks.size());
    for (std::size_t index = 0; index < looks.size(); ++index) {
        layers[index] = network_layer(looks[index], networks[index], scale);
    }
    return layers;
}

std::vector<LegendEntry> line_entries(const Area& area, const Theme& theme) {
    constexpr double kMagnified = 1.6;
    const LineNetwork sample{0, {{{-0.5, 0}, {0.5, 0}}}, {Vertex({-0.5, 0}), Vertex({0.5, 0})}};
    std::vector<LegendEntry> entries;
    for (const LineLook& look : line_looks(theme)) {
        const auto count = static_cast<int>(std::ranges::count(area.lines, look.name, &Line::name));
        Drawing swatch{"line"};
        for (SceneItem& item :
             network_layer(look, sample,
                           std::min(kMagnified, 1 / std::max(look.width(), look.arrow)))
                 .items) {
            swatch.shapes.push_back(std::get<Shape>(std::move(item)));
        }
        if (count > 0) {
            entries.push_back({look.label,
                               count,
                               {std::make_shared<Drawing>(std::move(swatch))},
                               "line:" + look.name});
        }
    }
    return entries;
}

}  // namespace tw
