// A module is all that one game, generator or format adds to the tools. The tools know modules only
// through this struct, and lib/registry lists the built-in ones.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/data.hpp"
#include "edit/language.hpp"
#include "formats/format.hpp"
#include "sim/game.hpp"

namespace tw::cli {

class Command;
class MapAdapter;
class RenderExtension;
struct BatchFlags;
struct PlayFlags;

// A command within a tool, such as `mapgen arena`. `declare` gives it its flags and its action.
struct Subcommand {
    std::string_view name;
    std::string_view summary;
    void (*declare)(Command& command);
};

// A game gets a command in simbattle and botarena, with all the usual flags.
struct GameEntry {
    const Game* game;
    // If not null, this adds flags of the game's own to its simbattle command. It may also replace
    // that command's action.
    void (*add_flags)(Command& command, const PlayFlags& play, const BatchFlags& batch) = nullptr;
    std::string_view name = game->facts().name;
};

// Every member may be left empty.
struct Module {
    std::vector<GameEntry> games;
    std::vector<Subcommand> generators;     // Commands of mapgen.
    std::vector<Subcommand> play_commands;  // Commands of simbattle that are not games.
    std::vector<Format> formats;

    // Makes what the module adds to render.
    std::unique_ptr<RenderExtension> (*make_render_extension)() = nullptr;

    // Makes what the module adds to render, print and migrate alike.
    std::unique_ptr<MapAdapter> (*make_adapter)() = nullptr;

    std::span<const EditCommand> edit_commands;
    LayerValues layer_values;

    // The members of Project::attachments that this module owns.
    std::vector<std::string_view> attachments;

    // Called on every project that a tool reads, to decode what read_project only passes through.
    // It fails if that is damaged.
    void (*open)(Project& project) = nullptr;

    // For `migrate --check` and `--repair`, which call them on every project. What is still wrong
    // afterwards goes to `complain`.
    void (*check)(const Project& project, const Warn& warn, const Warn& complain) = nullptr;
    void (*repair)(Project& project, const Warn& warn, const Warn& complain) = nullptr;

    // The rules and art of a module outside this library, which must outlive the tool's run. Those
    // of built-in modules are compiled in from their `data` folders.
    std::span<const DataFile> data;
};

}  // namespace tw::cli
