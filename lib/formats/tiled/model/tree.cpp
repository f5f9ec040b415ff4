#include "formats/tiled/model/tree.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/gids.hpp"

namespace tw::tiled {
namespace {

bool is_object(const Json* json) {
    return json != nullptr && json->get_if<Json::Object>() != nullptr;
}

bool holds_parts(const Json::Member& member) {
    const std::string& key = member.key;
    const bool has_own_keys =
        key == "value" || key.ends_with("properties") || key.ends_with("propertytypes");
    return key != "data" && !(has_own_keys && is_object(&member.value));
}

Json changed_part(const Json& json, std::string_view key, const PartChange& change) {
    if (const auto* items = json.get_if<Json::Array>()) {
        return Json::array_of(*items,
                              [&](const Json& item) { return changed_part(item, key, change); });
    }
    if (!is_object(&json)) {
        return json;
    }
    Json::Object members;
    for (const Json::Member& member : *json.get_if<Json::Object>()) {
        members.push_back({member.key, holds_parts(member)
                                           ? changed_part(member.value, member.key, change)
                                           : member.value});
    }
    Json part(std::move(members));
    change(part, key);
    return part;
}

Json listed_properties(JsonView values, const Json* types) {
    return Json::array_of(values.members(), [&](const JsonView::Member& member) {
        Json property = property_json(member.key, member.value.json());
        const Json* type = types != nullptr ? types->find(member.key) : nullptr;
        return type != nullptr ? property.set("type", *type) : property;
    });
}

Json listed_tiles(JsonView tileset) {
    std::map<std::int64_t, Json> by_id;
    const auto tile = [&](const std::string& id) -> Json& {
        const std::int64_t number = checked_integer(id, 0, kTileIdMask);
        return by_id.try_emplace(number, Json::object({{"id", number}})).first->second;
    };
    for (const auto& [id, old] : tileset.members_of("tiles")) {
        for (const auto& [key, value] : old.members()) {
            tile(id).set(key, value.json());
        }
    }
    const Json types = tileset.object_of("tilepropertytypes");
    for (const auto& [id, values] : tileset.members_of("tileproperties")) {
        tile(id).set("properties", listed_properties(values, types.find(id)));
    }
    return Json::array_of(by_id, [](const auto& entry) { return entry.second; });
}

}  // namespace

Json copy_without(JsonView json, std::initializer_list<std::string_view> keys) {
    Json::Object members;
    for (const auto& [key, value] : json.members()) {
        if (std::ranges::count(keys, key) == 0) {
            members.push_back({key, value.json()});
        }
    }
    return members;
}

Json with_parts_changed(const Json& document, const PartChange& change) {
    return changed_part(document, "", change);
}

Json with_paths_changed(const Json& document, const PathChange& change) {
    return with_parts_changed(document, [&](Json& part, std::string_view key) {
        const auto change_member = [&](std::string_view member, Reference kind) {
            const Json* value = part.find(member);
            const std::string* path = value != nullptr ? value->get_if<std::string>() : nullptr;
            if (path != nullptr && !path->empty()) {
                part.set(member, change(kind, *path));
            }
        };
        const Json* type = part.find("type");
        if (key == "tilesets" || key == "tileset") {
            change_member("source", Reference::Tileset);
        } else if (key == "objects") {
            change_member("template", Reference::Template);
        } else if (key == "export") {
            change_member("target", Reference::Other);
        } else if (type != nullptr && *type == "file") {
            change_member("value", Reference::Other);
        }
        change_member("image", Reference::Image);
    });
}

bool is_relative(std::string_view path) {
    // A colon is that of a URL, of a drive, or of one of Tiled's own resources.
    return !path.starts_with('/') && !path.starts_with('\\') &&
           path.substr(0, path.find('/')).find(':') == std::string_view::npos;
}

std::string path_from(const std::filesystem::path& folder, std::string path) {
    if (!is_relative(path)) {
        return path;
    }
    std::ranges::replace(path, '\\', '/');
    return (folder / path).lexically_normal();
}

Json modernized(const Json& document) {
    return with_parts_changed(document, [](Json& part, std::string_view /*key*/) {
        if (is_object(part.find("properties"))) {
            part.set("properties",
                     listed_properties(JsonView(part)["properties"], part.find("propertytypes")));
            part.erase("propertytypes");
        }
        if (is_object(part.find("tiles")) || is_object(part.find("tileproperties"))) {
            part.set("tiles", listed_tiles(JsonView(part)));
            part.erase("tileproperties").erase("tilepropertytypes");
        }
    });
}

}  // namespace tw::tiled
