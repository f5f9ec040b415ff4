// The one door for maps: any format that we read, recognised by its content, becomes a project.
#pragma once

#include "core/document_reader.hpp"
#include "core/error.hpp"
#include "project/project.hpp"

namespace tw {

// Errors and warnings begin with the document's place.
Project import_project(const RawDocument& document, const Warn& warn);

}  // namespace tw
