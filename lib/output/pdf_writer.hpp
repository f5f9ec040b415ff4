// Scenes as the pages of a vector PDF. Each drawing is stored once, and text stays text.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "output/canvas.hpp"

namespace tw {

struct PdfPage {
    Scene scene;
    Canvas canvas;

    // Where the page is cut, and how far its colours go, in the canvas's dots.
    std::optional<Box> trim_box;
    std::optional<Box> bleed_box;
};

// There must be at least one page.
std::string pdf_file(std::span<const PdfPage> pages, const DrawOptions& options,
                     std::string_view title);

}  // namespace tw
