// What a module adds to `render`: flags of its own, and what they do. An extension only builds
// scenes and files. Drawing is left to the tool, so a module needs no cairo.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "scene/project_view.hpp"

namespace tw::cli {

// What render's own flags ask for, as far as it may conflict with an extension's.
struct RenderRequest {
    std::string_view format;
    bool is_viewer = false;  // The format plays a whole replay in its own way.
    bool has_inputs = false;
    bool is_diff = false;
    bool picks_view = false;   // By --area, --diff, --contact-sheet, --tick or --strip.
    bool sets_timing = false;  // By --from-tick or --speed.
};

// A file that is made from the flags alone, with no input.
struct StandaloneFile {
    std::string name;
    std::string bytes;
};

// A short animation that is drawn in place of the map.
struct FrameSet {
    Scene sheet;                // All the frames side by side, for a still picture.
    std::vector<Scene> frames;  // There is at least one, and all have the same bounds.
    int frame_delay = 0;        // In hundredths of a second.
    double default_zoom = 1;    // Pixels to a unit of the scenes, unless a flag gives a size.
};

// Once the flags are parsed, the const functions may be called on many threads at once.
class RenderExtension {
public:
    virtual ~RenderExtension() = default;

    virtual void add_flags(Command& command) = 0;
    // Throws a UsageError if its flags do not go together, or not with `request`.
    virtual void check_flags(const RenderRequest& /*request*/) const {}
    // Whether its flags choose a part of the map, as --area does.
    virtual bool crops_view() const { return false; }

    // The format of its standalone files, as --format names it. It is empty if it makes none.
    virtual std::string_view file_format() const { return {}; }
    // These two return nothing unless its flags ask for it.
    virtual std::optional<StandaloneFile> standalone_file() const { return {}; }
    virtual std::optional<FrameSet> frame_set(const Project& /*project*/) const { return {}; }

    // Is called on every project before it is drawn, whichever module's it is, except by --diff.
    virtual void prepare(Project& /*project*/, ViewOptions& /*view*/) const {}
};

}  // namespace tw::cli
