// An article is made of sections with tables and charts, and can be written as HTML or as Markdown.
// All its text is plain: each writer escapes it.
#pragma once

#include <optional>

#include "web/chart.hpp"

namespace tw {

struct TableEntry {
    enum class Kind : std::uint8_t {
        Text,
        Number,
        Output,  // What a program wrote. Its lines are kept.
        Range,   // A bar that shows `range`, in HTML only.
        Replay,  // A button, in HTML only. The text is the id of the replay's element.
    };

    std::string text;
    Kind kind = Kind::Text;
    std::optional<double> score;  // From 0 to 1; it colours the entry.
    Estimate range;               // Within 0 to 1.
};

using TableRow = std::vector<TableEntry>;

struct ArticleSection {
    std::string title;
    std::vector<std::string> paragraphs;
    std::vector<std::string> heading;  // The first row of its table.
    std::vector<TableRow> rows;
    std::optional<Chart> chart;  // In Markdown the table, if any, stands for it.
    bool table_only_in_markdown = false;
    std::vector<std::string> commands;  // Lines to copy into a shell, shown last.
};

// The title of the first section is that of the article.
using Article = std::vector<ArticleSection>;

std::string article_html(const Article& article);
std::string article_markdown(const Article& article);

}  // namespace tw
