// Writes each project of a stream in another format.
#pragma once

#include "cli/map_adapter.hpp"
#include "cli/streams.hpp"
#include "formats/format.hpp"

namespace tw::cli {

struct ExportFlags {
    std::optional<std::string> area;
    bool embed = false;
    std::optional<int> tile_pixels;
    MapAdapters adapters;
};

// Changes a project on its way. A complaint fails the run, but the project is still written.
using Repair = std::function<void(Project&, const Warn& warn, const Warn& complain)>;

// `repair` may be null. With `area`, only the area of that name is written.
void export_projects(const StreamFlags& streams, const Format& format, const Repair& repair,
                     const ExportFlags& flags);

// Drops all other areas, and with them the attachments and measures. Fails if there is no such
// area.
void keep_only_area(Input& input, const std::string& name);

}  // namespace tw::cli
