// The flags of `render`, and those that it shares with `print`.
#pragma once

#include <optional>
#include <string>

#include "cli/streams.hpp"
#include "games/world/model/presets.hpp"
#include "output/canvas.hpp"
#include "scene/project_view.hpp"

namespace tw::cli {

// What both drawing tools take.
struct DrawingFlags {
    Streams streams;
    std::optional<std::string> area;
    std::string font;
};

void add_drawing_flags(Command& command, DrawingFlags& flags);

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif, Html, Wav };
constexpr NameTable<PictureFormat, 6> kPictureFormats = {{{"png", PictureFormat::Png},
                                                          {"svg", PictureFormat::Svg},
                                                          {"pdf", PictureFormat::Pdf},
                                                          {"gif", PictureFormat::Gif},
                                                          {"html", PictureFormat::Html},
                                                          {"wav", PictureFormat::Wav}}};

struct WorldFlags {
    std::optional<int> floor;
    std::optional<int> time;
    std::optional<std::string> sprite;
    std::optional<world::Sound> sound;
};

// As they were given. Their defaults depend on what is drawn.
struct SurroundFlags {
    std::optional<bool> grid;
    bool has_background = false;
};

struct RenderFlags {
    DrawingFlags drawing;
    std::optional<PictureFormat> format;
    PictureSize size;
    std::optional<double> tile_mm;
    std::optional<double> margin;
    std::optional<Color> background = kWhite;
    SurroundFlags given;
    ViewOptions view;
    bool tile_ids = false;
    bool diff = false;
    bool contact_sheet = false;
    std::optional<int> columns;
    WorldFlags world;

    // For a replay.
    std::optional<std::int64_t> tick;
    std::optional<std::int64_t> first_tick;
    std::optional<double> speed;
    std::optional<int> strip;

    Box with_margin(const Box& bounds) const {
        constexpr double kUsualMargin = 0.25;
        return bounds.widened(margin.value_or(kUsualMargin));
    }

    bool needs_a_replay() const {
        return tick || strip || format == PictureFormat::Gif || format == PictureFormat::Html;
    }
};

void add_render_flags(Command& command, RenderFlags& flags);

// Refuses flags that do not go together, and works out those that follow from others.
RenderFlags settled(RenderFlags flags);

// Unless flags say otherwise, a map with artwork is drawn as Tiled draws it, and pixel art small.
RenderFlags suited_to(const Project& project, RenderFlags flags);

}  // namespace tw::cli
