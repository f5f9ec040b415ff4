// The flags of `render`, and those that it shares with `print`.
#pragma once

#include <optional>
#include <string>

#include "cli/streams.hpp"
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

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif, Html };

// As they were given. Their defaults depend on what is drawn.
struct SurroundFlags {
    std::optional<double> margin;
    std::optional<bool> grid;
    bool has_background = false;
};

struct RenderFlags {
    DrawingFlags drawing;
    std::optional<PictureFormat> format;
    PictureSize size;
    std::optional<double> tile_mm;
    double margin = 0.25;
    std::optional<Color> background = kWhite;
    SurroundFlags given;
    ViewOptions view;
    bool tile_ids = false;
    bool diff = false;
    bool contact_sheet = false;
    std::optional<int> columns;

    // For a replay.
    std::optional<std::int64_t> tick;
    std::optional<std::int64_t> first_tick;
    std::optional<double> speed;
    std::optional<int> strip;

    bool needs_a_replay() const {
        return tick || strip || format == PictureFormat::Gif || format == PictureFormat::Html;
    }
};

void add_render_flags(Command& command, RenderFlags& flags);

// Refuses flags that do not go together, and works out those that follow from others.
RenderFlags settled(RenderFlags flags);

// A map with artwork is drawn as Tiled draws it, unless flags say otherwise.
RenderFlags suited_to(const Project& project, RenderFlags flags);

}  // namespace tw::cli
