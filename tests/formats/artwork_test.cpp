#include "project/artwork.hpp"

#include "formats/tiled/artwork.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/reader.hpp"
#include "image/data_url.hpp"
#include "image/png_encoder.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// An infinite map of two layers. Its first and last cells look the same.
Project layered_example() {
    const std::vector<Pixel> pixels = {to_pixel(kWhite), to_pixel(kBlack), to_pixel(kWhite)};
    const Json map = tiled::read_xml(fmt::format(
        R"(<map orientation="orthogonal" tilewidth="1" tileheight="1" infinite="1">
           <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="{}"/></tileset>
           <layer name="ground"><data encoding="csv">
             <chunk x="-4" y="0" width="4" height="1">1,1,2,1</chunk></data></layer>
           <objectgroup><object type="spawn" x="-3" y="0"/></objectgroup>
           <group><layer name="trees"><data encoding="csv">
             <chunk x="-4" y="0" width="4" height="1">0,3,0,0</chunk></data></layer></group>
           </map>)",
        make_data_url(encode_png(pixels, 3))));
    return tiled::read_map(JsonView(map), "map", tiled::KeepArtwork::IfNeeded, fail_on_warning);
}

}  // namespace

TEST_CASE("tiles are of one kind if all layers of their artwork agree", "[artwork]") {
    const Project project = layered_example();
    const Area& area = project.areas.front();
    CHECK(decoded_artwork(area)->tile_kinds(area) == std::vector{0, 1, 2, 0});
}

TEST_CASE("rearranged artwork has the example's layers, with copies of its tiles", "[artwork]") {
    const Project project = layered_example();
    const Area& example = project.areas.front();
    Area board(rectangle_layout(TileShape::Square, 2, 2));
    board.artwork =
        decoded_artwork(example)->rearranged(example, board, std::vector<Tile>{2, 1, kNoTile, 1});

    const std::vector<tiled::MapLayer>& layers = tiled::source_of(board)->maps.front().map.layers;
    REQUIRE(layers.size() == 3);
    CHECK(std::ranges::equal(layers[0].gids(), std::vector<tiled::Gid>{2, 1, 0, 1}));
    CHECK(layers[1].objects().empty());
    CHECK(std::ranges::equal(layers[2].gids(), std::vector<tiled::Gid>{0, 3, 0, 3}));
    CHECK(board.artwork->depicted.terrain().value(0) == example.terrain().value(2));
}
