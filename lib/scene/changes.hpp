// What differs between two versions of a project, in words.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "project/project.hpp"
#include "scene/diff_view.hpp"

namespace tw {

struct Change {
    std::string place;
    std::string before;  // Empty if it is new.
    std::string after;   // Empty if it is gone.

    bool operator==(const Change&) const = default;
};

// Describes the lines, marks and pieces on each tile that has any. A line is on both of its tiles.
std::map<Tile, std::vector<std::string>> tile_contents(const BoardVersion& board);

// Describes a panel in full, so that two are alike if their descriptions are.
std::string description_of(const Panel& panel);
std::string description_of(const Counter& counter);

std::vector<Change> tile_changes(const BoardDiff& diff, const BoardVersion& older,
                                 const BoardVersion& newer);

// What is on no one tile: panels, counters, the key, definitions, the numbering and the underlay.
std::vector<Change> other_changes(const Project& older, const Area& before, const Project& newer,
                                  const Area& after);

// What is not on the board at all: the name, the players, the dice, print settings and game rules.
std::vector<Change> setting_changes(const Project& older, const Project& newer);

// A list in which the project's own text can only be text.
std::string changes_markdown(std::string_view name, const std::vector<Change>& changes);

}  // namespace tw
