// PDF, for a still picture on one page of its own size.

#include "output/pdf_writer.hpp"
#include "render/flags.hpp"

namespace tw::cli {

OutputFormat pdf_output() {
    const auto write = [](Scene scene, const Canvas& canvas, const RenderJob& job) {
        const DrawOptions options{job.flags.drawing.font, job.warn};
        const PdfPage page{std::move(scene), canvas};
        return buffered_file(job.label, pdf_file({&page, 1}, options, job.label.name));
    };
    return {.name = "pdf", .write_picture = write};
}

}  // namespace tw::cli
