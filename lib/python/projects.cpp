#include "python/projects.hpp"

#include "cli/output.hpp"
#include "cli/registry.hpp"
#include "core/ranges.hpp"
#include "edit/editor.hpp"
#include "io/atomic_file.hpp"
#include "io/compression.hpp"
#include "project/layer_json.hpp"
#include "project/measures.hpp"
#include "project/offset_coords.hpp"
#include "project/project_json.hpp"

namespace tw::python {
namespace {

Project import_document(const RawDocument& document, const Warn& warn) {
    return at_place(document.place(), [&] {
        const Json json = document.is_json() ? document.json() : Json();
        return cli::import_project({document, json, warn_at(document.place(), warn)}).project;
    });
}

}  // namespace

std::optional<Project> read_next_project(DocumentReader& reader, const Warn& warn) {
    const std::optional<RawDocument> document = reader.next();
    return document ? std::optional(import_document(*document, warn)) : std::nullopt;
}

Project project_from_text(std::string text, const Warn& warn) {
    return import_document({std::move(text), "text"}, warn);
}

Project generate_project(const std::string& script, const std::vector<std::string>& parameters,
                         Seed seed, const Warn& warn) {
    ScriptSource source(cli::edit_language());
    for (const std::string& assignment : parameters) {
        source.set_parameter(assignment);
    }
    source.add_file_or_recipe(script);
    source.check_parameters();
    if (!source.makes_board()) {
        fail("{}: the script must begin with \"board\"; to run it on a map, use edit", script);
    }
    return EditScript(std::move(source)).run({}, warn, {.seed = seed, .is_generator = true});
}

Project edited_project(const Project& project, const std::string& script, Seed seed,
                       const Warn& warn) {
    return EditScript(script, "script", cli::edit_language()).run(project, warn, {.seed = seed});
}

void write_project(const Project& project, const std::string& path) {
    cli::check_ending(path, "JSON");
    const std::string text = json_line(project_json(project));
    write_file(path, cli::wants_gzip(path) ? gzip(text) : text);
}

std::size_t area_index(const Project& project, const std::optional<std::string>& name) {
    const std::vector<std::string> names = map_to_vector(project.areas, &Area::name);
    const auto found = name ? std::ranges::find(names, *name) : names.begin();
    if (found == names.end()) {
        throw Error(unknown_name("area", name.value_or(""), names));
    }
    return found - names.begin();
}

ArrayLayout array_layout(const Area& area) {
    const auto tiles = area.grid->tiles();
    if (area.has_free_polygons()) {
        return {1, area.grid->size(), {tiles.begin(), tiles.end()}};
    }
    const OffsetCoords coords(area);
    const Rect extent = coords.extent();
    return {extent.height(), extent.width(), map_to_vector(tiles, [&](Tile tile) {
                const Coord place = coords.of(tile) - extent.low;
                return place.y * extent.width() + place.x;
            })};
}

const Layer& layer_named(const Area& area, std::string_view name) {
    const Layer* layer = area.find_layer(canonical_layer_name(name));
    if (layer == nullptr) {
        throw Error(unknown_name("layer", name, map_to_vector(area.layers, &Layer::name)));
    }
    return *layer;
}

void replace_layer(Project& project, std::size_t area, const std::string& name, const Json& values,
                   std::span<const std::int32_t> choices, const Warn& warn) {
    const Grid& grid = *project.areas[area].grid;
    Layer layer(canonical_layer_name(name), grid.size());
    const std::vector<Layer::Code> codes =
        map_to_vector(JsonView(values).items(), [&](JsonView value) {
            return at_place("layer " + quote(name), [&] {
                return read_layer_value(JsonView(value.json()), project.theme, layer);
            });
        });
    const auto is_a_value = [&](int choice) { return choice >= 0 && choice < std::ssize(codes); };
    if (std::ssize(choices) != grid.size() || !std::ranges::all_of(choices, is_a_value)) {
        fail("expected a value for each of the {}", count_of(grid.size(), "tile"));
    }
    for (const Tile tile : grid.tiles()) {
        layer.set(tile, codes[choices[tile]]);
    }
    const std::string measured = measures_fingerprint(project);
    Layer& replaced = project.areas[area].layer(layer.name());
    replaced = std::move(layer);
    drop_outdated_measures(project, measured, warn);
}

}  // namespace tw::python
