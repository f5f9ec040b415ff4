// A PDF that is being drawn, page by page and in points.
//
// Cairo looks through every shape of a form again at each use, which is too slow for a large
// board. So we write shapes and forms ourselves. Cairo draws only text and pictures, on pages of a
// file of its own, and those become forms of ours.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "output/cairo_context.hpp"
#include "output/pdf_assembly.hpp"

namespace tw {

class PdfDocument {
public:
    explicit PdfDocument(std::string_view title);

    // The sheet's content is what is drawn until end_page().
    void begin_page(PdfSheet sheet);
    void end_page();

    // Returns the page's operators, to draw within `area` and on top of all that is there.
    PdfContent& content_over(const Box& area);

    // Likewise, but lets cairo draw.
    void draw_by_cairo(const Box& area, const std::function<void(CairoContext&)>& draw);

    // Makes a form of the drawing, and returns its number. `scale` is that of a typical use.
    int add_form(const Drawing& drawing, double scale);

    std::string finish();

private:
    void add_to_form(const Drawing& drawing, const Transform& placement, double scale,
                     PdfContent& form);
    void add_to_form(const Picture& picture, const Transform& placement, double scale,
                     PdfContent& form);
    void begin_cairo_page(Point size);
    int end_cairo_page(bool is_isolated);
    void flush_waiting();

    PdfParts parts_;
    PdfContent content_ = PdfContent::page(0);

    Surface surface_;
    CairoContext context_{surface_.get()};
    Point cairo_size_;
    int cairo_pages_ = 0;

    // The areas of what is on cairo's page and not yet on ours. It waits until something is drawn
    // over it, so that many labels share one form even if each follows its halo.
    std::vector<Box> waiting_;
};

}  // namespace tw
