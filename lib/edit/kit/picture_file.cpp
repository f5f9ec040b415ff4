#include "edit/kit/picture_file.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "image/data_url.hpp"
#include "image/image.hpp"
#include "image/svg_file.hpp"
#include "io/text_source.hpp"

namespace tw {
namespace {

bool names_svg_file(std::string_view name) {
    return to_lower(name).ends_with(".svg") || to_lower(name).ends_with(".svgz");
}

// The text is UTF-8 by now, whatever its declaration says.
std::string without_utf16_declaration(std::string_view text) {
    const std::size_t end = text.starts_with("<?xml") ? text.find("?>") : std::string_view::npos;
    const bool is_wrong = end != std::string_view::npos &&
                          to_lower(text.substr(0, end)).find("utf-16") != std::string::npos;
    return std::string(is_wrong ? trim(text.substr(end + 2)) : text);
}

}  // namespace

bool names_picture_file(std::string_view name) {
    return names_svg_file(name) ||
           std::ranges::any_of(std::array{".png", ".jpg", ".jpeg"}, [&](const char* ending) {
               return to_lower(name).ends_with(ending);
           });
}

std::string read_picture_file(const std::string& path) {
    const std::string bytes =
        names_svg_file(path) ? without_utf16_declaration(trim(read_text(path))) : read_file(path);
    if (names_svg_file(path) && !is_svg(bytes)) {
        fail("{}: this is not an SVG file", path);
    }
    if (!is_svg(bytes)) {
        at_place(path, [&] { decode_image(bytes); });
    }
    return make_data_url(bytes);
}

}  // namespace tw
