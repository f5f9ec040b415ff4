// The way back from gathering: the images leave the document again.
#pragma once

#include <functional>
#include <string>

#include "json/view.hpp"

namespace tw::tiled {

// Given an image's name and its data: URL, says how the map is to refer to it.
using PlaceImage = std::function<std::string(const std::string& name, const std::string& url)>;

// A map as Tiled reads it. Cells are plain numbers, unless there are very many.
Json scatter(JsonView gathered, const PlaceImage& place);

}  // namespace tw::tiled
