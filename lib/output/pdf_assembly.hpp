// Puts a PDF file together with qpdf, from our own operators and from pages that cairo has drawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "output/pdf_content.hpp"

namespace tw {

// A page of cairo's file that serves as a form. Its origin is its top left corner.
struct CairoPage {
    int index = 0;
    bool is_isolated = false;  // Its blend modes do not see what lies under it.
};

struct PdfForm {
    Box bounds;
    PdfStream content;
    std::optional<CairoPage> cairo_page;  // In place of the content.
};

// A finished page, measured in points from its top left corner.
struct PdfSheet {
    Point size;
    PdfStream content;
    std::optional<Box> trim_box;
    std::optional<Box> bleed_box;
};

struct PdfParts {
    std::string cairo_file;      // Its metadata is kept, and its pages give way to the sheets.
    std::vector<PdfForm> forms;  // By number. A form draws only earlier ones.
    std::vector<PdfSheet> sheets;
};

std::string assemble_pdf(const PdfParts& parts);

}  // namespace tw
