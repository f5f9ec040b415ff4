// Reads and writes the project document, which schemas/project.schema.json describes.
#pragma once

#include "json/parser.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"
#include "project/project.hpp"

namespace tw {

// Checks everything but attachments and the source of artwork, which pass through to their modules.
// A member that it does not know is kept as an attachment if it is an object, and refused if not.
Project read_project(JsonView json);

Json project_json(const Project& project);

// Fails, with a hint, on an attachment that is not among `known`.
void check_attachments(const Project& project, std::span<const std::string> known);

}  // namespace tw
