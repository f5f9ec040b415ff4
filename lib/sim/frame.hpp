// A match as it looks at one tick, with the words that explain it. Drawing knows nothing else of a
// game.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "project/project.hpp"

namespace tw {

// A point in one of a board's areas, in the coordinates of Grid::center.
struct BoardPlace {
    int area = 0;
    Point at;
};

// What a thing is doing.
struct ThingStatus {
    std::string text;  // Such as "cutting wood".
    // The Thing::id of another in its area, or a place there.
    std::variant<std::monostate, std::int64_t, Point> target;
    bool strikes = false;  // It is hitting its target.

    bool operator==(const ThingStatus&) const = default;
};

// What a viewer tells of a thing that is pointed at.
struct ThingInfo {
    std::string name;  // Such as "worker 21", with the id that bots know it by.
    ThingStatus status;
    bool is_player = false;  // It is its seat's one figure, which is drawn on top and is followed.
};

// What one colour of an overlay means.
struct OverlayKey {
    std::string overlay;
    Color color;
    std::string meaning;
};

struct Frame {
    // At first a copy of the map. The first call of Match::show may replace its areas and theme;
    // later calls change only layers and things.
    Project board;
    std::vector<std::int64_t> progress;  // By seat: what GameFacts::progress names.
    std::string caption;                 // Such as "Round 2".

    // A game may leave these empty.
    std::vector<std::string> holdings;  // By seat: its bank or kit, such as "12 wood".
    std::map<std::pair<int, std::int64_t>, ThingInfo> infos;  // By area and Thing::id.
    std::vector<OverlayKey> legend;
};

}  // namespace tw
