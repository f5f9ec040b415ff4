// What the writer of a format is given.
#pragma once

#include <functional>
#include <string>

#include "core/json_text.hpp"
#include "project/project.hpp"

namespace tw {

// A picture of a project, without grid lines.
struct Shot {
    Box window;  // In tile sizes.
    double tile_pixels = 1;
    bool shows_terrain = true;
    bool is_transparent = false;
};

// Gives a PNG file. Drawing needs cairo, which this part of the library does without.
using Painter = std::function<std::string(const Project&, const Shot&, const Warn&)>;

struct ExportJob {
    JsonStyle style = JsonStyle::Compact;
    Warn warn;

    // Takes the document, in one piece or many.
    std::function<void(std::string_view text)> write;

    // Takes a file that is to lie beside the document. Null if the document goes to no folder.
    std::function<void(const std::string& name, std::string bytes)> attach;

    Painter paint;
};

}  // namespace tw
