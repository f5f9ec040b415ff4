// What stands round a board on its sheet: a title, rules, tables, tracks and the like. Panels have
// a side and an order, and no coordinates. Lengths are in millimetres.
#pragma once

#include <string>
#include <vector>

#include "core/names.hpp"
#include "project/mark.hpp"

namespace tw {

enum class PanelKind : std::uint8_t { Text, Title, Table, Track, Picture, Compass, Scale, Key };
enum class PanelSide : std::uint8_t { Right, Left, Top, Bottom, Page };

constexpr NameTable<PanelKind, 8> kPanelKinds = {{{"text", PanelKind::Text},
                                                  {"title", PanelKind::Title},
                                                  {"table", PanelKind::Table},
                                                  {"track", PanelKind::Track},
                                                  {"picture", PanelKind::Picture},
                                                  {"compass", PanelKind::Compass},
                                                  {"scale", PanelKind::Scale},
                                                  {"key", PanelKind::Key}}};

struct Panel {
    PanelKind kind = PanelKind::Text;
    PanelSide side = PanelSide::Right;
    std::string heading;

    // The paragraphs of a text, the lines of a title, the rows of a table with | between their
    // cells, the boxes of a track, the unit of a scale, or the parts that a key is limited to.
    std::vector<std::string> rows;

    TextStyle style;
    double width = 0;     // 0 leaves it to the layout.
    double box = 18;      // The side of a track's boxes.
    double angle = 0;     // Where a compass has north, in degrees clockwise from the top.
    double distance = 1;  // How many of a scale's unit make one tile.
    std::string image;    // A data: URL.
    bool counts = false;  // Whether a key tells how many there are of each.
    bool secret = false;
};

// The designer's own words in the key.
struct KeyNote {
    std::string subject;  // "terrain:VALUE", "line:NAME" or "object:ID".
    std::string name;     // In place of the usual label.
    std::string note;
};

// Adds the note, in place of any other about its subject.
void set_key_note(std::vector<KeyNote>& notes, KeyNote note);

// Makes the panel the title, in place of any other.
void set_title(std::vector<Panel>& panels, Panel title);

// Gives the title these words, and keeps its style. Adds one at the top if there is none.
void set_title_text(std::vector<Panel>& panels, const std::string& text);

void describe(Fields& fields, Panel& panel);
void describe(Fields& fields, KeyNote& note);

}  // namespace tw
