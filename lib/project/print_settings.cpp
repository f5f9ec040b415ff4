#include "project/print_settings.hpp"

namespace tw {
namespace {

constexpr double kSmallestTileMm = 5;
constexpr double kLargestTileMm = 200;

}  // namespace

PrintSettings read_print_settings(JsonView json) {
    json.allow_only({"tile_mm"});
    PrintSettings settings;
    if (const std::optional<JsonView> tile = json.find("tile_mm")) {
        settings.tile_mm = tile->number(kSmallestTileMm, kLargestTileMm);
    }
    return settings;
}

}  // namespace tw
