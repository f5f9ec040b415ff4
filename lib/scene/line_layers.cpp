#include "scene/line_layers.hpp"

#include <set>

#include "scene/polylines.hpp"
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

std::span<const Stroke> pens_for(LineKind kind) {
    if (kind == LineKind::Wall) {
        return kWallPens;
    }
    return kind == LineKind::River ? kRiverPens : kRoadPens;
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

}  // namespace

SceneLayer line_layer(const Area& area, LineKind kind, const RiverMouths& mouths) {
    const Grid& grid = *area.grid;
    std::vector<Segment> segments;
    std::set<Vertex> exits;
    for (const Line& line : area.lines) {
        if (line.kind != kind) {
            continue;
        }
        const Segment side{grid.corner(line.tile, line.side),
                           grid.corner(line.tile, line.side + 1)};
        const Tile other = grid.neighbor(line.tile, line.side);
        if (line.course == Course::Along) {
            segments.push_back(side);
        } else if (const std::optional<Segment> mouth = mouths.to_shore(line)) {
            exits.emplace(segments.emplace_back(*mouth).to);
        } else if (other != kNoTile) {
            segments.push_back({grid.center(line.tile), grid.center(other)});
        } else {
            segments.push_back({grid.center(line.tile), midpoint(side.from, side.to)});
            exits.emplace(segments.back().to);
        }
    }
    const auto outline = kind == LineKind::Wall ? &Polyline::sharp : &Polyline::smooth;
    SceneLayer layer{std::string(name_of(kLineKinds, kind)) + "s"};
    draw_capped_paths(layer, capped_paths(join_segments(segments), outline, exits), pens_for(kind),
                      inner_diameter(grid.form(0)));
    return layer;
}

SceneLayer border_layer(const Area& area) {
    SceneLayer layer{"borders"};
    const Layer* countries = area.find_layer(kCountryLayer);
    if (countries == nullptr || (area.country && !area.country->borders)) {
        return layer;
    }
    const std::vector<Polyline> polylines = trace_sides(*area.grid, [&](Tile tile, Tile other) {
        return other > tile && countries->code(tile) != countries->code(other);
    });
    draw_capped_paths(layer, capped_paths(polylines, &Polyline::sharp, {}), kBorderPens,
                      inner_diameter(area.grid->form(0)));
    return layer;
}

}  // namespace tw
