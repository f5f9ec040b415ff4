#include "output/pdf_content.hpp"

#include <array>
#include <new>
#include <utility>

#include <libdeflate.h>

#include "core/text.hpp"
#include "output/cairo_context.hpp"

namespace tw {
namespace {

// A form's numbers are exact enough for a unit of this many points.
constexpr double kFormUnitPoints = 1000;

constexpr int kColorPlaces = 6;
constexpr int kScalePlaces = 10;

// Rounding errors add up from step to step, so after this many the position is given afresh.
constexpr int kStepsPerRun = 32;

// Returns the decimal places that give a length to a thousandth of a point.
int places_for(double unit_points) {
    return static_cast<int>(std::max(0.0, 3 + std::ceil(std::log10(unit_points))));
}

std::string pdf_point(Point point, int places) {
    return format_decimal(point.x, places) + ' ' + format_decimal(point.y, places) + ' ';
}

std::string path_operators(const Path& path, const Transform& placement, int places) {
    constexpr std::array kOperators = {"m ", "l ", "c ", "h "};  // In the order of Path::Verb.
    std::string text;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        for (const Point point : points) {
            text += pdf_point(placement(point), places);
        }
        text += kOperators[static_cast<std::size_t>(verb)];
    });
    return text;
}

std::string color_operator(Color color, std::string_view name) {
    const auto share = [](double channel) {
        return format_decimal(channel / Color::kFull, kColorPlaces);
    };
    return fmt::format("{} {} {} {}\n", share(color.red), share(color.green), share(color.blue),
                       name);
}

std::string pen_operators(const Stroke& stroke, double scale, int places) {
    const std::string dash = format_decimal(stroke.dash * scale, places);
    return fmt::format("{} w {} J 1 j [{}] 0 d\n", format_decimal(stroke.width * scale, places),
                       stroke.cap == Stroke::Cap::Round ? 1 : 0,
                       dash == "0" ? "" : dash + ' ' + format_decimal(stroke.gap * scale, places));
}

std::string zlib_compressed(std::string_view bytes) {
    constexpr int kLevel = 6;
    const CPtr<libdeflate_compressor, libdeflate_free_compressor> compressor(
        libdeflate_alloc_compressor(kLevel));
    if (!compressor) {
        throw std::bad_alloc();
    }
    // Memory that is never written to costs nothing.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(room);
    return {buffer.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                                   buffer.get(), room)};
}

}  // namespace

std::string pdf_form_name(int number) {
    return fmt::format("/F{}", number);
}

std::string pdf_alpha_name(int alpha) {
    return fmt::format("/A{}", alpha);
}

PdfShape::PdfShape(const Shape& shape, const Transform& placement, double unit_points) {
    if (shape.path.points.empty()) {
        return;
    }
    const int places = places_for(unit_points);
    const std::string path = path_operators(shape.path, placement, places);
    if (shape.fill && shape.fill->alpha > 0) {
        passes_.push_back(
            {{color_operator(*shape.fill, "rg"), "", "", shape.fill->alpha}, path + "f\n"});
    }
    // A PDF would show a width of 0 as the thinnest line.
    if (!shape.stroke || shape.stroke->width <= 0) {
        return;
    }
    const Stroke& stroke = *shape.stroke;
    Pass outline{{"", color_operator(stroke.color, "RG"),
                  pen_operators(stroke, placement.scale, places + 1), stroke.color.alpha},
                 path + "S\n"};
    // One operator can do both, unless the fill must show through the stroke.
    if (!passes_.empty() && passes_[0].paint.alpha == Color::kFull &&
        outline.paint.alpha == Color::kFull) {
        outline.paint.fill = passes_[0].paint.fill;
        outline.operators = path + "B\n";
        passes_.clear();
    }
    passes_.push_back(std::move(outline));
}

PdfContent PdfContent::page(double height) {
    PdfContent content(1);
    content.operators_ = fmt::format("1 0 0 -1 0 {} cm\n", format_decimal(height, kScalePlaces));
    return content;
}

PdfContent PdfContent::form() {
    return PdfContent(kFormUnitPoints);
}

void PdfContent::draw(const Shape& shape, const Transform& placement) {
    draw(PdfShape(shape, placement, unit_points_), {});
}

void PdfContent::draw(const PdfShape& shape, const Transform& placement) {
    for (const PdfShape::Pass& pass : shape.passes_) {
        use(pass.paint, place(placement));
        operators_ += pass.operators;
    }
}

void PdfContent::draw_form(int number, const Transform& placement) {
    // A form would inherit the paint.
    if (run_ && run_->has_paint) {
        end_run();
    }
    place(placement);
    stream_.forms.insert(number);
    operators_.append(pdf_form_name(number)).append(" Do\n");
}

void PdfContent::begin_clip(const Path& path, const Transform& placement) {
    end_run();
    operators_ += "q " + path_operators(path, placement, places_for(unit_points_)) + "W n\n";
}

void PdfContent::end_clip() {
    end_run();
    operators_ += "Q\n";
}

PdfStream PdfContent::finish() {
    end_run();
    stream_.compressed = zlib_compressed(operators_);
    return std::move(stream_);
}

// The step from the last place is the same for most tiles, and so compresses to almost nothing.
PdfContent::Run& PdfContent::place(const Transform& placement) {
    if (!run_ || run_->placement.scale != placement.scale || run_->steps == kStepsPerRun) {
        end_run();
        operators_ +=
            fmt::format("q {0} 0 0 {0} {1}cm\n", format_decimal(placement.scale, kScalePlaces),
                        pdf_point(placement.offset, places_for(unit_points_)));
        return run_.emplace(Run{placement, places_for(unit_points_ * placement.scale) + 1});
    }
    if (placement.offset != run_->placement.offset) {
        const Point step = (placement.offset - run_->placement.offset) * (1 / placement.scale);
        operators_.append("1 0 0 1 ").append(pdf_point(step, run_->step_places)).append("cm ");
        run_->placement = placement;
        ++run_->steps;
    }
    return *run_;
}

void PdfContent::end_run() {
    if (run_) {
        operators_ += "Q\n";
        run_.reset();
    }
}

void PdfContent::use(const PdfShape::Paint& paint, Run& run) {
    using Paint = PdfShape::Paint;
    for (const auto part : {&Paint::fill, &Paint::stroke, &Paint::pen}) {
        if (!(paint.*part).empty() && paint.*part != run.paint.*part) {
            run.paint.*part = paint.*part;
            operators_ += paint.*part;
        }
    }
    if (std::exchange(run.paint.alpha, paint.alpha) != paint.alpha) {
        stream_.alphas.insert(paint.alpha);
        operators_.append(pdf_alpha_name(paint.alpha)).append(" gs\n");
    }
    run.has_paint = true;
}

}  // namespace tw
