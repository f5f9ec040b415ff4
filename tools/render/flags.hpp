// The flags of `render`, and those that it shares with `print`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/map_adapter.hpp"
#include "cli/render_extension.hpp"
#include "cli/streams.hpp"
#include "output/canvas.hpp"
#include "render/outputs.hpp"
#include "scene/project_view.hpp"

namespace tw::cli {

// Both drawing tools take these.
struct DrawingFlags {
    StreamFlags streams;
    std::optional<std::string> area;
    std::string font;
    MapAdapters adapters;

    std::optional<std::string> numbering;
    bool secrets = false;

    // Gives the project the numbering that the flags ask for, if any.
    void renumber(Project& project) const;

    // Lets the adapters change the map. Secrets go first, or they could end up in its artwork.
    void adapt(Input& input) const;
};

// Adds the flags that say what to read and where to write, under their heading.
void add_drawing_stream_flags(Command& command, DrawingFlags& flags);

// Adds --numbering and --secrets under the current heading, and then the adapters' flags.
void add_drawing_content_flags(Command& command, DrawingFlags& flags);

// These are kept as they were given, because their defaults depend on what is drawn.
struct GivenFlags {
    std::optional<bool> grid;
    bool has_background = false;
};

constexpr double kDefaultMargin = 0.25;  // In tile sizes.

struct RenderFlags {
    DrawingFlags drawing;
    OutputFormat format;  // It has no name until it is given or resolved.
    PictureSize size;
    std::optional<double> tile_mm;
    std::optional<double> margin;
    double bleed_mm = 0;
    std::optional<Color> background = kWhite;
    GivenFlags given;
    ViewOptions view;
    bool tile_ids = false;
    bool diff = false;
    std::string changes;  // Where the list of a difference goes.
    bool contact_sheet = false;
    std::optional<int> columns;
    std::vector<std::shared_ptr<RenderExtension>> extensions;
    std::optional<StandaloneFile> standalone_file;  // If an extension's flags ask for one.

    // For a replay.
    std::optional<std::int64_t> tick;
    std::optional<std::int64_t> first_tick;
    std::optional<double> speed;
    std::optional<int> strip;
    bool notes = true;

    Box with_margin(const Box& bounds) const {
        return bounds.widened(margin.value_or(bleed_mm > 0 ? 0 : kDefaultMargin));
    }

    // Returns the canvas for a scene with these bounds.
    Canvas canvas(const Box& bounds) const {
        Canvas result = canvas_for(with_margin(bounds), size);
        result.background = background;
        return result;
    }

    bool needs_a_replay() const { return tick || strip || format.moves(); }
};

// Returns the output formats, followed by those of the extensions' standalone files.
std::vector<OutputFormat> offered_formats(const RenderFlags& flags);

void add_render_flags(Command& command, RenderFlags& flags);

// Refuses flags that do not go together, and works out those that follow from others.
RenderFlags resolve_flags(RenderFlags flags);

// Unless flags say otherwise, a map with artwork is drawn as Tiled draws it, and pixel art small.
RenderFlags with_project_defaults(const Project& project, RenderFlags flags);

}  // namespace tw::cli
