// A Tiled map is spread over files. Gathering makes one document of them, as map.hpp describes.
#pragma once

#include <filesystem>
#include <string>

#include "json/view.hpp"

namespace tw::tiled {

// Paths in the map start from `folder`. Fails, naming the file, if one cannot be read.
Json gather(JsonView map, const std::filesystem::path& folder);

// "STEM-1a2b3c4d.png". The name goes by the content, so maps in one folder can share a file, and
// writing one map cannot spoil another.
std::string image_name(std::string_view stem, std::string_view bytes);

}  // namespace tw::tiled
