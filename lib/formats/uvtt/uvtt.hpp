// Universal VTT, for virtual tabletops: a picture of the board with its walls, doors and lights.
#pragma once

#include "formats/format.hpp"

namespace tw {

void write_uvtt(const Project& project, const ExportJob& job);

}  // namespace tw
