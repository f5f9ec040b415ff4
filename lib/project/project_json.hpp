// A project as it is stored; schemas/project.schema.json describes the same.
#pragma once

#include "json/parser.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"
#include "project/project.hpp"

namespace tw {

// Checks everything that it reads. A member that it does not know is kept as an attachment if it is
// an object, and refused if not.
Project read_project(JsonView json);

Json project_json(const Project& project);

// Fails, with a hint, on an attachment that is not among `known`.
void check_attachments(const Project& project, std::span<const std::string> known);

}  // namespace tw
