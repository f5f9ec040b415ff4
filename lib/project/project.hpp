// The one document that every tool passes on. A board, an arena and a generated map are all this,
// so the same code edits, draws, prints and exports them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "json/value.hpp"
#include "project/area.hpp"
#include "project/panel.hpp"
#include "project/theme.hpp"

namespace tw {

// One of the steps that made a project, with all that is needed to repeat it.
struct Origin {
    std::string generator;
    int version = 1;
    std::optional<Seed> seed;
    Json options = Json::object();
};

// How far a playtest has got, apart from where its pieces stand.
struct PlayRecord {
    Seed seed = 0;
    std::int64_t rolls = 0;  // Each roll follows from the seed and its number.
    std::vector<std::string> log;
};

struct Project {
    std::string name;
    Theme theme;
    std::vector<Area> areas;  // There is at least one.
    std::vector<Player> players;
    std::vector<int> dice;           // Each is a number of sides.
    Json rules;                      // For each game, the rules that differ on this map.
    Json print;                      // Defaults for printing.
    Json measures = Json::object();  // What generators and matches have found out about the map.
    std::optional<PlayRecord> playtest;
    // What only one module understands, under a key of that module's. All else passes it through.
    Json attachments = Json::object();
    std::vector<Origin> origin;
    std::optional<Json> meta;  // This is the user's own, and is never looked at.

    std::vector<Panel> panels;  // In the order in which each side shows them.
    std::vector<KeyNote> key_notes;

    // The seed of the last step that had one.
    std::optional<Seed> seed() const;

    std::int64_t tile_count() const;

    // Fails if there are several areas. In the message, `purpose` completes "cannot ...".
    const Area& only_area(const char* purpose) const;

    // Makes another palette the project's own. No tile changes its terrain.
    void switch_palette(std::string_view palette);

    // Each tile keeps its terrain if `next` has it, and its colour if not.
    void change_theme(Theme next);
};

}  // namespace tw
