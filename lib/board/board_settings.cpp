#include "board/board_settings.hpp"

namespace tw {
namespace {

constexpr NameTable<bool, 2> kSwitch = {{{"on", true}, {"off", false}}};

template <auto Member, const auto& Table>
BoardSetting choice(std::string_view name, std::string_view placeholder, std::string_view help) {
    return {name, placeholder, fmt::format("{}: {}", help, join(names_in(Table), ", ")),
            [](BoardRequest& request, const std::string& text) {
                request.*Member = require_named(Table, text, "choice").value;
            }};
}

template <auto Member, int Highest>
BoardSetting number_setting(std::string_view name, const char* help) {
    return {name, "N", help, [](BoardRequest& request, const std::string& text) {
                request.*Member = static_cast<int>(checked_integer(text, 1, Highest));
            }};
}

template <auto Member>
BoardSetting text_setting(std::string_view name, std::string_view placeholder, const char* help) {
    return {name, placeholder, help, [](BoardRequest& request, const std::string& text) {
                request.*Member = checked_text(text);
            }};
}

}  // namespace

std::span<const BoardSetting> board_settings() {
    using Request = BoardRequest;
    static const std::array settings = {
        choice<&Request::tile, kTileShapes>("tile", "SHAPE", "The shape of a tile"),
        choice<&Request::shape, kBoardShapes>("shape", "SHAPE", "Its outline"),
        number_setting<&Request::layers, kMaxBoardLayers>(
            "layers", "Rings of a hexagon or circle, the centre included (default 6)"),
        number_setting<&Request::width, kMaxBoardLength>(
            "width", "Tiles across a rectangle (default 11) or country (24)"),
        number_setting<&Request::height, kMaxBoardLength>(
            "height", "Rows of a rectangle (default: the width)"),
        number_setting<&Request::side, kMaxBoardSide>("side", "Side of a triangle (default 10)"),
        choice<&Request::center, kCenters>("center", "WHAT", "The middle of a hexagon or circle"),
        choice<&Request::orientation, kOrientations>("orientation", "WAY", "How hexagons lie"),
        choice<&Request::stagger, kParities>("stagger", "WHICH",
                                             "The rows or columns of hexagons that are shifted"),
        choice<&Request::points, kPointings>("points", "WAY", "Where a triangle points"),
        text_setting<&Request::country>("country", "NAME", "Cut the board to a country or region"),
        BoardSetting{"outline", "FILE", "Cut the board to the polygons of a GeoJSON file",
                     [](Request& request, const std::string& path) { request.outline = path; }},
        choice<&Request::islands, kIslands>("islands", "WHICH", "A country's islands"),
        choice<&Request::borders, kSwitch>("borders", "ON|OFF", "Draw the borders within a region"),
        number_setting<&Request::generator, kLatestLayoutGenerator>(
            "generator", "The layouts' version (default: the latest)"),
        text_setting<&Request::palette>("palette", "ID", "The palette (default landscape)"),
        text_setting<&Request::name>("name", "TEXT", "The project's name"),
    };
    return settings;
}

}  // namespace tw
