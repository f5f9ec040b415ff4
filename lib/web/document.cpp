#include "web/document.hpp"

#include <cmath>

#include "web/markup.hpp"

namespace tw {
namespace {

using CellKind = DocumentCell::Kind;

constexpr Color kAhead = rgb(0x2f8fe0);
constexpr Color kBehind = rgb(0xf07a2a);
constexpr double kStrongestTint = 140;
constexpr double kFullWidth = 100;

bool is_only_for_pages(const DocumentCell& cell) {
    return cell.kind == CellKind::Range || cell.kind == CellKind::Replay;
}

std::string tint_attribute(std::optional<double> score) {
    if (!score) {
        return "";
    }
    Color tint = *score > 0.5 ? kAhead : kBehind;
    tint.alpha = static_cast<std::uint8_t>(std::lround(std::abs(2 * *score - 1) * kStrongestTint));
    return fmt::format(R"( style="background:{}")", tint_text(tint));
}

std::string cell_html(const DocumentCell& cell) {
    const std::string text = markup_text(cell.text);
    if (cell.kind == CellKind::Range) {
        const Estimate& range = cell.range;
        return fmt::format(R"(<td><span class="range"><i style="left:{:.1f}%;width:{:.1f}%"></i>)"
                           R"(<i style="left:{:.1f}%;width:2px"></i></span></td>)",
                           range.low * kFullWidth, (range.high - range.low) * kFullWidth,
                           range.value * kFullWidth);
    }
    if (cell.kind == CellKind::Replay && !text.empty()) {
        return fmt::format(R"(<td><button type="button" data-replay="{}">Watch</button></td>)",
                           text);
    }
    if (cell.kind == CellKind::Output && !text.empty()) {
        return fmt::format("<td><pre>{}</pre></td>", text);
    }
    return fmt::format("<td{}{}>{}</td>", cell.kind == CellKind::Number ? R"( class="number")" : "",
                       tint_attribute(cell.score), text);
}

std::string table_html(const DocumentSection& section) {
    std::string html = "<div class=\"table\"><table>\n<tr>";
    for (std::size_t column = 0; column < section.heading.size(); ++column) {
        const bool is_number = section.rows.front()[column].kind == CellKind::Number;
        html += fmt::format("<th{}>{}</th>", is_number ? R"( class="number")" : "",
                            markup_text(section.heading[column]));
    }
    for (const DocumentRow& row : section.rows) {
        html += "</tr>\n<tr>";
        for (const DocumentCell& cell : row) {
            html += cell_html(cell);
        }
    }
    return html + "</tr>\n</table></div>\n";
}

std::string cell_markdown(const DocumentCell& cell) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(trim(cell.text), '\n')) {
        lines.push_back(markdown_text(line));
    }
    return join(lines, "<br>");
}

std::string table_markdown(const DocumentSection& section) {
    std::vector<std::string> lines(2 + section.rows.size(), "|");
    for (std::size_t column = 0; column < section.heading.size(); ++column) {
        const DocumentCell& first = section.rows.front()[column];
        if (is_only_for_pages(first)) {
            continue;
        }
        lines[0] += fmt::format(" {} |", markdown_text(section.heading[column]));
        lines[1] += first.kind == CellKind::Number ? "--:|" : "---|";
        for (std::size_t row = 0; row < section.rows.size(); ++row) {
            lines[row + 2] += fmt::format(" {} |", cell_markdown(section.rows[row][column]));
        }
    }
    return join(lines, "\n") + "\n\n";
}

}  // namespace

std::string document_html(const Document& document) {
    std::string html = "<main>\n";
    for (const DocumentSection& section : document) {
        html += fmt::format("<h{0}>{1}</h{0}>\n", &section == &document.front() ? 1 : 2,
                            markup_text(section.title));
        for (const std::string& paragraph : section.paragraphs) {
            html += fmt::format("<p>{}</p>\n", markup_text(paragraph));
        }
        html += section.chart ? chart_svg(*section.chart) : "";
        html += section.rows.empty() || section.table_only_in_markdown ? "" : table_html(section);
    }
    return html + "</main>\n";
}

std::string document_markdown(const Document& document) {
    std::string text;
    for (const DocumentSection& section : document) {
        text += fmt::format("{} {}\n\n", &section == &document.front() ? "#" : "##",
                            markdown_text(section.title));
        for (const std::string& paragraph : section.paragraphs) {
            text += cell_markdown({paragraph}) + "\n\n";
        }
        text += section.rows.empty() ? "" : table_markdown(section);
    }
    text.pop_back();
    return text;
}

}  // namespace tw
