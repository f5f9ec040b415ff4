// A Tiled map is spread over files. Gathering brings them into one document, as map.hpp describes
// it, and scattering takes the images out again.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/json_view.hpp"
#include "tiled/gids.hpp"

namespace tw::tiled {

// Paths in the map start from `folder`. Fails, naming the file, if one cannot be read.
Json gather(JsonView map, const std::filesystem::path& folder);

// "STEM-1a2b3c4d.png". The name goes by the content, so maps in one folder can share a file, and
// writing one map cannot spoil another.
std::string image_name(std::string_view stem, std::string_view bytes);

// Given an image's name and its data: URL, says how the map is to refer to it.
using PlaceImage = std::function<std::string(const std::string& name, const std::string& url)>;

// A map as Tiled reads it. Cells are plain numbers, unless there are very many.
Json scatter(JsonView gathered, const PlaceImage& place);

}  // namespace tw::tiled
