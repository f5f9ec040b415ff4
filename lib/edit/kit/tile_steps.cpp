// The steps that number tiles, hide them, take them away, and lay a picture under them.

#include "edit/kit/picture_file.hpp"
#include "edit/kit/steps.hpp"
#include "edit/lookup.hpp"
#include "edit/selection.hpp"
#include "project/numbering.hpp"
#include "project/regrid.hpp"
#include "project/secrets.hpp"

namespace tw {
namespace {

void number_tiles(EditContext& context, const Step& step) {
    set_numbering(context.area(), step.word(0));
}

// A path that ends where it began is a circuit, and that tile is its first space only.
void lay_path(EditContext& context, const Step& step) {
    std::vector<Tile> tiles =
        line_through(context, select_tiles(context, step.words_from(0)), step.warn);
    if (tiles.size() > 1 && tiles.front() == tiles.back()) {
        tiles.pop_back();
    }
    Layer path(kPathLayer, context.grid().size());
    path.hold_numbers();
    std::int64_t number = 0;
    for (const Tile tile : tiles) {
        if (path.code(tile) != Layer::kNone) {
            fail("the path comes to {} twice; lead it round", tile_name(context.area(), tile));
        }
        path.set_number(tile, ++number);
    }
    context.area().layer(kPathLayer) = std::move(path);
}

void remove_tiles(EditContext& context, const Step& step) {
    const std::vector<Tile> tiles = context.images(select_tiles(context, step.words_from(0)));
    context.flush();
    context.area() = without_tiles(context.area(), tiles);
}

void keep_secret(EditContext& context, const Step& step) {
    const Theme& theme = context.project.theme;
    const std::optional<std::string> cover = step.statement.setting("as");
    const std::string value = secret_value(
        cover ? std::optional(theme.terrain(terrain_value(theme, *cover))) : std::nullopt);
    for (const Tile tile : context.images(select_tiles(context, step.words_from(0)))) {
        context.area().layer(kSecretLayer).set(tile, value);
    }
}

void lay_underlay(EditContext& context, const Step& step) {
    const bool is_none = equal_ignoring_case(step.word(0), "none");
    if (!is_none && (context.area().is_infinite() || context.area().artwork)) {
        fail("a picture cannot lie under {}",
             context.area().artwork ? "a map with artwork" : "an infinite board");
    }
    context.area().underlay = is_none ? "" : read_picture_file(step.file(step.word(0)));
}

constexpr std::array<EditCommand, 5> kTileSteps = {{
    {"numbering",
     {"xxyy|a1|col,row|PATTERN|none", 1, 1, "Number the tiles; each number is also an address"},
     Effect::Setup,
     number_tiles},
    {"path",
     {"TILES...", 1, Syntax::kAny, "Number the spaces of a gap-free path, from 1"},
     Effect::Stroke,
     lay_path},
    {"remove-tiles",
     {"TILES...", 1, Syntax::kAny, "Take tiles out of the board"},
     Effect::Stroke,
     remove_tiles},
    {"secret",
     {"TILES... [as=TERRAIN]", 1, Syntax::kAny, "Hide what is on tiles from the players"},
     Effect::Stroke,
     keep_secret},
    {"underlay",
     {"FILE|none", 1, 1, "Lay a picture under the blank tiles"},
     Effect::Setup,
     lay_underlay},
}};

}  // namespace

std::span<const EditCommand> tile_steps() {
    return kTileSteps;
}

}  // namespace tw
