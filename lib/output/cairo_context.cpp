#include "output/cairo_context.hpp"

#include <array>
#include <numbers>

#include "core/error.hpp"
#include "output/svg_picture.hpp"

namespace tw {
namespace {

// Beyond this, cairo's fixed-point coordinates wrap round without a word.
constexpr double kMaxDeviceCoordinate = 1 << 22;

// The pixels stay the caller's. `stride` is in pixels.
Surface surface_over(Pixel* pixels, int width, int height, int stride) {
    return Surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels),
                                                       CAIRO_FORMAT_ARGB32, width, height,
                                                       stride * static_cast<int>(sizeof(Pixel))));
}

}  // namespace

void check_reach(const Box& box) {
    for (const Point corner : {box.low, box.high}) {
        if (std::max(std::abs(corner.x), std::abs(corner.y)) > kMaxDeviceCoordinate) {
            fail("the board is magnified too much to draw; use a wider viewport or a smaller size");
        }
    }
}

void check_status(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        fail("cannot draw: {}", cairo_status_to_string(status));
    }
}

cairo_status_t append_bytes(void* target, const unsigned char* bytes, unsigned length) noexcept {
    try {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), length);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::exception&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

void draw_on(const PixelWindow& window, const std::function<void(CairoContext&)>& paint) {
    const Rect& box = window.box;
    for (int left = box.low.x; left <= box.high.x; left += kWidestSurface) {
        const PixelWindow part =
            window.part(box & Rect::at({left, box.low.y}, kWidestSurface, box.height()));
        const Surface surface =
            surface_over(part.first, part.box.width(), part.box.height(), part.stride);
        CairoContext context(surface.get());
        context.within({1, pixel_corner(part.box.low) * -1}, [&] { paint(context); });
        context.check();
        cairo_surface_flush(surface.get());
    }
}

void CairoContext::add(const Path& path) {
    Box box = bounds_of(path.points);
    cairo_user_to_device(get(), &box.low.x, &box.low.y);
    cairo_user_to_device(get(), &box.high.x, &box.high.y);
    check_reach(box);
    path.for_each([this](Path::Verb verb, std::span<const Point> at) {
        switch (verb) {
            case Path::Verb::Move:
                return cairo_move_to(get(), at[0].x, at[0].y);
            case Path::Verb::Line:
                return cairo_line_to(get(), at[0].x, at[0].y);
            case Path::Verb::Curve:
                return cairo_curve_to(get(), at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
            case Path::Verb::Close:
                return cairo_close_path(get());
        }
    });
}

Path CairoContext::take_path() {
    const CPtr<cairo_path_t, cairo_path_destroy> copy(cairo_copy_path(get()));
    check_status(copy->status);
    cairo_new_path(get());
    Path path;
    for (int index = 0; index < copy->num_data; index += copy->data[index].header.length) {
        const cairo_path_data_t* step = &copy->data[index];
        const auto at = [step](int number) {
            return Point{step[number].point.x, step[number].point.y};
        };
        if (step->header.type == CAIRO_PATH_MOVE_TO) {
            path.move_to(at(1));
        } else if (step->header.type == CAIRO_PATH_LINE_TO) {
            path.line_to(at(1));
        } else if (step->header.type == CAIRO_PATH_CURVE_TO) {
            path.curve_to(at(1), at(2), at(3));
        } else {
            path.close();
        }
    }
    return path;
}

void CairoContext::clip(const Path& path) {
    add(path);
    cairo_clip(get());
}

void CairoContext::set_color(Color color) {
    constexpr double kFull = Color::kFull;
    cairo_set_source_rgba(get(), color.red / kFull, color.green / kFull, color.blue / kFull,
                          color.alpha / kFull);
}

void CairoContext::draw(const Shape& shape) {
    add(shape.path);
    if (shape.fill) {
        set_color(*shape.fill);
        cairo_fill_preserve(get());
    }
    if (const std::optional<Stroke>& stroke = shape.stroke) {
        const std::array dashes = {stroke->dash, stroke->gap};
        const bool round = stroke->cap == Stroke::Cap::Round;
        set_color(stroke->color);
        cairo_set_line_width(get(), stroke->width);
        cairo_set_line_join(get(), CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(get(), round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo_set_dash(get(), dashes.data(), stroke->dash > 0 ? 2 : 0, 0);
        cairo_stroke_preserve(get());
    }
    cairo_new_path(get());
}

void CairoContext::turn(double degrees) {
    constexpr double kHalfTurn = 180;
    cairo_rotate(get(), degrees / kHalfTurn * std::numbers::pi);
}

void CairoContext::draw(const Picture& picture) {
    const Bitmap& bitmap = *picture.bitmap;
    within({}, [&] {
        turn(picture.angle);
        cairo_translate(get(), picture.box.low.x, picture.box.low.y);
        cairo_scale(get(), picture.box.width() / bitmap.width,
                    picture.box.height() / bitmap.height);
        if (!bitmap.svg.empty()) {
            clip(Path().rectangle(bitmap.box()));
            draw_svg(get(), bitmap);
            return;
        }
        // Cairo only reads a source, but has no way to take constant pixels.
        const Surface source = surface_over(const_cast<Pixel*>(bitmap.pixels.data()), bitmap.width,
                                            bitmap.height, bitmap.width);
        cairo_set_source_surface(get(), source.get(), 0, 0);
        // Otherwise the edges would fade out.
        cairo_pattern_set_extend(cairo_get_source(get()), CAIRO_EXTEND_PAD);
        Point dot{1, 0};
        cairo_user_to_device_distance(get(), &dot.x, &dot.y);
        if (picture.is_pixel_art && length(dot) >= 1) {
            cairo_pattern_set_filter(cairo_get_source(get()), CAIRO_FILTER_NEAREST);
        }
        cairo_rectangle(get(), 0, 0, bitmap.width, bitmap.height);
        cairo_fill(get());
    });
}

void CairoContext::draw(const Stamp& stamp) {
    const Drawing& drawing = *stamp.drawing;
    within(stamp.placement, [&] {
        if (drawing.clip) {
            clip(*drawing.clip);
        }
        if (drawing.picture) {
            draw(*drawing.picture);
        }
        for (const Shape& shape : drawing.shapes) {
            draw(shape);
        }
        for (const Stamp& part : drawing.parts) {
            draw(part);
        }
    });
}

}  // namespace tw
