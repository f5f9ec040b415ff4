// The commands of edit scripts, and what they work on.
#pragma once

#include <filesystem>
#include <span>

#include "core/script.hpp"
#include "edit/symmetry.hpp"

namespace tw {

constexpr int kLargestBrush = 7;

struct Workbench {
    Project project;
    std::size_t area_index = 0;
    Symmetry symmetry;

    Area& area() { return project.areas[area_index]; }
    const Grid& grid() { return *area().grid; }
    Addresses addresses() { return {area(), project.theme}; }
};

struct Step {
    const Statement& statement;
    const std::filesystem::path& folder;  // What file names in it are relative to.
    const Warn& warn;

    const std::string& word(std::size_t index) const { return statement.words[index]; }

    std::span<const std::string> words_from(std::size_t index) const {
        return std::span(statement.words).subspan(index);
    }
};

enum class Effect : std::uint8_t {
    Mode,     // Changes how later commands act. Undo passes over it.
    Setup,    // Changes the project, but no tile.
    Stroke,   // Changes the tiles that it names.
    History,  // Undo and redo, which the editor does itself.
};

struct EditCommand {
    std::string_view name;
    Syntax syntax;
    Effect effect;
    void (*run)(Workbench& bench, const Step& step);
};

std::span<const EditCommand> paint_commands();
std::span<const EditCommand> line_commands();
std::span<const EditCommand> setup_commands();
std::span<const EditCommand> world_commands();

// The gap-free line through the named tiles, in order. Warns where the board leaves a gap.
std::vector<Tile> line_through(Workbench& bench, std::span<const Tile> stops, const Warn& warn);

}  // namespace tw
