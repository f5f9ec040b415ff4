#include "output/pdf_writer.hpp"

#include <cassert>
#include <map>
#include <set>

#include <cairo-pdf.h>

#include "core/text.hpp"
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

cairo_status_t append_bytes(void* target, const unsigned char* bytes, unsigned length) noexcept {
    try {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), length);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::exception&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

// Cairo lists a form among a page's resources once for every use, but the keys of a dictionary
// must differ. Repeats become spaces, so that all offsets in the file stay true.
void blank_repeated_forms(std::string& file) {
    constexpr std::string_view kOpening = "\n   /XObject <<";
    for (std::size_t start = file.find(kOpening); start != std::string::npos;
         start = file.find(kOpening, start)) {
        start += kOpening.size();
        const std::string_view list = std::string_view(file).substr(start);
        std::set<std::string_view> seen;
        for (const std::string_view entry : split(list.substr(0, list.find('>')), '/')) {
            if (!seen.insert(entry).second) {
                std::fill_n(file.begin() + (entry.data() - file.data() - 1), entry.size() + 1, ' ');
            }
        }
    }
}

Point size_in_points(const Canvas& canvas) {
    return canvas.size * (kPointsPerInch / canvas.dpi);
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
        if (!stamp.placement(form.bounds).touches(state.visible)) {
            return;
        }
        const Transform placement = stamp.placement * form.to_drawing;
        if (placement.scale * kRecordedSize < kSmallestFormPoints * state.point) {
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
    for (const PdfPage& page : pages) {
        writer.add_page(page.scene, page.canvas);
    }
    return writer.finish();
}

}  // namespace tw
