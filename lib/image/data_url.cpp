#include "image/data_url.hpp"

#include "core/base64.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "image/image.hpp"
#include "image/svg_file.hpp"

namespace tw {

bool is_data_url(std::string_view url) {
    constexpr std::string_view kScheme = "data:";
    return equal_ignoring_case(url.substr(0, kScheme.size()), kScheme);
}

std::string make_data_url(std::string_view bytes) {
    if (is_svg(bytes)) {
        return "data:image/svg+xml;base64," + encode_base64(bytes);
    }
    const std::string_view type = image_format(bytes) == ImageFormat::Png ? "png" : "jpeg";
    return fmt::format("data:image/{};base64,{}", type, encode_base64(bytes));
}

std::string read_data_url(std::string_view url) {
    const std::size_t comma = url.find(',');
    if (!is_data_url(url) || comma == std::string_view::npos ||
        !to_lower(url.substr(0, comma)).ends_with(";base64")) {
        fail("{} is not a base64 data: URL; write data:image/png;base64,...", quote(url));
    }
    return decode_base64(url.substr(comma + 1));
}

}  // namespace tw
