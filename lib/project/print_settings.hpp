// How a board goes on paper. A project may store any of these as its defaults.
#pragma once

#include "core/json_view.hpp"

namespace tw {

struct PrintSettings {
    double tile_mm = 25;
};

// The defaults, changed by the members of `json`.
PrintSettings read_print_settings(JsonView json);

}  // namespace tw
