#include "output/svg_picture.hpp"

#include <dlfcn.h>
#include <librsvg/rsvg.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

template <typename Function>
Function* rsvg_function(const char* name) {
    void* library = ::dlopen("librsvg-2.so.2", RTLD_LAZY);
    void* function = library != nullptr ? ::dlsym(library, name) : nullptr;
    if (function == nullptr) {
        fail("cannot draw an SVG picture without librsvg: {}", ::dlerror());
    }
    return reinterpret_cast<Function*>(function);
}

}  // namespace

void draw_svg(cairo_t* context, const Bitmap& bitmap) {
    static auto* const parse =
        rsvg_function<decltype(rsvg_handle_new_from_data)>("rsvg_handle_new_from_data");
    static auto* const render =
        rsvg_function<decltype(rsvg_handle_render_document)>("rsvg_handle_render_document");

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
