#include "web/markup.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "json/writer.hpp"

namespace tw {

// Entities, because Markdown's dialects do not agree on what a backslash escapes.
std::string markdown_text(std::string_view text) {
    constexpr std::string_view kSpecial = "<>&\\`*_[]|~#!$@:";
    std::string safe;
    const std::string shown = printable(text);
    for (std::size_t place = 0; place < shown.size(); ++place) {
        const char letter = shown[place];
        // Before a space, a colon starts neither an address nor an emoji.
        if (kSpecial.find(letter) == std::string_view::npos || shown.substr(place, 2) == ": ") {
            safe += letter;
        } else {
            safe += fmt::format("&#{};", int{letter});
        }
    }
    return safe;
}

std::string data_element(std::string_view id, const Json& data) {
    std::string element = fmt::format(R"(<script type="application/json" id="{}">)", id);
    const std::string text = json_text(data);
    element.reserve(2 * text.size());
    for (const char letter : text) {
        if (letter == '<') {
            element += "\\u003c";
        } else {
            element += letter;
        }
    }
    element += "</script>\n";
    return element;
}

std::string page_html(const HtmlPage& page) {
    constexpr std::string_view kPolicy =
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{}">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
</head>
<body>
)",
                                   kPolicy, escape_xml(page.title), page.style);
    // The body may be large, so it is copied only once.
    const std::string end =
        fmt::format("<script type=\"module\">\n{}</script>\n</body>\n</html>\n", page.script);
    html.reserve(html.size() + page.body.size() + end.size());
    html.append(page.body).append(end);
    return html;
}

}  // namespace tw
