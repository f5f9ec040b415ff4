// Cairo, with owners for its objects and our shapes in its terms. Only lib/output includes this.
#pragma once

#include <memory>

#include <cairo.h>

#include "scene/scene.hpp"

namespace tw {

// A unique_ptr that frees with a C function.
template <auto Free>
struct Freeing {
    void operator()(auto* object) const { Free(object); }
};

template <typename Object, auto Free>
using Owned = std::unique_ptr<Object, Freeing<Free>>;

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

// Cairo reports failure through a status, never through a null pointer.
void check_status(cairo_status_t status);

// Draws on, or reads, pixels that belong to the caller. `stride` is in pixels.
Surface surface_over(Pixel* pixels, int width, int height, int stride);

class CairoContext {
public:
    explicit CairoContext(cairo_surface_t* target) : context_(cairo_create(target)) {}

    cairo_t* get() const { return context_.get(); }
    void check() const { check_status(cairo_status(get())); }

    // Runs `work` under a further transform, and then undoes it and any clip.
    template <typename Work>
    void within(const Transform& transform, Work work) {
        cairo_save(get());
        cairo_translate(get(), transform.offset.x, transform.offset.y);
        cairo_scale(get(), transform.scale, transform.scale);
        work();
        cairo_restore(get());
    }

    void clip(const Path& path);
    void set_color(Color color);
    void draw(const Shape& shape);
    void draw(const Stamp& stamp);
    void draw(const Picture& picture);

    // The path that has been put together, which is then dropped.
    Path take_path();

private:
    void add(const Path& path);

    Owned<cairo_t, cairo_destroy> context_;
};

}  // namespace tw
