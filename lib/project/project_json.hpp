// A project as it is stored; schemas/project.schema.json describes the same.
#pragma once

#include "core/json_view.hpp"
#include "project/project.hpp"

namespace tw {

// Checks everything that it reads.
Project read_project(JsonView json);

Json project_json(const Project& project);

}  // namespace tw
