// The table of formats that a project can be written in.
#pragma once

#include <span>
#include <string_view>

#include "formats/export_job.hpp"

namespace tw {

// How several documents share a file.
enum class Sharing : std::uint8_t { Lines, Paragraphs, Alone };

struct ExportFormat {
    std::string_view name;
    std::string_view summary;
    void (*write)(const Project& project, const ExportJob& job);
    Sharing sharing = Sharing::Lines;

    // It can replace the file that the map came from: it is one file, and gives the map back.
    bool is_readable = false;

    // It takes far more room than the project, and so is written in pieces.
    bool is_bulky = false;
};

// The first is our own.
std::span<const ExportFormat> export_formats();

}  // namespace tw
