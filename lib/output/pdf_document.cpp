#include "output/pdf_document.hpp"

#include <cairo-pdf.h>

#include "core/text.hpp"

namespace tw {
namespace {

// Cairo would write the time of day, and no two runs would give the same bytes.
constexpr const char* kCreationDate = "1970-01-01T00:00:00Z";

// Cairo rounds to 1/256 of a point, so it draws a picture at least this many points across.
constexpr double kSmallestPicturePoints = 200;

// A form is clipped to its bounds, and readers draw thin lines wider than they are.
constexpr double kFormMarginShare = 0.01;

// All that is drawn is compared with each waiting area, so there must be few.
constexpr std::size_t kMaxWaitingAreas = 128;

}  // namespace

PdfDocument::PdfDocument(std::string_view title)
    : surface_(cairo_pdf_surface_create_for_stream(append_bytes, &parts_.cairo_file, 1, 1)) {
    cairo_pdf_surface_restrict_to_version(surface_.get(), CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, kCreationDate);
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Tilewright");
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                   printable(title).c_str());
}

void PdfDocument::begin_page(PdfSheet sheet) {
    content_ = PdfContent::page(sheet.size.y);
    parts_.sheets.push_back(std::move(sheet));
}

void PdfDocument::end_page() {
    flush_waiting();
    parts_.sheets.back().content = content_.finish();
}

PdfContent& PdfDocument::content_over(const Box& area) {
    if (std::ranges::any_of(waiting_, [&](const Box& box) { return box.touches(area); })) {
        flush_waiting();
    }
    return content_;
}

void PdfDocument::draw_by_cairo(const Box& area, const std::function<void(CairoContext&)>& draw) {
    if (waiting_.empty()) {
        begin_cairo_page(parts_.sheets.back().size);
    }
    context_.within({}, [&] { draw(context_); });
    waiting_.push_back(area);
    if (waiting_.size() == kMaxWaitingAreas) {
        flush_waiting();
    }
}

int PdfDocument::add_form(const Drawing& drawing, double scale) {
    PdfContent form = PdfContent::form();
    add_to_form(drawing, {}, scale, form);
    const Box bounds = bounds_of(drawing);
    const double margin = kFormMarginShare * std::max(bounds.width(), bounds.height());
    parts_.forms.push_back({bounds.widened(margin), form.finish()});
    return static_cast<int>(parts_.forms.size()) - 1;
}

std::string PdfDocument::finish() {
    cairo_surface_finish(surface_.get());
    check_status(cairo_surface_status(surface_.get()));
    return assemble_pdf(parts_);
}

// Parts are written out, since a reader takes longer to open a form than to read a few shapes.
void PdfDocument::add_to_form(const Drawing& drawing, const Transform& placement, double scale,
                              PdfContent& form) {
    if (drawing.clip) {
        form.begin_clip(*drawing.clip, placement);
    }
    if (drawing.picture) {
        add_to_form(*drawing.picture, placement, scale * placement.scale, form);
    }
    for (const Shape& shape : drawing.shapes) {
        form.draw(shape, placement);
    }
    for (const Stamp& part : drawing.parts) {
        add_to_form(*part.drawing, placement * part.placement, scale, form);
    }
    if (drawing.clip) {
        form.end_clip();
    }
}

void PdfDocument::add_to_form(const Picture& picture, const Transform& placement, double scale,
                              PdfContent& form) {
    const Box bounds = turned(picture.box, picture.angle);
    scale = std::max(scale, kSmallestPicturePoints / std::max(bounds.width(), bounds.height()));
    const Transform to_page{scale, Point{1, 1} - bounds.low * scale};
    flush_waiting();
    begin_cairo_page(to_page(bounds.high) + Point{1, 1});
    context_.within(to_page, [&] { context_.draw(picture); });
    form.draw_form(end_cairo_page(!picture.bitmap->svg.empty()), placement * to_page.inverse());
}

void PdfDocument::begin_cairo_page(Point size) {
    // Cairo 1.16 clips a resized page to whole points.
    cairo_size_ = {std::ceil(size.x), std::ceil(size.y)};
    cairo_pdf_surface_set_size(surface_.get(), cairo_size_.x, cairo_size_.y);
}

// Returns the number of the form that the page becomes.
int PdfDocument::end_cairo_page(bool is_isolated) {
    cairo_show_page(context_.get());
    context_.check();
    parts_.forms.push_back({{{}, cairo_size_}, {}, CairoPage{cairo_pages_++, is_isolated}});
    return static_cast<int>(parts_.forms.size()) - 1;
}

void PdfDocument::flush_waiting() {
    if (!waiting_.empty()) {
        content_.draw_form(end_cairo_page(false), {});
        waiting_.clear();
    }
}

}  // namespace tw
