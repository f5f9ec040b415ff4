// Reads and writes ManaVoxel's files, which hold its four collections as arrays in one JSON object.
#pragma once

#include "json/view.hpp"
#include "project/project.hpp"

namespace tw::world {

bool is_manavoxel_file(const Json& json);

// All the worlds of a file become one project, which starts in the first.
Project read_manavoxel(JsonView json, const Warn& warn);

// Fails unless the project is a pixel world.
Json manavoxel_json(const Project& project, const Warn& warn);

// Return the defaults of the fields that mean nothing to us. Other values are kept on import.
Json default_world_record();
Json default_item_record();

// The members of a project that ManaVoxel has no field for go under this key of a world's settings.
constexpr std::string_view kExtensionKey = "tilewright";
constexpr std::array<std::string_view, 4> kExtensionMembers = {"rules", "print", "origin", "meta"};

}  // namespace tw::world
