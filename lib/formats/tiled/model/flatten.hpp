// A map with its tilesets taken in and its templates applied.
#pragma once

#include "formats/tiled/model/bundle.hpp"

namespace tw::tiled {

// `folder` is the map's, as seen from that of the bundle, from which the paths in the result start.
// A tileset that the bundle lacks stays a reference. One that only a template has is added last.
Json flattened(const Json& map, const std::filesystem::path& folder, Bundle& files);

}  // namespace tw::tiled
