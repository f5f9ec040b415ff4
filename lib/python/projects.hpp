// What Python does with projects: reading, writing, scripts, and whole layers as arrays.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/document_reader.hpp"
#include "project/project.hpp"

namespace tw::python {

// Reads the next map, in any format that the tools read. Returns nothing after the last.
std::optional<Project> read_next_project(DocumentReader& reader, const Warn& warn);
Project project_from_text(std::string text, const Warn& warn);

// Runs a recipe, or a script's file. Each parameter is NAME=VALUE.
Project generate_project(const std::string& script, const std::vector<std::string>& parameters,
                         Seed seed, const Warn& warn);

// Runs the text of a script on the project.
Project edited_project(const Project& project, const std::string& script, Seed seed,
                       const Warn& warn);

// Writes the project document, gzipped if the path ends in .gz.
void write_project(const Project& project, const std::string& path);

// Finds an area by its name. Without one it is the first.
std::size_t area_index(const Project& project, const std::optional<std::string>& name);

// Where the tiles lie in an array of rows and columns. Free polygons make one row.
struct ArrayLayout {
    int rows = 1;
    int columns = 0;
    std::vector<std::int32_t> places;  // By tile, counted row by row.
};

ArrayLayout array_layout(const Area& area);

// Fails with a hint if the area has no such layer.
const Layer& layer_named(const Area& area, std::string_view name);

// Replaces or adds a layer. For each tile, `choices` has an index into the array `values`. Fails,
// and changes nothing, on a value that the layer cannot hold.
void replace_layer(Project& project, std::size_t area, const std::string& name, const Json& values,
                   std::span<const std::int32_t> choices, const Warn& warn);

}  // namespace tw::python
