#include "scene/polylines.hpp"

#include <set>

#include "core/random.hpp"
#include "scene/line_layers.hpp"
#include "scene/tile_forms.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"

namespace tw {
namespace {

// Segments, known by their middles.
using Middles = std::multiset<Vertex>;

void add_segments(Middles& middles, const Path& path, Point offset = {}) {
    Point pen;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        const Point next = verb == Path::Verb::Close ? path.points.front() : points.back();
        if (verb != Path::Verb::Move) {
            middles.emplace(midpoint(pen, next) + offset);
        }
        pen = next;
    });
}

void add_segments(Middles& middles, const Stamp& stamp) {
    for (const Shape& shape : stamp.drawing->shapes) {
        add_segments(middles, shape.path, stamp.placement.offset);
    }
    for (const Stamp& part : stamp.drawing->parts) {
        add_segments(middles, Stamp{part.drawing, stamp.placement * part.placement});
    }
}

std::vector<Segment> all_sides(const Grid& grid) {
    std::vector<Segment> sides;
    for (const Tile tile : grid.tiles()) {
        for (int side = 0; side < grid.sides(tile); ++side) {
            sides.push_back({grid.corner(tile, side), grid.corner(tile, side + 1)});
        }
    }
    return sides;
}

Middles once_each(std::span<const Segment> segments) {
    std::set<Vertex> middles;
    for (const Segment& segment : segments) {
        middles.emplace(midpoint(segment.from, segment.to));
    }
    return {middles.begin(), middles.end()};
}

TEST_CASE("chains hold every segment exactly once") {
    Random random(3);
    for (const Layout& layout : all_layouts(3)) {
        std::vector<Segment> segments = all_sides(*build_grid(layout));
        std::erase_if(segments, [&](const Segment& /*segment*/) { return random.chance(600); });
        Middles drawn;
        for (const Polyline& polyline : join_segments(segments)) {
            add_segments(drawn, polyline.sharp());
        }
        CHECK((drawn == once_each(segments)));
    }
}

TEST_CASE("the grid draws every side exactly once") {
    for (const Layout& layout : all_layouts(7)) {
        const auto grid = build_grid(layout);
        Middles drawn;
        for (const SceneItem& item : grid_layer(*grid, kBlack, 0.02).items) {
            if (const auto* strip = std::get_if<Stamp>(&item)) {
                add_segments(drawn, *strip);
            } else {
                add_segments(drawn, std::get<Shape>(item).path);
            }
        }
        CHECK((drawn == once_each(all_sides(*grid))));
    }
}

TEST_CASE("chains end at forks, and a smooth one cuts its corners") {
    const std::vector<Segment> fork = {
        {{0, 0}, {2, 0}}, {{2, 2}, {2, 0}}, {{2, 2}, {0, 2}}, {{2, 2}, {4, 2}}};
    const std::vector<Polyline> polylines = join_segments(fork);
    REQUIRE(polylines.size() == 3);
    const Path path = polylines.front().smooth();
    CHECK(path.points.front() == Point{0, 0});
    CHECK(path.points.back() == Point{2, 2});
    CHECK(std::ranges::count(path.points, Point{2, 0}) == 0);
}

}  // namespace
}  // namespace tw
