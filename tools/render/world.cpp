#include "render/world.hpp"

#include "cli/play/play_flags.hpp"
#include "games/world/game.hpp"
#include "games/world/picture.hpp"
#include "games/world/rules/daylight.hpp"
#include "image/gif_encoder.hpp"
#include "output/png_writer.hpp"
#include "scene/pixel_layers.hpp"

namespace tw::cli {
namespace {

constexpr int kSpriteGifDelay = 15;  // In hundredths of a second.
constexpr double kUsualSpriteZoom = 8;

world::Sprite chosen_sprite(const Project& project, const RenderFlags& flags) {
    return world::read_world(project).adopt(flags.world.sprite.value_or("")).sprite;
}

Scene frames_scene(const world::Sprite& sprite, int first, int count) {
    const Image image = sprite.sheet(first, count);
    Bitmap bitmap{image.width, image.height, std::vector<Pixel>(image.pixels.size())};
    std::ranges::transform(image.pixels, bitmap.pixels.begin(), to_pixel);
    const Box box{{}, {1.0 * image.width, 1.0 * image.height}};
    return {box, {{"sprite", {crisp_stamp("sprite", std::move(bitmap), box)}}}};
}

// In a replay, floors are areas that go by the names that their world gave them.
ViewOptions with_floor(const Project& project, const RenderFlags& flags) {
    ViewOptions view = flags.view;
    if (!flags.world.floor) {
        return view;
    }
    if (project.theme.palette != kPixelPalette) {
        fail("--floor is for a pixel world");
    }
    view.area =
        world::sheet_name(view.area.value_or(project.areas.front().name), *flags.world.floor);
    return view;
}

}  // namespace

void add_world_flags(Command& command, WorldFlags& flags) {
    command
        .option("--floor N", "Of a world's area; the ground floor is 0",
                integer(flags.floor, 0, world::kMaxFloors - 1))
        .option("--time HH:MM", "The time of day in a world; or dawn, noon, dusk, night, midnight",
                {[&flags](const std::string& given) { flags.time = world::parse_time(given); }})
        .option("--sprite ITEM", "The frames of a world's item, as a sheet or a GIF",
                text(flags.sprite))
        .option("--sound NAME", "A sound preset, as WAV; it needs no input",
                choice(flags.sound, world::kSounds))
        .list_names("sounds", [] { return names_in(world::kSounds); });
}

ViewOptions stage_world(Project& project, const RenderFlags& flags) {
    if (!world::is_world(project)) {
        if (flags.world.time) {
            fail("--time is for a pixel world; a replay or snapshot has its own");
        }
        return with_floor(project, flags);
    }
    const world::World content = world::read_world(project);
    const Game& game = world::world_game();
    const int time = flags.world.time.value_or(
        world::read_rules(rules_on(project, game, game.default_rules()).view()).time);
    ViewOptions view = flags.view;
    const bool names_a_floor =
        view.area && !flags.world.floor && find_named(project.areas, *view.area) != nullptr;
    if (!names_a_floor && (view.area || flags.world.floor)) {
        const world::Zone& zone =
            content.zones[content.zone_called(view.area.value_or(content.start))];
        if (flags.world.floor >= zone.floors) {
            fail("area {} has {}, counted from 0", quote(zone.name),
                 count_of(zone.floors, "floor"));
        }
        view.area = zone.sheets[flags.world.floor.value_or(0)];
    }
    project = world::still_picture(std::move(project), content, time);
    return view;
}

RenderFlags suited_to_pixel_art(RenderFlags flags) {
    flags.size.pixel_art = true;
    flags.margin = flags.margin.value_or(0);
    if (flags.world.sprite && !flags.size.is_given()) {
        flags.size.tile_pixels = kUsualSpriteZoom;
    }
    return flags;
}

Scene sprite_sheet(const Project& project, const RenderFlags& flags) {
    const world::Sprite sprite = chosen_sprite(project, flags);
    return frames_scene(sprite, 0, static_cast<int>(sprite.frames.size()));
}

std::string sprite_gif(const Project& project, const RenderFlags& flags) {
    const world::Sprite sprite = chosen_sprite(project, flags);
    Canvas canvas = canvas_for(flags.with_margin(frames_scene(sprite, 0, 1).bounds), flags.size);
    canvas.background = flags.background;
    GifEncoder encoder(static_cast<int>(canvas.size.x), static_cast<int>(canvas.size.y));
    for (int frame = 0; frame < std::ssize(sprite.frames); ++frame) {
        encoder.add(paint_pixels(frames_scene(sprite, frame, 1), canvas, {}), kSpriteGifDelay);
    }
    return encoder.finish();
}

}  // namespace tw::cli
