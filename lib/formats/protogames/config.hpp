// The `boardConfig` of Protogames, which its files and its links share.
#pragma once

#include <optional>

#include "json/view.hpp"
#include "project/area.hpp"

namespace tw {

constexpr int kProtogamesFormat = 8;
constexpr std::size_t kLongestObjectId = 200;

struct BoardConfig {
    Layout layout;  // Without runs.
    std::optional<Country> country;
};

// Reads the settings of any format, applying the changes that later formats made.
BoardConfig read_board_config(JsonView json, int format);

// As read_board_config, with the looser and the tighter rules of links. The generator is not there.
BoardConfig read_link_config(JsonView json, int format);

// Both fail if the board is larger than Protogames opens.
Json board_config_json(const Area& area);
Json link_config_json(const Area& area);

// The blank board that Protogames generates from a country board's settings, if it has just the
// same tiles.
std::optional<Area> atlas_twin(const Area& area);

// The terrain that a stored colour means now, and the object that it turned into, if any.
struct MigratedColor {
    Color color;
    std::string_view object;
};

MigratedColor migrate_color(Color color, int format);

}  // namespace tw
