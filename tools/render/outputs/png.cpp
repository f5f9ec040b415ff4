// PNG, for still pictures of any size.

#include "output/png_writer.hpp"
#include "render/flags.hpp"

namespace tw::cli {

OutputFormat png_output() {
    const auto write = [](Scene scene, const Canvas& canvas, const RenderJob& job) {
        // A larger picture goes straight to its file when its turn comes, and is never held whole.
        constexpr double kMaxBufferedPixels = 8e6;
        const DrawingFlags& flags = job.flags.drawing;
        if (canvas.size.x * canvas.size.y > kMaxBufferedPixels) {
            return DocumentWriter([kept = std::move(scene), canvas, label = job.label, flags](
                                      Output& output, const DocumentLabel& /*usual*/) {
                output.write(label, [&](const File& file) {
                    write_png(kept, canvas, {flags.font, general_warn(flags.streams)},
                              flags.streams.jobs, [&](std::string_view part) { file.write(part); });
                });
            });
        }
        // The first picture may be the only one. After it, each core has a picture of its own.
        const int jobs = job.label.number == 1 ? flags.streams.jobs : 1;
        std::string png;
        write_png(scene, canvas, {flags.font, job.warn}, jobs,
                  [&](std::string_view part) { png += part; });
        return buffered_file(job.label, std::move(png));
    };
    return {.name = "png", .write_picture = write};
}

}  // namespace tw::cli
