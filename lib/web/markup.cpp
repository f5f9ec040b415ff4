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
    for (const char letter : json_text(data)) {
        if (letter == '<') {
            element += "\\u003c";
        } else {
            element += letter;
        }
    }
    return element + "</script>\n";
}

std::string page_html(const HtmlPage& page) {
    constexpr std::string_view kPolicy =
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
    return fmt::format(R"(<!DOCTYPE html>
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
{}<script type="module">
{}</script>
</body>
</html>
)",
                       kPolicy, escape_xml(page.title), page.style, page.body, page.script);
}

}  // namespace tw
