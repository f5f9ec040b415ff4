// A document of sections with tables and charts, which can be written as a page or as Markdown.
// All its text is plain: each writer escapes it.
#pragma once

#include <optional>

#include "web/chart.hpp"

namespace tw {

struct DocumentCell {
    enum class Kind : std::uint8_t {
        Text,
        Number,
        Output,  // Of a program, with its lines.
        Range,   // Only a page has these two.
        Replay,  // Its text is the id of the element that holds it.
    };

    std::string text;
    Kind kind = Kind::Text;
    std::optional<double> score;  // From 0 to 1; it colours the cell.
    Estimate range;               // Within 0 to 1.
};

using DocumentRow = std::vector<DocumentCell>;

struct DocumentSection {
    std::string title;
    std::vector<std::string> paragraphs;
    std::vector<std::string> heading;  // Of its table.
    std::vector<DocumentRow> rows;
    std::optional<Chart> chart;  // In Markdown the table, if any, stands for it.
    bool table_only_in_markdown = false;
};

// The first gives the title.
using Document = std::vector<DocumentSection>;

std::string document_html(const Document& document);
std::string document_markdown(const Document& document);

}  // namespace tw
