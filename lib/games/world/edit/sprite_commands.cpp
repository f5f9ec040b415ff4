// The tools of the command `sprite`.

#include <algorithm>

#include "games/world/edit/world_draft.hpp"
#include "grid/distances.hpp"
#include "io/file.hpp"

namespace tw::world {
namespace {

// The arguments of one use of a tool.
struct SpriteEdit {
    Sprite& sprite;
    int frame_index;
    const Step& step;
    std::span<const std::string> words;  // Those after the tool's name.

    Sprite::Frame& frame() const { return sprite.frames[frame_index]; }

    Color& color_at(Coord pixel) const { return frame()[sprite.size.bounds().index(pixel)]; }

    Coord parse_pixel(std::string_view text) const {
        const Position at = parse_position(text);
        if (!sprite.size.bounds().contains(at.cell())) {
            fail("{} is outside the sprite, which is {} by {}", position_text(at),
                 sprite.size.width, sprite.size.height);
        }
        return at.cell();
    }

    void put(Color color, std::span<const std::string> places) const {
        for (const std::string& place : places) {
            color_at(parse_pixel(place)) = color;
        }
    }
};

void new_sprite(const SpriteEdit& edit) {
    edit.sprite = edit.words.empty()
                      ? Sprite::blank()
                      : Sprite::blank(parse_dimensions(edit.words[0], kMaxSpriteSide));
}

void import_sprite(const SpriteEdit& edit) {
    const std::string path = edit.step.file(edit.words[0]);
    const std::string bytes = read_file(path);
    const int frames = edit.step.statement.integer_setting("frames", 1, kMaxSpriteFrames, 1);
    edit.sprite = at_place(path, [&] { return Sprite::from_sheet(decode_image(bytes), frames); });
}

void fill_sprite(const SpriteEdit& edit) {
    const Color paint = parse_tint(edit.words[0]);
    const Coord start = edit.parse_pixel(edit.words[1]);
    const Color old = std::exchange(edit.color_at(start), paint);
    breadth_first(std::vector{start}, [&](Coord pixel, const auto& reach) {
        for (const Coord offset : kSideOffsets) {
            const Coord next = pixel + offset;
            if (old != paint && edit.sprite.size.bounds().contains(next) &&
                edit.color_at(next) == old) {
                edit.color_at(next) = paint;
                reach(next);
            }
        }
    });
}

void mirror_sprite(const SpriteEdit& edit) {
    constexpr NameTable<bool, 2> kTurnsOver = {{{"horizontal", false}, {"vertical", true}}};
    Sprite::Frame& frame = edit.frame();
    if (require_named(kTurnsOver, edit.words[0], "mirror").value) {
        std::ranges::reverse(frame);
    }
    for (auto row = frame.begin(); row != frame.end(); row += edit.sprite.size.width) {
        std::reverse(row, row + edit.sprite.size.width);
    }
}

void add_sprite_frame(const SpriteEdit& edit) {
    if (edit.sprite.frames.size() == kMaxSpriteFrames) {
        fail("a sprite is limited to {} frames", kMaxSpriteFrames);
    }
    edit.sprite.frames.push_back(Sprite::Frame(edit.frame()));
}

void remove_sprite_frame(const SpriteEdit& edit) {
    if (edit.sprite.frames.size() == 1) {
        fail("a sprite needs one frame; use clear to empty it");
    }
    edit.sprite.frames.erase(edit.sprite.frames.begin() + edit.frame_index);
}

struct SpriteTool {
    std::string_view name;
    Syntax syntax;
    void (*use)(const SpriteEdit& edit);
};

constexpr std::array<SpriteTool, 9> kSpriteTools = {{
    {"new", {"[WIDTHxHEIGHT]", 0, 1}, new_sprite},
    {"import", {"FILE [frames=N]", 1, 1}, import_sprite},
    {"paint",
     {"COLOR X,Y... [frame=N]", 2, Syntax::kAny},
     [](const SpriteEdit& edit) { edit.put(parse_tint(edit.words[0]), edit.words.subspan(1)); }},
    {"fill", {"COLOR X,Y [frame=N]", 2, 2}, fill_sprite},
    {"erase",
     {"X,Y... [frame=N]", 1, Syntax::kAny},
     [](const SpriteEdit& edit) { edit.put(kClearPixel, edit.words); }},
    {"clear",
     {"[frame=N]", 0, 0},
     [](const SpriteEdit& edit) { std::ranges::fill(edit.frame(), kClearPixel); }},
    {"mirror", {"horizontal|vertical [frame=N]", 1, 1}, mirror_sprite},
    {"add-frame", {"[frame=N]", 0, 0}, add_sprite_frame},
    {"remove-frame", {"[frame=N]", 0, 0}, remove_sprite_frame},
}};

}  // namespace

void edit_sprite(WorldDraft& draft, const Step& step) {
    Sprite& sprite = draft.world.adopt_item(step.word(0)).sprite;
    const SpriteTool& tool = require_named(kSpriteTools, step.word(1), "sprite tool");
    const std::span<const std::string> words = step.words_from(2);
    tool.syntax.check({"",
                       fmt::format("sprite ITEM {}", tool.name),
                       {words.begin(), words.end()},
                       step.statement.settings});
    const int last = static_cast<int>(sprite.frames.size());
    tool.use({sprite, step.statement.integer_setting("frame", 1, last, last) - 1, step, words});
}

}  // namespace tw::world
