// Users' text on its way into a page. It must stay text, wherever it lands.
#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "json/value.hpp"

namespace tw {

// For Markdown, also within a table's cell.
std::string markdown_text(std::string_view text);

// A script element that holds data. No character that could end it is left unescaped.
std::string data_element(std::string_view id, const Json& data);

struct HtmlPage {
    std::string title;
    std::string style;   // Ours; never a user's.
    std::string script;  // Likewise.
    std::string body;
};

// One file that needs no other. Its policy forbids the network.
std::string page_html(const HtmlPage& page);

}  // namespace tw
