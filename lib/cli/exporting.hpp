// Writes each project of a stream in another format.
#pragma once

#include "cli/streams.hpp"
#include "formats/export.hpp"

namespace tw::cli {

void export_projects(const Streams& streams, const ExportFormat& format);

}  // namespace tw::cli
