// The commands of edit scripts, and what they work on.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "core/script.hpp"
#include "edit/context.hpp"
#include "edit/prepared.hpp"
#include "edit/selection.hpp"

namespace tw {

constexpr int kLargestBrush = 7;

// One line of a script, as its command is given it.
struct Step {
    const Statement& statement;
    const std::optional<std::filesystem::path>& folder;  // Of its script; none on the command line.
    const Warn& warn;
    Prepared& prepared;

    // The path of a file that the step names. Fails if its script may not name that file.
    std::string file(const std::string& name) const;

    const std::string& word(std::size_t index) const { return statement.words[index]; }

    std::span<const std::string> words_from(std::size_t index) const {
        return std::span(statement.words).subspan(index);
    }
};

std::span<const EditCommand> paint_commands();
std::span<const EditCommand> line_commands();
std::span<const EditCommand> setup_commands();

// The code of a terrain, an object or any other value as a script spells it. Fails if the layer
// cannot hold it.
Layer::Code typed_code(EditContext& context, Layer& layer, const std::string& typed);

// The gap-free line through the named tiles, in order. Warns where the board leaves a gap.
std::vector<Tile> line_through(EditContext& context, std::span<const Tile> stops, const Warn& warn);

}  // namespace tw
