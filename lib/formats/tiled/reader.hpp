// A Tiled map as a project: one of our own exports, however it was edited, or anybody's.
#pragma once

#include <filesystem>

#include "json/view.hpp"
#include "project/project.hpp"

namespace tw {

bool is_tiled_file(const Json& json);

// An export of ours that holds nothing but our own tiles needs no artwork, unless it is to be drawn
// exactly as Tiled would draw it.
enum class KeepArtwork : std::uint8_t { IfNeeded, Always };

// `path` is the map's own, from which it names its other files.
Project read_tiled(JsonView map, const std::filesystem::path& path, KeepArtwork keep,
                   const Warn& warn);

}  // namespace tw
