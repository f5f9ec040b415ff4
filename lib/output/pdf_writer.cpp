#include "output/pdf_writer.hpp"

#include <cassert>
#include <map>

#include <cairo-pdf.h>

#include "core/text.hpp"
#include "output/pdf_mending.hpp"
#include "output/typesetter.hpp"

namespace tw {
namespace {

constexpr double kPointsPerInch = 72;
constexpr double kLongestSide = 200 * kPointsPerInch;
constexpr double kHairlinePoints = 0.1;

// Cairo would write the time of day, and no two runs would give the same bytes.
constexpr const char* kCreationDate = "1970-01-01T00:00:00Z";

// Cairo rounds to 1/256 of a unit, so a drawing is recorded about this many units across.
constexpr double kRecordedSize = 200;

// Cairo 1.16 aborts on a form that is shrunk to almost nothing.
constexpr double kSmallestFormPoints = 1;

// A drawing that cairo will write once, as a form, however often it is painted.
struct FormXObject {
    Surface surface;
    Transform to_drawing;
    Box bounds;
};

FormXObject record_form(const SharedDrawing& drawing) {
    const Box bounds = bounds_of(*drawing);
    const double scale = kRecordedSize / std::sqrt(bounds.width() * bounds.height());
    const Transform placement{scale, Point{1, 1} - bounds.low * scale};
    const Point size = placement(bounds.high);
    const cairo_rectangle_t extents{0, 0, std::ceil(size.x) + 1, std::ceil(size.y) + 1};
    Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
    CairoContext context(surface.get());
    context.draw(Stamp{drawing, placement});
    context.check();
    return {std::move(surface), placement.inverse(), bounds};
}

Point size_in_points(const Canvas& canvas) {
    return canvas.size * (kPointsPerInch / canvas.dpi);
}

// In a PDF, y grows upwards.
std::string box_entry(std::string_view key, const std::optional<Box>& box, const Canvas& canvas) {
    if (!box) {
        return "";
    }
    const Box within = intersection(*box, {{}, canvas.size});
    const auto points = [&](double dots) {
        return format_decimal(dots * kPointsPerInch / canvas.dpi, 3);
    };
    return fmt::format("\n   /{} [ {} {} {} {} ]", key, points(within.low.x),
                       points(canvas.size.y - within.high.y), points(within.high.x),
                       points(canvas.size.y - within.low.y));
}

class PdfWriter {
public:
    PdfWriter(Point first_size, const DrawOptions& options, std::string_view title)
        : warn_(options.warn), typesetter_(options), size_(first_size) {
        // In later versions cairo may compress the dictionaries that finish() has to mend.
        cairo_pdf_surface_restrict_to_version(surface_.get(), CAIRO_PDF_VERSION_1_4);
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                       kCreationDate);
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Tilewright");
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                       printable(title).c_str());
    }

    void add_page(const Scene& scene, const Canvas& canvas) {
        const Point size = size_in_points(canvas);
        if (std::max(size.x, size.y) > kLongestSide) {
            warn_("a page is over 5,080 mm long, which some PDF readers refuse; ask for less");
        }
        // Resize only when needed, since cairo 1.16 clips a resized page to whole points.
        if (size != size_) {
            cairo_pdf_surface_set_size(surface_.get(), size.x, size.y);
            size_ = size;
        }
        const Box page{{}, size};
        if (canvas.background) {
            context_.draw(Shape{Path().rectangle(page), canvas.background});
        }
        draw(scene, Transform{kPointsPerInch / canvas.dpi} * canvas.placement, {page, 1});
        cairo_show_page(context_.get());
        context_.check();
    }

    std::string finish() {
        cairo_surface_finish(surface_.get());
        check_status(cairo_surface_status(surface_.get()));
        blank_repeated_forms(bytes_);
        return std::move(bytes_);
    }

private:
    // The visible box and the length of a PDF point, in the units of the scene being drawn.
    struct DrawState {
        Box visible;
        double point;
    };

    void draw(const Scene& scene, const Transform& placement, const DrawState& outer) {
        const DrawState state{placement.inverse()(outer.visible), outer.point / placement.scale};
        context_.within(placement,
                        [&] { scene.for_each_item([&](const auto& item) { draw(item, state); }); });
    }

    void draw(const Tiling& tiling, const DrawState& state) {
        const std::vector<Tile> tiles = tiles_within(tiling, state.visible);
        for (const Tile tile : tiles) {
            context_.draw(
                tiling.face(tile).shape(tiling.grid->center(tile), kHairlinePoints * state.point));
        }
        for (const Tile tile : tiles) {
            if (const SharedDrawing& texture = tiling.face(tile).texture) {
                draw(Stamp{texture, {1, tiling.grid->center(tile)}}, state);
            }
        }
    }

    void draw(const Shape& shape, const DrawState& state) {
        if (bounds_of(shape).touches(state.visible)) {
            context_.draw(shape);
        }
    }

    void draw(const Stamp& stamp, const DrawState& state) {
        FormXObject& form = forms_[stamp.drawing];
        if (!form.surface) {
            form = record_form(stamp.drawing);
        }
        const Box bounds = stamp.placement(form.bounds);
        if (!bounds.touches(state.visible)) {
            return;
        }
        const Transform placement = stamp.placement * form.to_drawing;
        // Cairo drops the shapes of a form that one use has off the page, for all its other uses
        // too.
        const Box shown = intersection(bounds, state.visible);
        if (shown.low != bounds.low || shown.high != bounds.high ||
            placement.scale * kRecordedSize < kSmallestFormPoints * state.point) {
            context_.draw(stamp);
            return;
        }
        context_.within(placement, [&] {
            cairo_set_source_surface(context_.get(), form.surface.get(), 0, 0);
            cairo_paint(context_.get());
        });
    }

    void draw(const PixelArt& art, const DrawState& state) {
        if (const std::optional<Picture> part = art.part(state.visible)) {
            context_.draw(*part);
        }
    }

    void draw(const Text& text, const DrawState& state) {
        if (bounds_of(text).touches(state.visible)) {
            for (const Stamp& stamp : typesetter_.halo(text)) {
                draw(stamp, state);
            }
            typesetter_.show(text, context_);
        }
    }

    void draw(const TextBlock& block, const DrawState& state) {
        for (const Text& line : typesetter_.lines(block)) {
            draw(line, state);
        }
    }

    void draw(const Inset& inset, DrawState state) {
        context_.within({}, [&] {
            if (inset.window) {
                const Box window = inset.placement(*inset.window);
                context_.clip(Path().rectangle(window));
                state.visible = intersection(state.visible, window);
            }
            draw(*inset.scene, inset.placement, state);
        });
    }

    Warn warn_;
    Typesetter typesetter_;
    Point size_;
    std::string bytes_;
    std::map<SharedDrawing, FormXObject> forms_;
    Surface surface_{cairo_pdf_surface_create_for_stream(append_bytes, &bytes_, size_.x, size_.y)};
    CairoContext context_{surface_.get()};
};

}  // namespace

std::string pdf_file(std::span<const PdfPage> pages, const DrawOptions& options,
                     std::string_view title) {
    assert(!pages.empty());
    PdfWriter writer(size_in_points(pages.front().canvas), options, title);
    std::vector<std::string> boxes;
    for (const PdfPage& page : pages) {
        writer.add_page(page.scene, page.canvas);
        boxes.push_back(box_entry("TrimBox", page.trim_box, page.canvas) +
                        box_entry("BleedBox", page.bleed_box, page.canvas));
    }
    std::string file = writer.finish();
    add_page_entries(file, boxes);
    return file;
}

}  // namespace tw
