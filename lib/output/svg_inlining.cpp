#include "output/svg_inlining.hpp"

#include <cairo-svg.h>

#include "core/text.hpp"
#include "output/cairo_context.hpp"

namespace tw::svg {
namespace {

std::string redrawn(const Bitmap& bitmap) {
    std::string file;
    const Surface surface(
        cairo_svg_surface_create_for_stream(append_bytes, &file, bitmap.width, bitmap.height));
    CairoContext context(surface.get());
    context.draw(Picture{std::make_shared<Bitmap>(bitmap), bitmap.box()});
    context.check();
    cairo_surface_finish(surface.get());
    check_status(cairo_surface_status(surface.get()));
    return file;
}

}  // namespace

std::string inlined(const Bitmap& bitmap, Ids& ids) {
    constexpr std::array<std::string_view, 3> kBeforeIds = {" id=\"", "href=\"#", "url(#"};
    const std::string file = redrawn(bitmap);
    const std::size_t start = file.find('>', file.find("<svg")) + 1;
    std::string_view rest = std::string_view(file).substr(start, file.rfind("</svg>") - start);

    // Cairo's ids would be the same in every picture, and some differ from run to run.
    std::map<std::string_view, std::string> renamed;
    std::string elements;
    while (!rest.empty()) {
        elements += rest.front();
        rest.remove_prefix(1);
        if (std::ranges::any_of(kBeforeIds, [&](auto text) { return elements.ends_with(text); })) {
            const std::string_view id = rest.substr(0, rest.find_first_of("\")"));
            std::string& name = renamed[id];
            name = name.empty() ? ids.claim("part") : name;
            elements += name;
            rest.remove_prefix(id.size());
        }
    }
    return elements;
}

}  // namespace tw::svg
