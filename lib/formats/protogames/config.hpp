// The `boardConfig` of Protogames, which its files and its links share.
#pragma once

#include <optional>
#include <string_view>

#include "json/view.hpp"
#include "project/area.hpp"

namespace tw::protogames {

constexpr int kLatestFormat = 8;
constexpr std::size_t kMaxObjectIdLength = 200;

struct BoardConfig {
    Layout layout;  // Its runs are left empty.
    std::optional<Country> country;
};

// Fails if a document has a version of `what` that is later than we know.
int checked_version(std::int64_t version, int latest, std::string_view what);

// Reads the settings of any format, applying the changes that later formats made.
BoardConfig read_board_config(JsonView json, int format);

// Reads the settings of a link, which may leave out the size and has its generator elsewhere.
BoardConfig read_link_config(JsonView json, int format);

// Both fail if the board is larger than Protogames opens.
Json board_config_json(const Area& area);
Json link_config_json(const Area& area);

// Returns the blank board that Protogames generates from a country board's settings, if that has
// exactly the same tiles.
std::optional<Area> matching_atlas_area(const Area& area);

// The terrain that a stored colour means now, and the object that it turned into, if any.
struct MigratedColor {
    Color color;
    std::string_view object;
};

MigratedColor migrate_color(Color color, int format);

}  // namespace tw::protogames
