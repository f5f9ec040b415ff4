// mapgen like: maps in which every small neighbourhood occurs in an example.

#include "cli/module.hpp"

#include "cli/console.hpp"
#include "cli/project_stream.hpp"
#include "cli/series.hpp"
#include "core/hash.hpp"
#include "edit/commands.hpp"
#include "generators/like/imitator.hpp"
#include "image/image.hpp"
#include "project/artwork.hpp"
#include "project/project_json.hpp"

namespace tw::like {
namespace {

using namespace cli;

constexpr int kLatestGenerator = 1;
constexpr int kUsualSide = 48;
constexpr NameTable<bool, 2> kOnOrOff = {{{"on", true}, {"off", false}}};

struct LikeFlags {
    std::string example = "-";
    Coord size{kUsualSide, kUsualSide};
    PatternOptions patterns;
    std::optional<std::string> name;
};

// A tile for each pixel, which is blank where the picture is mostly transparent.
Project map_of_picture(const std::string& path) {
    const std::string bytes = read_file(path);
    const Image image = at_place(path, [&] { return decode_image(bytes); });
    Project map{.name = printable(file_stem(path))};
    Layer& terrain =
        map.areas.emplace_back(rectangle_layout(TileShape::Square, image.width, image.height))
            .layer(kTerrainLayer);
    for (Tile tile = 0; tile < std::ssize(image.pixels); ++tile) {
        if (const Color color = image.pixels[tile]; color.alpha > Color::kFull / 2) {
            terrain.set(tile, map.theme.value_of(map.theme.terrain(color_text(color))));
        }
    }
    return map;
}

Project read_example(const std::string& path) {
    return to_lower(path).ends_with(".png") ? map_of_picture(path) : read_one_map(path);
}

// A blank rectangle with the example's tiles and theme, and an origin that lacks only its seed.
Project blank_board(const Example& example, const LikeFlags& flags) {
    const Project& map = example.map();
    Layout layout = rectangle_layout(example.area().layout.tile, flags.size.x, flags.size.y);
    layout.orientation = example.area().layout.orientation;
    const Json options = Json::object(
        {{"example", printable(flags.example)},
         {"example_hash", hash_text(Hasher().add(json_text(project_json(map))).value())},
         {"width", flags.size.x},
         {"height", flags.size.y},
         {"pattern", flags.patterns.size},
         {"turns", flags.patterns.turns},
         {"wrap_example", flags.patterns.wraps}});
    return {.name = flags.name.value_or(map.name),
            .theme = map.theme,
            .areas = {Area(layout)},
            .rules = map.rules,
            .origin = {{"like", kLatestGenerator, {}, options}}};
}

void make_maps(const Series& series, const LikeFlags& flags) {
    Project map = read_example(flags.example);
    const std::string place = flags.example == "-" ? "standard input" : flags.example;
    const auto example = at_place(place, [&] {
        return std::make_unique<Example>(std::move(map), flags.patterns,
                                         warn_at(place, report_warning));
    });
    const Project blank = as_usage([&] { return blank_board(*example, flags); });
    const Imitator imitator =
        at_place(place, [&] { return Imitator(*example, blank.areas.front(), blank.theme); });
    generate(series, [&](Seed seed) {
        Random random(seed);
        Project made = blank;
        made.origin.front().seed = seed;
        Area& board = made.areas.front();
        const std::vector<Tile> sources =
            at_place(fmt::format("seed {}", seed), [&] { return imitator.choose_sources(random); });
        imitator.paint(sources, board);
        if (const DecodedArtwork* artwork = decoded_artwork(example->area())) {
            board.artwork = artwork->rearranged(example->area(), board, sources);
        }
        return made;
    });
}

void declare_like(Command& command) {
    const Series& series = declare_series(command, kLatestGenerator);
    auto& flags = command.settings<LikeFlags>();
    command.argument("EXAMPLE", "Any map, or a PNG with a tile to a pixel", path(flags.example))
        .option("--size WxH", "Tiles across and down (default 48x48)",
                width_by_height(flags.size, 1, kMaxBoardLength))
        .option("--pattern N", "How many tiles across a neighbourhood is (default 3)",
                integer(flags.patterns.size, 1, kLargestPattern))
        .option("--turns N", "How many turned and mirrored copies to learn from",
                choice(flags.patterns.turns, kTurnCounts))
        .option("--name TEXT", "The project's name", text(flags.name))
        .flag("--wrap-example", "Join the example's opposite edges", flags.patterns.wraps)
        .examples({"mapgen island --layers 20 --seed 1 | mapgen like - --turns 4 --size 60x40"})
        .action([&] { make_maps(series, flags); });
}

void like_step(EditContext& context, const Step& step) {
    const Example& example = step.prepared.get(step.warn, [&](const Warn& warn) {
        const Statement& line = step.statement;
        const PatternOptions options{
            line.integer_setting("pattern", 1, kLargestPattern, PatternOptions().size),
            require_named(kTurnCounts, line.setting("turns").value_or("1"), "turns").value,
            require_named(kOnOrOff, line.setting("wrap").value_or("off"), "choice").value};
        return std::make_shared<Example>(read_example(step.file(step.word(0))), options, warn);
    });
    if (decoded_artwork(example.area()) != nullptr) {
        step.warn(
            "the step copies terrains, and not the example's own art; mapgen like keeps that");
    }
    if (context.area().is_infinite()) {
        fail("the blank tiles of an infinite board have no end; use another shape");
    }
    const Imitator::Images images = [&](Tile tile) { return context.images({&tile, 1}); };
    const Imitator imitator(example, context.area(), context.project.theme,
                            context.symmetry.copies() > 1 ? images : nullptr);
    imitator.paint(imitator.choose_sources(context.random()), context.area());
}

constexpr std::array<EditCommand, 1> kLikeCommand = {{
    {"like",
     {"EXAMPLE [pattern=N] [turns=1|2|4|8] [wrap=on|off]", 1, 1,
      "Fill the blank tiles so that they are locally like an example"},
     Effect::Stroke,
     like_step},
}};

}  // namespace

cli::Module make_module() {
    return {.generators = {{"like", "Maps that are locally like an example", declare_like}},
            .edit_commands = kLikeCommand};
}

}  // namespace tw::like
