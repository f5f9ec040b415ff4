// Users' text on its way into a page. It must stay text, wherever it lands.
#pragma once

#include <string>
#include <string_view>

#include "json/value.hpp"

namespace tw {

// For HTML and SVG, between tags or within a quoted attribute. Line ends are kept.
std::string markup_text(std::string_view text);

// For Markdown, also within a table's cell.
std::string markdown_text(std::string_view text);

// A script element that holds data. No character that could end it is left unescaped.
std::string data_element(std::string_view id, const Json& data);

struct Page {
    std::string title;
    std::string style;   // Ours; never a user's.
    std::string script;  // Likewise.
    std::string body;
};

// One file that needs no other. Its policy forbids the network.
std::string page_html(const Page& page);

}  // namespace tw
