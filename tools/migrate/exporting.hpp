// Writes each project of a stream in another format.
#pragma once

#include "cli/streams.hpp"
#include "formats/format.hpp"

namespace tw::cli {

// Changes a project on its way. A complaint fails the run, but the project is still written.
using Repair = std::function<void(Project&, const Warn& warn, const Warn& complain)>;

// With `area`, only the area of that name is written.
void export_projects(const Streams& streams, const Format& format, const Repair& repair,
                     const std::optional<std::string>& area);

// Leaves the project only the area of that name.
void keep_only_area(Input& input, const std::string& name);

}  // namespace tw::cli
