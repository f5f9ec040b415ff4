#include "web/article.hpp"

#include <cmath>

#include "web/markup.hpp"

namespace tw {
namespace {

using EntryKind = TableEntry::Kind;

constexpr Color kAhead = rgb(0x2f8fe0);
constexpr Color kBehind = rgb(0xf07a2a);
constexpr double kStrongestTint = 140;
constexpr double kFullWidth = 100;

bool is_only_for_pages(const TableEntry& entry) {
    return entry.kind == EntryKind::Range || entry.kind == EntryKind::Replay;
}

std::string tint_attribute(std::optional<double> score) {
    if (!score) {
        return "";
    }
    Color tint = *score > 0.5 ? kAhead : kBehind;
    tint.alpha = static_cast<std::uint8_t>(std::lround(std::abs(2 * *score - 1) * kStrongestTint));
    return fmt::format(R"( style="background:{}")", tint_text(tint));
}

std::string entry_html(const TableEntry& entry) {
    const std::string text = escape_xml(entry.text);
    if (entry.kind == EntryKind::Range) {
        const Estimate& range = entry.range;
        return fmt::format(R"(<td><span class="range"><i style="left:{:.1f}%;width:{:.1f}%"></i>)"
                           R"(<i style="left:{:.1f}%;width:2px"></i></span></td>)",
                           range.low * kFullWidth, (range.high - range.low) * kFullWidth,
                           range.value * kFullWidth);
    }
    if (entry.kind == EntryKind::Replay && !text.empty()) {
        return fmt::format(R"(<td><button type="button" data-replay="{}">Watch</button></td>)",
                           text);
    }
    if (entry.kind == EntryKind::Output && !text.empty()) {
        return fmt::format("<td><pre>{}</pre></td>", text);
    }
    return fmt::format("<td{}{}>{}</td>",
                       entry.kind == EntryKind::Number ? R"( class="number")" : "",
                       tint_attribute(entry.score), text);
}

std::string table_html(const ArticleSection& section) {
    std::string html = "<div class=\"table\"><table>\n<tr>";
    for (std::size_t column = 0; column < section.heading.size(); ++column) {
        const bool is_number = section.rows.front()[column].kind == EntryKind::Number;
        html += fmt::format("<th{}>{}</th>", is_number ? R"( class="number")" : "",
                            escape_xml(section.heading[column]));
    }
    for (const TableRow& row : section.rows) {
        html += "</tr>\n<tr>";
        for (const TableEntry& entry : row) {
            html += entry_html(entry);
        }
    }
    return html + "</tr>\n</table></div>\n";
}

std::string entry_markdown(const TableEntry& entry) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(trim(entry.text), '\n')) {
        lines.push_back(markdown_text(line));
    }
    return join(lines, "<br>");
}

std::string table_markdown(const ArticleSection& section) {
    std::vector<std::string> lines(2 + section.rows.size(), "|");
    for (std::size_t column = 0; column < section.heading.size(); ++column) {
        const TableEntry& first = section.rows.front()[column];
        if (is_only_for_pages(first)) {
            continue;
        }
        lines[0] += fmt::format(" {} |", markdown_text(section.heading[column]));
        lines[1] += first.kind == EntryKind::Number ? "--:|" : "---|";
        for (std::size_t row = 0; row < section.rows.size(); ++row) {
            lines[row + 2] += fmt::format(" {} |", entry_markdown(section.rows[row][column]));
        }
    }
    return join(lines, "\n") + "\n\n";
}

}  // namespace

std::string article_html(const Article& article) {
    std::string html = "<main>\n";
    for (const ArticleSection& section : article) {
        html += fmt::format("<h{0}>{1}</h{0}>\n", &section == &article.front() ? 1 : 2,
                            escape_xml(section.title));
        for (const std::string& paragraph : section.paragraphs) {
            html += fmt::format("<p>{}</p>\n", escape_xml(paragraph));
        }
        html += section.chart ? chart_svg(*section.chart) : "";
        html += section.rows.empty() || section.table_only_in_markdown ? "" : table_html(section);
        if (!section.commands.empty()) {
            html += fmt::format("<pre>{}</pre>\n", escape_xml(join(section.commands, "\n")));
        }
    }
    return html + "</main>\n";
}

std::string article_markdown(const Article& article) {
    std::string text;
    for (const ArticleSection& section : article) {
        text += fmt::format("{} {}\n\n", &section == &article.front() ? "#" : "##",
                            markdown_text(section.title));
        for (const std::string& paragraph : section.paragraphs) {
            text += entry_markdown({paragraph}) + "\n\n";
        }
        text += section.rows.empty() ? "" : table_markdown(section);
        for (const std::string& command : section.commands) {
            text += fmt::format("<code>{}</code>\n\n", markdown_text(command));
        }
    }
    text.pop_back();
    return text;
}

}  // namespace tw
