// The one door for maps: any format that we read, recognised by its content, becomes a project.
#pragma once

#include "core/document_reader.hpp"
#include "core/error.hpp"
#include "formats/tiled_reader.hpp"
#include "project/project.hpp"

namespace tw {

// The name, among export_formats(), of the format that a document which imports is in.
std::string_view format_of(const RawDocument& document);
std::string_view format_of(const Json& json);

// Errors and warnings begin with the document's place.
Project import_project(const RawDocument& document, const Warn& warn,
                       KeepArtwork keep = KeepArtwork::IfNeeded);

// For a document that is already parsed.
Project import_parsed(const Json& json, const RawDocument& document, KeepArtwork keep,
                      const Warn& warn);

// For JSON that refers to no other file. A replay counts as its map, and a snapshot as its view.
Project import_json(const Json& json, const Warn& warn);

}  // namespace tw
