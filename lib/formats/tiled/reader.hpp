// Reads a Tiled map as a project: one of our own exports, however it was edited, or anybody's.
#pragma once

#include <filesystem>

#include "json/view.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// Recognises maps and worlds, and also tilesets and templates, which read_map then refuses by name.
bool is_json_document(const Json& json);

// A map that an export of its project would make again needs no artwork, unless it is to be drawn
// exactly as Tiled would draw it.
enum class KeepArtwork : std::uint8_t { IfNeeded, Always };

// `path` is where the map lies. Its tilesets and images are found from there.
Project read_map(JsonView map, const std::filesystem::path& path, KeepArtwork keep,
                 const Warn& warn);

}  // namespace tw::tiled
