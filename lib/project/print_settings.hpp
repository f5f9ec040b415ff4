// How a board goes on paper. A project may store any of these as its defaults. The tables here
// feed the reader, the flags of `print` and its help alike.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "grid/geometry.hpp"
#include "json/view.hpp"
#include "project/counter.hpp"

namespace tw {

// A size of paper in millimetres, upright.
struct Paper {
    double width = 0;
    double height = 0;

    Point size() const { return {width, height}; }
    bool operator==(const Paper&) const = default;
};

constexpr Paper kA4{210, 297};
constexpr Paper kA3{297, 420};
constexpr Paper kFitPaper;  // A sheet that is as large as what is on it.

enum class PageOrientation : std::uint8_t { Auto, Portrait, Landscape };
enum class PrintedObjects : std::uint8_t { Board, Tokens, Both };
enum class LegendPlace : std::uint8_t { Sheet, Page };

constexpr NameTable<Paper, 5> kHomePapers = {{{"A4", kA4},
                                              {"Letter", {215.9, 279.4}},
                                              {"A3", kA3},
                                              {"Legal", {215.9, 355.6}},
                                              {"Tabloid", {279.4, 431.8}}}};
constexpr NameTable<Paper, 5> kSheets = {
    {{"fit", kFitPaper}, {"A3", kA3}, {"A2", {420, 594}}, {"A1", {594, 841}}, {"A0", {841, 1189}}}};
constexpr NameTable<PageOrientation, 3> kPageOrientations = {
    {{"auto", PageOrientation::Auto},
     {"portrait", PageOrientation::Portrait},
     {"landscape", PageOrientation::Landscape}}};
constexpr NameTable<PrintedObjects, 3> kPrintedObjects = {{{"board", PrintedObjects::Board},
                                                           {"tokens", PrintedObjects::Tokens},
                                                           {"both", PrintedObjects::Both}}};
constexpr NameTable<LegendPlace, 2> kLegendPlaces = {
    {{"sheet", LegendPlace::Sheet}, {"page", LegendPlace::Page}}};

// Both read a name, or WIDTHxHEIGHT in millimetres or with "in" after it. Only a sheet may be
// "fit".
Paper parse_paper(std::string_view text);
Paper parse_sheet(std::string_view text);
std::string paper_name(Paper paper);

constexpr double kMinTileMm = 5;
constexpr double kMaxTileMm = 200;

// Labels, the ruler and crop marks go into the margin, and need this much of it.
constexpr double kMinMarginForMarksMm = 5;

struct PrintSettings {
    double tile_mm = 25;
    double margin_mm = 10;
    double overlap_mm = 5;
    double bleed_mm = 0;

    double token_mm = 0;  // If it is 0, tokens are as large as a tile, and counters 16 mm.
    Paper paper = kA4;
    std::optional<Paper> sheet;        // If given, the board is on one sheet and not on `paper`.
    std::optional<Paper> extra_paper;  // For the legend and tokens; by default `paper`.
    PageOrientation orientation = PageOrientation::Auto;
    PrintedObjects objects = PrintedObjects::Board;
    LegendPlace legend_place = LegendPlace::Sheet;

    TokenShape token_shape = TokenShape::Square;
    bool board = true;
    bool cut_tiles = false;
    bool textures = true;
    bool grid = true;
    bool starts = true;
    bool coordinates = false;
    bool save_ink = false;
    bool legend = false;
    bool pieces = false;
    bool overview = false;
    bool labels = true;
    bool ruler = true;
    bool crop_marks = true;
};

struct PrintLength {
    std::string_view key;
    double PrintSettings::* member;
    double lowest;
    double highest;
    std::string_view help;
};

struct PrintSwitch {
    std::string_view key;
    bool PrintSettings::* member;
    std::string_view help;
    bool in_margin = false;
};

constexpr std::array<PrintLength, 5> kPrintLengths = {{
    {"tile_mm", &PrintSettings::tile_mm, kMinTileMm, kMaxTileMm,
     "The size of a tile: its side, or across a hexagon's flats"},
    {"margin_mm", &PrintSettings::margin_mm, 0, 30, "The blank edge of each page"},
    {"overlap_mm", &PrintSettings::overlap_mm, 0, 30, "What neighbouring pages both show"},
    {"bleed_mm", &PrintSettings::bleed_mm, 0, 10, "How far colour goes on past a cut"},
    {"token_mm", &PrintSettings::token_mm, kMinTokenMm, kMaxTokenMm,
     "The size of tokens (default: a tile) and of counters (16)"},
}};

constexpr std::array<PrintSwitch, 13> kPrintSwitches = {{
    {"board", &PrintSettings::board, "The board and its panels"},
    {"cut_tiles", &PrintSettings::cut_tiles, "The board as loose tiles to cut out"},
    {"textures", &PrintSettings::textures, "Textures on the terrain"},
    {"grid", &PrintSettings::grid, "Lines between the tiles"},
    {"starts", &PrintSettings::starts, "Start markers"},
    {"coordinates", &PrintSettings::coordinates, "Coordinates on every tile"},
    {"save_ink", &PrintSettings::save_ink, "Pale terrain, to save ink"},
    {"legend", &PrintSettings::legend, "A key to the terrains and objects"},
    {"pieces", &PrintSettings::pieces, "The players' pieces as cut-out tokens"},
    {"overview", &PrintSettings::overview, "A first page that shows where each page goes"},
    {"labels", &PrintSettings::labels, "Page names and assembly hints", true},
    {"ruler", &PrintSettings::ruler, "A ruler to check the printer's scale", true},
    {"crop_marks", &PrintSettings::crop_marks, "Crop marks on a single sheet", true},
}};

// Returns the counter with the settings' size and shape, unless it has its own.
Counter with_defaults(Counter counter, const PrintSettings& settings);

// Returns the defaults, changed by the members of `json`. What the margin has no room for is off.
PrintSettings read_print_settings(JsonView json);

// The same for a project's `print`, which may be null.
inline PrintSettings stored_print_settings(const Json& stored) {
    return stored.empty() ? PrintSettings() : read_print_settings(JsonView(stored));
}

// Lays `changes` over the stored settings. A paper among the changes removes a stored sheet.
Json merge_print_settings(const Json& stored, const Json& changes);

}  // namespace tw
