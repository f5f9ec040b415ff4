// Reads and writes a layout, with only the settings that its tile and shape use.
#pragma once

#include "grid/layout.hpp"
#include "json/view.hpp"

namespace tw {

Layout read_layout(JsonView json);
Json layout_json(const Layout& layout);

// This leaves out the runs of a country or infinite board.
Json layout_settings_json(const Layout& layout);

}  // namespace tw
