// The file formats that `render` writes. Each has a file in the folder `outputs` and a row in
// outputs.cpp. The rest of the tool asks a format what it can do, and never which it is.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "cli/streams.hpp"
#include "output/canvas.hpp"

namespace tw::cli {

struct RenderFlags;

// What the writer of one file is given besides its subject.
struct RenderJob {
    const RenderFlags& flags;
    DocumentLabel label;
    Warn warn;
};

// One or more frames with the same bounds. Delays are in hundredths of a second.
struct Animation {
    using SceneMaker = std::function<Scene(const Warn& warn)>;

    int frame_count = 0;
    // Is called on one thread at a time, never going back. Its result may be run on any thread.
    std::function<SceneMaker(int index)> frame;
    int delay = 0;
    int last_delay = 0;
};

// A format has one of the three writers. That of an extension's standalone file has only a name.
struct OutputFormat {
    std::string_view name;  // Also the ending of its files.
    Content content = Content::Binary;
    DocumentWriter (*write_picture)(Scene scene, const Canvas& canvas, const RenderJob&) = nullptr;
    std::string (*write_animation)(const Animation& animation, const RenderJob&) = nullptr;
    std::string (*write_viewer)(const Recording& recording, const RenderJob&) = nullptr;
    // If not null, this throws a UsageError for flags that the format cannot obey.
    void (*check_flags)(const RenderFlags& flags) = nullptr;
    bool has_tile_ids = false;

    bool moves() const { return write_animation != nullptr || write_viewer != nullptr; }
};

OutputFormat png_output();
OutputFormat svg_output();
OutputFormat pdf_output();
OutputFormat gif_output();
OutputFormat html_output();

// All of those. The first is the default.
std::span<const OutputFormat> output_formats();

// Writes a file that is complete in memory.
DocumentWriter buffered_file(DocumentLabel label, std::string bytes);

// Warns about a picture that belongs to no one input, or is drawn after that was reported on.
Warn general_warn(const StreamFlags& streams);

}  // namespace tw::cli
