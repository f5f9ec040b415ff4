// Cairo, with owners for its objects and our shapes in its terms. Only lib/output includes this.
#pragma once

#include <functional>
#include <memory>

#include <cairo.h>

#include "scene/pixel_window.hpp"
#include "scene/scene.hpp"

namespace tw {

// CPtr is a unique_ptr that frees with a C function.
template <auto Free>
struct CDeleter {
    void operator()(auto* object) const { Free(object); }
};

template <typename Object, auto Free>
using CPtr = std::unique_ptr<Object, CDeleter<Free>>;

using Surface = CPtr<cairo_surface_t, cairo_surface_destroy>;

constexpr int kWidestSurface = 32'000;

// Fails if a box, in pixels or points, reaches too far for cairo and for readers of PDF.
void check_reach(const Box& box);

// Cairo reports failure through a status, never through a null pointer.
void check_status(cairo_status_t status);

// Lets a surface write its file to the std::string that `target` points to.
cairo_status_t append_bytes(void* target, const unsigned char* bytes, unsigned length) noexcept;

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

    void turn(double degrees);
    void clip(const Path& path);
    void set_color(Color color);
    void draw(const Shape& shape);
    void draw(const Stamp& stamp);
    void draw(const Picture& picture);

    // Returns the current path and clears it.
    Path take_path();

private:
    void add(const Path& path);

    CPtr<cairo_t, cairo_destroy> context_;
};

// Calls paint(context) to draw on the window, in the coordinates of the whole picture. A window
// that is too wide for cairo takes several calls.
void draw_on(const PixelWindow& window, const std::function<void(CairoContext&)>& paint);

}  // namespace tw
