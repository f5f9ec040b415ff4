// ManaVoxel's stored form: its four collections as the arrays of one JSON object.
#pragma once

#include "json/view.hpp"
#include "project/project.hpp"

namespace tw {

bool is_manavoxel_file(const Json& json);

// All the worlds of a file become one project, which starts in the first.
Project read_manavoxel(JsonView json, const Warn& warn);

// Fails unless the project is a pixel world.
Json manavoxel_json(const Project& project, const Warn& warn);

// What a new record holds in the fields that mean nothing to us. Other values are kept.
Json usual_world_record();
Json usual_item_record();

// Where, in a world's settings, those members of a project travel that ManaVoxel has no place for.
constexpr std::string_view kManaVoxelLuggage = "tilewright";
constexpr std::array<std::string_view, 4> kLuggageMembers = {"rules", "print", "origin", "meta"};

}  // namespace tw
