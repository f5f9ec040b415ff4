// Tiled's documents as trees: changing every part of one, and the paths in it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>

#include "json/view.hpp"

namespace tw::tiled {

// Copies an object, but for these members.
Json copy_without(JsonView json, std::initializer_list<std::string_view> keys);

// Copies a document, and lets `change` alter every part of it that is an object, the innermost
// first. `key` is the member that holds the part or its list. The values of properties are the
// user's own, and are not parts.
using PartChange = std::function<void(Json& part, std::string_view key)>;
Json with_parts_changed(const Json& document, const PartChange& change);

enum class Reference : std::uint8_t { Tileset, Template, Image, Other };

// Copies a document with change(kind, path) in place of each path that is not empty. An embedded
// image counts too, with its data: URL for a path.
using PathChange = std::function<std::string(Reference kind, const std::string& path)>;
Json with_paths_changed(const Json& document, const PathChange& change);

// Whether a path starts from the folder of the file that holds it.
bool is_relative(std::string_view path);

// Where a path leads from `folder`, spelled without detours.
std::string path_from(const std::filesystem::path& folder, std::string path);

// Tiled before 1.2 wrote properties and tiles as objects. This makes them today's lists.
Json modernized(const Json& document);

}  // namespace tw::tiled
