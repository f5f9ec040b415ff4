// The `boardConfig` of Protogames, which its files and its links share.
#pragma once

#include <optional>

#include "core/json_view.hpp"
#include "project/area.hpp"

namespace tw {

constexpr int kProtogamesFormat = 8;

struct BoardConfig {
    Layout layout;  // Without runs.
    std::optional<Country> country;
};

// Reads the settings of any format, applying the changes that later formats made.
BoardConfig read_board_config(JsonView json, int format);

// The terrain that a stored colour means now, and the object that it turned into, if any.
struct MigratedColor {
    Color color;
    std::string_view object;
};

MigratedColor migrate_color(Color color, int format);

}  // namespace tw
