// How a board goes on paper. A project may store any of these as its defaults. The tables here
// feed the reader, the flags of `print` and its help alike.
#pragma once

#include <array>
#include <optional>

#include "grid/geometry.hpp"
#include "json/view.hpp"

namespace tw {

enum class Paper : std::uint8_t { A4, Letter, A3, A2, A1, A0, Fit };
enum class PageOrientation : std::uint8_t { Auto, Portrait, Landscape };
enum class PrintedObjects : std::uint8_t { Board, Tokens, Both };
enum class LegendPlace : std::uint8_t { Sheet, Page };

constexpr NameTable<Paper, 3> kHomePapers = {
    {{"A4", Paper::A4}, {"Letter", Paper::Letter}, {"A3", Paper::A3}}};
constexpr NameTable<Paper, 5> kSheets = {{{"fit", Paper::Fit},
                                          {"A3", Paper::A3},
                                          {"A2", Paper::A2},
                                          {"A1", Paper::A1},
                                          {"A0", Paper::A0}}};
constexpr NameTable<PageOrientation, 3> kPageOrientations = {
    {{"auto", PageOrientation::Auto},
     {"portrait", PageOrientation::Portrait},
     {"landscape", PageOrientation::Landscape}}};
constexpr NameTable<PrintedObjects, 3> kPrintedObjects = {{{"board", PrintedObjects::Board},
                                                           {"tokens", PrintedObjects::Tokens},
                                                           {"both", PrintedObjects::Both}}};
constexpr NameTable<LegendPlace, 2> kLegendPlaces = {
    {{"sheet", LegendPlace::Sheet}, {"page", LegendPlace::Page}}};

// Returns the upright size in millimetres. The paper must not be Paper::Fit.
Point paper_size(Paper paper);

constexpr double kMinTileMm = 5;
constexpr double kMaxTileMm = 200;

// Labels, the ruler and crop marks go into the margin, and need this much of it.
constexpr double kMinMarginForMarksMm = 5;

struct PrintSettings {
    double tile_mm = 25;
    double margin_mm = 10;
    double overlap_mm = 5;
    double bleed_mm = 0;

    Paper paper = Paper::A4;
    std::optional<Paper> sheet;        // If given, the board is on one sheet and not on `paper`.
    std::optional<Paper> extra_paper;  // For the legend and tokens; by default `paper`.
    PageOrientation orientation = PageOrientation::Auto;
    PrintedObjects objects = PrintedObjects::Board;
    LegendPlace legend_place = LegendPlace::Sheet;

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

constexpr std::array<PrintLength, 4> kPrintLengths = {{
    {"tile_mm", &PrintSettings::tile_mm, kMinTileMm, kMaxTileMm,
     "A hexagon across its flats, or a side of a square or triangle"},
    {"margin_mm", &PrintSettings::margin_mm, 0, 30, "The blank edge of each page"},
    {"overlap_mm", &PrintSettings::overlap_mm, 0, 30, "What neighbouring pages both show"},
    {"bleed_mm", &PrintSettings::bleed_mm, 0, 10, "How far colour goes on past the rim"},
}};

constexpr std::array<PrintSwitch, 11> kPrintSwitches = {{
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

// Returns the defaults, changed by the members of `json`. What the margin has no room for is off.
PrintSettings read_print_settings(JsonView json);

// Lays `changes` over the stored settings. A paper among the changes removes a stored sheet.
Json merge_print_settings(const Json& stored, const Json& changes);

}  // namespace tw
