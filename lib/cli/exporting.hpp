// Writes each project of a stream in another format.
#pragma once

#include "cli/streams.hpp"
#include "formats/export.hpp"

namespace tw::cli {

// Changes a project on its way. A complaint fails the run, but the project is still written.
using Amend = std::function<void(Project&, const Warn& warn, const Warn& complain)>;

void export_projects(const Streams& streams, const ExportFormat& format, const Amend& amend);

}  // namespace tw::cli
