// A Tiled map is spread over files, but a project must hold it in one document. A *bundled* map is
// Tiled's JSON with every tileset embedded and every template applied. It has one more member,
// `images`, which holds each image as a data: URL under its name.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "json/view.hpp"

namespace tw::tiled {

// Paths in the map start from `folder`. Fails, naming the file, if one cannot be read.
Json bundle(JsonView map, const std::filesystem::path& folder);

// Takes an image's name and its data: URL, and returns how the map is to refer to it.
using StoreImage = std::function<std::string(const std::string& name, const std::string& url)>;

// Returns a map that Tiled can read. Its cells are plain numbers, unless there are very many.
Json unbundle(JsonView bundled, const StoreImage& store);

// Returns "STEM-1a2b3c4d.png". The name depends on the content, so maps in one folder can share a
// file, and writing one map cannot spoil another.
std::string image_name(std::string_view stem, std::string_view bytes);

}  // namespace tw::tiled
