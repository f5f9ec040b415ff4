// The table of formats that a project can be written in.
#pragma once

#include <span>
#include <string>

#include "core/json_text.hpp"
#include "project/project.hpp"

namespace tw {

struct ExportFormat {
    std::string_view name;
    std::string_view summary;
    std::string (*write)(const Project& project, JsonStyle style, const Warn& warn);

    // Several documents in one file need a blank line between them.
    bool is_paragraph = false;

    // Reading it gives the map back, so it can replace the file that the map came from.
    bool is_readable = false;
};

// The first is our own.
std::span<const ExportFormat> export_formats();

}  // namespace tw
