#include "scene/art.hpp"

#include "grid/layout.hpp"
#include "project/players.hpp"
#include "scene/art_script.hpp"
#include "scene/artist.hpp"
#include "scene/tile_forms.hpp"
#include "support/catch.hpp"

namespace tw {
namespace {

Artist strict_artist(const Theme& theme) {
    return {theme, InkUse::Full, [](const std::string& warning) { FAIL(warning); }};
}

// How far inside the form the ends of all lines and curves stay.
double least_depth(const Drawing& drawing, const Form& form) {
    double depth = Box::kFar;
    for (const Shape& shape : drawing.shapes) {
        shape.path.for_each([&](Path::Verb /*verb*/, std::span<const Point> points) {
            depth = points.empty() ? depth : std::min(depth, depth_within(form, points.back()));
        });
    }
    return depth;
}

void check_texture(Artist& artist, const Terrain& terrain, const Form& form) {
    for (int variant = 0; variant < artist.variants(terrain); ++variant) {
        INFO(terrain.palette << ":" << terrain.name << " on " << form.size() << " sides");
        const SharedDrawing texture = artist.face(terrain, form, variant, true).texture;
        REQUIRE(texture);
        CHECK_FALSE(texture->shapes.empty());
        CHECK((texture->clip || least_depth(*texture, form) > 0));
    }
}

TEST_CASE("every built-in terrain has a texture that stays on its tile") {
    const Theme theme;
    Artist artist = strict_artist(theme);
    for (const Named<TileShape>& shape : kTileShapes) {
        const auto grid = build_grid(rectangle_layout(shape.value, 2, 1));
        for (const Palette& palette : built_in_palettes()) {
            for (const Terrain& terrain : palette.terrains) {
                if (!palette.is_pixel_art) {
                    check_texture(artist, terrain, grid->form(1));
                }
            }
        }
    }
}

TEST_CASE("every built-in object, piece and seat has a picture that fits a square") {
    std::vector<std::string> names;
    for (const ItemSet& set : built_in_item_sets()) {
        for (const Item& item : set.items) {
            names.push_back("object:" + item.name);
        }
    }
    for (const Named<PieceKind>& kind : kPieceKinds) {
        names.push_back(fmt::format("piece:{}", kind.name));
    }
    for (int seat = 1; seat <= kMaxPlayers; ++seat) {
        names.push_back(fmt::format("seat:{}", seat));
    }
    for (const std::string& name : names) {
        INFO(name);
        const double depth = least_depth(draw_art({name}), ArtRequest().tile);
        CHECK(depth >= -0.001);
        CHECK(depth < 0.2);
    }
}

TEST_CASE("a palette of the project's own does not borrow built-in art") {
    const Terrain forest{.name = "forest", .color = kBlack, .palette = "mine"};
    const Theme theme{.custom_palettes = {{"mine", "Mine", {forest}}}};
    CHECK_FALSE(strict_artist(theme).face(forest, ArtRequest().tile, 0, true).texture);
}

TEST_CASE("outlines follow SVG's rules for paths") {
    const Path path = ArtStatement("M1 2 3 4 h2 V-1 l1-1.5 q3 0 3 3 z").outline({});
    const std::vector<Point> expected = {{1, 2},    {3, 4},    {5, 4},    {5, -1},
                                         {6, -2.5}, {8, -2.5}, {9, -1.5}, {9, 0.5}};
    CHECK((path.points == expected));
    CHECK(path.verbs.back() == Path::Verb::Close);
    CHECK_THROWS_WITH(ArtStatement("M1 2 L3").outline({}), contains("expected a number"));
    CHECK_THROWS_WITH(ArtStatement("blob 1 2").outline({}), contains("unknown figure"));
}

TEST_CASE("colours are lightened, darkened and thinned") {
    CHECK(ArtStatement("base+50").color(rgb(0x010101)) == rgb(0x808080));
    CHECK(ArtStatement("#c86400-50/20").color(kBlack) == rgb(0x643200, 51));
    CHECK(ArtStatement("white").color(kBlack) == kWhite);
}

}  // namespace
}  // namespace tw
