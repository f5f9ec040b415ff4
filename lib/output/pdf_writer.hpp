// Scenes as the pages of a vector PDF. Each drawing is stored once, and text stays text.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "output/canvas.hpp"

namespace tw {

class PdfWriter {
public:
    PdfWriter(std::string_view title, const DrawOptions& options);
    PdfWriter(const PdfWriter&) = delete;
    PdfWriter& operator=(const PdfWriter&) = delete;
    ~PdfWriter();

    void add_page(const Scene& scene, const Canvas& canvas);

    // The whole file.
    std::string finish();

private:
    class Document;

    std::unique_ptr<Document> document_;
};

}  // namespace tw
