#include "formats/import.hpp"

#include "formats/protogames_reader.hpp"
#include "formats/share_link.hpp"
#include "formats/typed_map.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"

namespace tw {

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
    if (json.get_if<Json::Array>() != nullptr) {
        fail("wrong kind of document: expected a project, found a list; unwrap it with jq '.[]'");
    }
    fail("wrong kind of document: this JSON is neither a Tilewright project nor a Protogames file");
}

std::string_view format_of(const RawDocument& document) {
    if (document.is_json()) {
        return is_tilewright_document(document.json()) ? "project" : "protogames";
    }
    return is_share_link(document.text) ? "link" : "text";
}

Project import_project(const RawDocument& document, const Warn& warn) {
    const std::string place = document.place();
    return at_place(place, [&] {
        if (document.is_json()) {
            return import_json(document.json(), warn_at(place, warn));
        }
        if (is_share_link(document.text)) {
            return read_share_link(document.text, warn_at(place, warn));
        }
        if (document.text.starts_with("# ") || document.text.starts_with("board")) {
            fail(
                "line {}: not a map; a typed map has no comments, and an edit script is run with "
                "boardgen edit --script",
                document.line);
        }
        if (!looks_like_typed_map(document.text)) {
            fail(
                "line {}: not a project, a Protogames file, a share link or a typed map: it begins "
                "{}",
                document.line, quote(split(document.text, '\n').front()));
        }
        Project project = read_typed_map(document.text, document.line);
        project.name = file_stem(document.source);
        return project;
    });
}

}  // namespace tw
