#include "render/outputs.hpp"

#include <array>

#include "cli/console.hpp"

namespace tw::cli {

std::span<const OutputFormat> output_formats() {
    static const std::array formats = {png_output(), svg_output(), pdf_output(), gif_output(),
                                       html_output()};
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
