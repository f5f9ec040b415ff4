// Universal VTT, for virtual tabletops: a picture of the board with its walls, doors and lights.
#pragma once

#include "formats/format.hpp"

namespace tw::uvtt {

// Fails if the project has several areas, or is too large for a tabletop.
void write_file(const Project& project, const ExportJob& job);

}  // namespace tw::uvtt
