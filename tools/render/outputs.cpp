#include "render/outputs.hpp"

#include <array>

#include "cli/console.hpp"

// One row for each format: the function that its file defines. Help lists them in this order.
// clang-format off
#define TILEWRIGHT_OUTPUTS(ROW) \
    ROW(png_output) \
    ROW(svg_output) \
    ROW(pdf_output) \
    ROW(gif_output) \
    ROW(html_output)

#define TILEWRIGHT_DECLARE_OUTPUT(name) OutputFormat name();
#define TILEWRIGHT_MAKE_OUTPUT(name) name(),
// clang-format on

namespace tw::cli {

TILEWRIGHT_OUTPUTS(TILEWRIGHT_DECLARE_OUTPUT)

std::span<const OutputFormat> output_formats() {
    static const std::array formats = {TILEWRIGHT_OUTPUTS(TILEWRIGHT_MAKE_OUTPUT)};
    return formats;
}

DocumentWriter buffered_file(DocumentLabel label, std::string bytes) {
    return [own = std::move(label), file = std::move(bytes)](
               Output& output, const DocumentLabel& /*usual*/) { output.write(own, file); };
}

Warn general_warn(const StreamFlags& streams) {
    return streams.strict ? fail_strictly : report_warning;
}

}  // namespace tw::cli
