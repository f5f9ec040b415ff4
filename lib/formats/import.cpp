#include "formats/import.hpp"

#include "formats/csv_map.hpp"
#include "formats/manavoxel.hpp"
#include "formats/protogames_reader.hpp"
#include "formats/share_link.hpp"
#include "formats/typed_map.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"
#include "tiled/xml.hpp"

namespace tw {
namespace {

std::string opening_of(const RawDocument& document) {
    return quote(std::string_view(document.text).substr(0, document.text.find('\n')));
}

// The document without the lines of words above it, if a typed map follows them.
std::optional<RawDocument> typed_map_in(const RawDocument& document, const Warn& warn) {
    std::string_view rest = document.text;
    std::int64_t line = document.line;
    for (; !rest.empty() && !looks_like_typed_map(rest); ++line) {
        const std::string_view first = rest.substr(0, rest.find('\n'));
        if (!trim(first).empty() && !is_title_line(first)) {
            return std::nullopt;
        }
        rest.remove_prefix(std::min(first.size() + 1, rest.size()));
    }
    if (rest.empty()) {
        return std::nullopt;
    }
    if (line > document.line) {
        warn(fmt::format("line {}: {} is taken for a title", document.line, opening_of(document)));
    }
    return RawDocument{.text = std::string(rest), .line = line};
}

bool is_csv(const RawDocument& document) {
    const bool may_be_csv =
        !looks_like_typed_map(document.text) ||
        trim(document.text.substr(0, document.text.find('\n'))).find_first_of(",;\t") !=
            std::string::npos;
    return may_be_csv && looks_like_csv_map(document.text);
}

Project import_grid(const RawDocument& document, const Warn& warn) {
    if (is_csv(document)) {
        if (document.number > 1) {
            warn(fmt::format("line {}: a new map begins here; in one map, leave no line blank",
                             document.line));
        }
        return read_csv_map(document.text, document.line, warn);
    }
    if (const std::optional<RawDocument> map = typed_map_in(document, warn)) {
        return read_typed_map(map->text, map->line);
    }
    if (document.text.starts_with("# ") || document.text.starts_with("board")) {
        fail("line {}: not a map; an edit script is run with boardgen edit --script",
             document.line);
    }
    fail("line {}: not a project, nor a map in any format that migrate(1) lists: it begins {}",
         document.line, opening_of(document));
}

Project import_link(std::string_view text, const Warn& warn) {
    std::string link;
    for (const std::string_view line : split(text, '\n')) {
        link += trim(line);
    }
    return read_share_link(link, warn);
}

Project import_any(const RawDocument& document, KeepArtwork keep, const Warn& warn) {
    if (document.is_json()) {
        return import_parsed(document.json(), document, keep, warn);
    }
    if (document.is_xml()) {
        const Json map = tiled::read_xml(document.text, document.line);
        return read_tiled(JsonView(map), document.source, keep, warn);
    }
    if (is_share_link(document.text)) {
        return import_link(document.text, warn);
    }
    Project project = import_grid(document, warn);
    project.name = printable(file_stem(document.source));
    return project;
}

}  // namespace

Project import_json(const Json& json, const Warn& warn) {
    for (const auto& [kind, part] : {std::pair(kReplayKind, "map"), {kSnapshotKind, "view"}}) {
        if (is_document_of(json, kind)) {
            check_document(JsonView(json), kind);
            warn(fmt::format("this is a {}, of which only the {} is used", kind, part));
            return read_project(JsonView(json)[part]);
        }
    }
    if (is_tilewright_document(json)) {
        return read_project(JsonView(json));
    }
    if (is_protogames_file(json)) {
        return read_protogames(JsonView(json), warn);
    }
    if (is_manavoxel_file(json)) {
        return read_manavoxel(JsonView(json), warn);
    }
    if (json.get_if<Json::Array>() != nullptr) {
        fail("wrong kind of document: expected a project, found a list that holds none");
    }
    if (json.find("line_of_sight") != nullptr) {
        fail("a UVTT file has only a picture and walls, so it cannot be read as a map");
    }
    fail(
        "wrong kind of document: this JSON is not a project, nor from Protogames, Tiled or "
        "ManaVoxel");
}

Project import_parsed(const Json& json, const RawDocument& document, KeepArtwork keep,
                      const Warn& warn) {
    return is_tiled_file(json) && !is_tilewright_document(json)
               ? read_tiled(JsonView(json), document.source, keep, warn)
               : import_json(json, warn);
}

std::string_view format_of(const Json& json) {
    if (is_tilewright_document(json)) {
        return "project";
    }
    if (is_tiled_file(json)) {
        return "tmj";
    }
    return is_protogames_file(json) ? "protogames" : "manavoxel";
}

std::string_view format_of(const RawDocument& document) {
    if (document.is_json()) {
        return format_of(document.json());
    }
    if (document.is_xml()) {
        return "tmx";
    }
    if (is_share_link(document.text)) {
        return "link";
    }
    return is_csv(document) ? "csv" : "text";
}

Project import_project(const RawDocument& document, const Warn& warn, KeepArtwork keep) {
    const std::string place = document.place();
    return at_place(place, [&] { return import_any(document, keep, warn_at(place, warn)); });
}

}  // namespace tw
