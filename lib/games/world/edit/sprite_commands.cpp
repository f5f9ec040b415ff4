// The tools of the command `sprite`.

#include <algorithm>

#include "games/world/edit/world_bench.hpp"
#include "io/file.hpp"

namespace tw::world {
namespace {

// One use of a tool.
struct Easel {
    Sprite& sprite;
    int frame_index;
    const Step& step;
    std::span<const std::string> words;  // Those after the tool's name.

    Sprite::Frame& frame() const { return sprite.frames[frame_index]; }

    int pixel(std::string_view text) const {
        const Place at = parse_place(text);
        const int x = cell_of(at.x);
        const int y = cell_of(at.y);
        if (x < 0 || x >= sprite.size.width || y < 0 || y >= sprite.size.height) {
            fail("{} is outside the sprite, which is {} by {}", place_text(at), sprite.size.width,
                 sprite.size.height);
        }
        return y * sprite.size.width + x;
    }

    void put(Color color, std::span<const std::string> places) const {
        for (const std::string& place : places) {
            frame()[pixel(place)] = color;
        }
    }
};

void new_sprite(const Easel& easel) {
    easel.sprite = easel.words.empty()
                       ? Sprite::blank()
                       : Sprite::blank(parse_extent(easel.words[0], kMaxSpriteSide));
}

void import_sprite(const Easel& easel) {
    const std::string path = easel.step.file(easel.words[0]);
    const std::string bytes = read_file(path);
    const int frames = easel.step.statement.integer_setting("frames", 1, kMaxSpriteFrames, 1);
    easel.sprite = at_place(path, [&] { return Sprite::from_sheet(decode_image(bytes), frames); });
}

void fill_sprite(const Easel& easel) {
    const Color paint = parse_tint(easel.words[0]);
    Sprite::Frame& frame = easel.frame();
    const int width = easel.sprite.size.width;
    std::vector<int> open = {easel.pixel(easel.words[1])};
    const Color old = frame[open.front()];
    while (!open.empty() && old != paint) {
        const int pixel = open.back();
        open.pop_back();
        if (pixel >= 0 && pixel < std::ssize(frame) && frame[pixel] == old) {
            frame[pixel] = paint;
            const int x = pixel % width;
            open.insert(open.end(), {pixel - width, pixel + width, x > 0 ? pixel - 1 : pixel,
                                     x + 1 < width ? pixel + 1 : pixel});
        }
    }
}

void mirror_sprite(const Easel& easel) {
    constexpr NameTable<bool, 2> kTurnsOver = {{{"horizontal", false}, {"vertical", true}}};
    Sprite::Frame& frame = easel.frame();
    if (require_named(kTurnsOver, easel.words[0], "mirror").value) {
        std::ranges::reverse(frame);
    }
    for (auto row = frame.begin(); row != frame.end(); row += easel.sprite.size.width) {
        std::reverse(row, row + easel.sprite.size.width);
    }
}

void add_sprite_frame(const Easel& easel) {
    if (easel.sprite.frames.size() == kMaxSpriteFrames) {
        fail("a sprite is limited to {} frames", kMaxSpriteFrames);
    }
    easel.sprite.frames.push_back(Sprite::Frame(easel.frame()));
}

void remove_sprite_frame(const Easel& easel) {
    if (easel.sprite.frames.size() == 1) {
        fail("a sprite needs one frame; use clear to empty it");
    }
    easel.sprite.frames.erase(easel.sprite.frames.begin() + easel.frame_index);
}

struct SpriteTool {
    std::string_view name;
    Syntax syntax;
    void (*use)(const Easel& easel);
};

constexpr std::array<SpriteTool, 9> kSpriteTools = {{
    {"new", {"[WIDTHxHEIGHT]", 0, 1}, new_sprite},
    {"import", {"FILE [frames=N]", 1, 1}, import_sprite},
    {"paint",
     {"COLOR X,Y... [frame=N]", 2, Syntax::kAny},
     [](const Easel& easel) { easel.put(parse_tint(easel.words[0]), easel.words.subspan(1)); }},
    {"fill", {"COLOR X,Y [frame=N]", 2, 2}, fill_sprite},
    {"erase",
     {"X,Y... [frame=N]", 1, Syntax::kAny},
     [](const Easel& easel) { easel.put(kNoPaint, easel.words); }},
    {"clear",
     {"[frame=N]", 0, 0},
     [](const Easel& easel) { std::ranges::fill(easel.frame(), kNoPaint); }},
    {"mirror", {"horizontal|vertical [frame=N]", 1, 1}, mirror_sprite},
    {"add-frame", {"[frame=N]", 0, 0}, add_sprite_frame},
    {"remove-frame", {"[frame=N]", 0, 0}, remove_sprite_frame},
}};

}  // namespace

void edit_sprite(WorldBench& bench, const Step& step) {
    Sprite& sprite = bench.world.adopt(step.word(0)).sprite;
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
