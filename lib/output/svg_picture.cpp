#include "output/svg_picture.hpp"

#include <librsvg/rsvg.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "output/lazy_library.hpp"

namespace tw {

void draw_svg(cairo_t* context, const Bitmap& bitmap) {
    auto* const parse = TILEWRIGHT_LAZY("librsvg-2.so.2", rsvg_handle_new_from_data);
    auto* const render = TILEWRIGHT_LAZY("librsvg-2.so.2", rsvg_handle_render_document);

    // A handle that is made from bytes has no base address, and so loads nothing but data: URLs.
    GError* error = nullptr;
    const CPtr<RsvgHandle, g_object_unref> handle(
        parse(reinterpret_cast<const guint8*>(bitmap.svg.data()), bitmap.svg.size(), &error));
    const RsvgRectangle viewport{0, 0, bitmap.box().width(), bitmap.box().height()};
    if (!handle || render(handle.get(), context, &viewport, &error) == FALSE) {
        const CPtr<GError, g_error_free> owner(error);
        fail("the SVG picture of {} cannot be drawn: {}", bitmap.owner,
             printable(trim(error != nullptr ? error->message : "it is damaged")));
    }
}

}  // namespace tw
