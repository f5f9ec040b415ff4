// What `render` makes of pixel worlds: their floors, their light, their sprites and their sounds.

#include "cli/play/play_flags.hpp"
#include "games/world/cli/commands.hpp"
#include "games/world/game.hpp"
#include "games/world/model/presets.hpp"
#include "games/world/model/sound.hpp"
#include "games/world/picture.hpp"
#include "games/world/rules/daylight.hpp"
#include "scene/pixel_layers.hpp"

namespace tw::world {
namespace {

using namespace cli;

constexpr int kSpriteFrameDelay = 15;  // In hundredths of a second.
constexpr double kDefaultSpriteZoom = 8;

Scene sprite_scene(const Sprite& sprite, int first_frame, int frame_count) {
    Bitmap bitmap = to_bitmap(sprite.sheet(first_frame, frame_count));
    const Box box = bitmap.box();
    return {box, {{"sprite", {pixel_art_stamp("sprite", std::move(bitmap), box)}}}};
}

class WorldRenderExtension final : public RenderExtension {
public:
    void add_flags(Command& command) override {
        command.group("Pixel worlds")
            .option("--floor N", "The floor to draw; the ground floor is 0",
                    integer(floor_, 0, kMaxFloors - 1))
            .option("--time HH:MM", "The time of day; or dawn, noon, dusk, night, midnight",
                    {[this](const std::string& given) { time_ = parse_time(given); }})
            .option("--sprite ITEM", "The frames of an item, as a sheet or a GIF", text(sprite_))
            .option("--sound NAME", "A sound, as WAV", choice(sound_, kSounds))
            .list_names("sounds", [] { return names_in(kSounds); });
    }

    void check_flags(const RenderRequest& request) const override {
        const bool picks_view = request.picks_view || floor_ || time_;
        refuse_if(sound_.has_value() != (request.format == file_format()),
                  "a WAV file is made by --sound, which makes nothing else");
        refuse_if(sound_ && (picks_view || sprite_ || request.has_inputs),
                  "--sound takes no input, and only -o");
        refuse_if(
            sprite_ && (picks_view || request.sets_timing || request.is_viewer),
            "--sprite makes a sheet or a GIF of one item; give it only a size and a background");
        refuse_if(request.is_diff && (floor_ || time_),
                  "--diff shows a world unlit; name a floor as --area AREA/FLOOR");
    }

    bool crops_view() const override { return floor_.has_value(); }
    std::string_view file_format() const override { return "wav"; }

    std::optional<StandaloneFile> standalone_file() const override {
        if (!sound_) {
            return std::nullopt;
        }
        return StandaloneFile{std::string(name_of(kSounds, *sound_)), wav_file(*sound_)};
    }

    std::optional<FrameSet> frame_set(const Project& project) const override {
        if (!sprite_) {
            return std::nullopt;
        }
        const Sprite sprite = read_world(project).adopt_item(*sprite_).sprite;
        const int count = static_cast<int>(sprite.frames.size());
        FrameSet set{sprite_scene(sprite, 0, count), {}, kSpriteFrameDelay, kDefaultSpriteZoom};
        for (int frame = 0; frame < count; ++frame) {
            set.frames.push_back(sprite_scene(sprite, frame, 1));
        }
        return set;
    }

    void prepare(Project& project, ViewOptions& view) const override {
        if (is_world(project)) {
            prepare_world(project, view);
        } else if (time_) {
            fail("--time is for a pixel world; a replay or snapshot has its own");
        } else if (floor_ && project.theme.palette != kPixelPalette) {
            fail("--floor is for a pixel world");
        } else if (floor_) {
            // In a replay, floors are areas that go by the names that their world gave them.
            view.area = floor_name(view.area.value_or(project.areas.front().name), *floor_);
        }
    }

private:
    // Chooses the area that --floor means, and turns the world into how it looks at --time.
    void prepare_world(Project& project, ViewOptions& view) const {
        const World content = read_world(project);
        const Game& game = world_game();
        const int time =
            time_.value_or(read_rules(rules_on(project, game, game.default_rules()).view()).time);
        const bool names_a_floor =
            view.area && !floor_ && find_named(project.areas, *view.area) != nullptr;
        if (!names_a_floor && (view.area || floor_)) {
            const WorldArea& area =
                content.areas[content.require_area(view.area.value_or(content.start))];
            if (floor_ >= area.floors) {
                fail("area {} has {}, counted from 0", quote(area.name),
                     count_of(area.floors, "floor"));
            }
            view.area = area.floor_names[floor_.value_or(0)];
        }
        project = still_picture(std::move(project), content, time);
    }

    std::optional<int> floor_;
    std::optional<int> time_;
    std::optional<std::string> sprite_;
    std::optional<Sound> sound_;
};

}  // namespace

std::unique_ptr<cli::RenderExtension> make_render_extension() {
    return std::make_unique<WorldRenderExtension>();
}

}  // namespace tw::world
