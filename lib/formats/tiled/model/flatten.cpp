#include "formats/tiled/model/flatten.hpp"

#include <algorithm>
#include <limits>

#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/model/tileset.hpp"
#include "formats/tiled/model/tree.hpp"
#include "json/writer.hpp"

namespace tw::tiled {
namespace {

Json seen_from_bundle(const Json& document, const std::filesystem::path& folder) {
    return with_paths_changed(document, [&](Reference kind, const std::string& path) {
        return kind == Reference::Other && folder.empty() ? path : path_from(folder, path);
    });
}

class Flattener {
public:
    explicit Flattener(Bundle& files) : files_(files) {}

    Json flatten(Json map) {
        for (const JsonView entry : JsonView(map).items_of("tilesets")) {
            add_tileset(entry);
        }
        if (const Json* layers = map.find("layers")) {
            map.set("layers", with_parts_changed(*layers, [&](Json& part, std::string_view key) {
                        if (key == "objects" && !JsonView(part).text_of("template").empty()) {
                            part = instance(JsonView(part));
                        }
                    }));
        }
        if (!tilesets_.empty()) {
            map.set("tilesets", std::move(tilesets_));
        }
        return map;
    }

private:
    // Each use of a file counts towards the limit, since each makes a copy.
    Json take_in(const std::string& path) {
        const Json* document = files_.document(path);
        if (document == nullptr) {
            throw Error(files_.fault(path));
        }
        const auto [size, is_new] = sizes_.try_emplace(path);
        size->second = is_new ? std::ssize(json_text(*document)) : size->second;
        bytes_ += size->second;
        check_file_bytes(bytes_);
        return seen_from_bundle(*document, std::filesystem::path(path).parent_path());
    }

    void add_tileset(JsonView entry) {
        const std::string source = entry.text_of("source");
        if (source.empty()) {
            tilesets_.push_back(entry.json());
            return;
        }
        const int first = entry["firstgid"].integer(1, kTileIdMask);
        first_gids_.try_emplace(source, first);
        tilesets_.push_back(files_.document(source) == nullptr ? entry.json()
                                                               : take_in(source)
                                                                     .erase("type")
                                                                     .erase("version")
                                                                     .erase("tiledversion")
                                                                     .set("firstgid", first));
    }

    std::int64_t first_gid_of(const std::string& source) {
        if (!first_gids_.contains(source)) {
            std::int64_t unused = 1;
            for (const Json& json : tilesets_) {
                const Tileset set(JsonView(json), files_);
                unused = std::max<std::int64_t>(unused, set.first_gid + std::max(set.size(), 1U));
            }
            const Json entry = Json::object({{"firstgid", unused}, {"source", source}});
            add_tileset(JsonView(entry));
        }
        return first_gids_[source];
    }

    // A template's gid counts within the template's own list of tilesets.
    Json template_object(JsonView file) {
        Json base = file["object"].object();
        if (const std::optional<JsonView> gid = file["object"].find("gid")) {
            const JsonView set = file["tileset"];
            base.set("gid", gid->long_integer(1, std::numeric_limits<Gid>::max()) -
                                set["firstgid"].integer(1, kTileIdMask) +
                                first_gid_of(set["source"].text()));
        }
        return base;
    }

    Json instance(JsonView object) {
        const std::string& path = object["template"].text();
        const Json file = take_in(path);
        Json merged = at_place(printable(path), [&] { return template_object(JsonView(file)); });
        const Properties own = read_properties(object);
        Json properties =
            Json::array_of(object.items_of("properties"), std::mem_fn(&JsonView::json));
        for (const JsonView property : JsonView(merged).items_of("properties")) {
            if (!own.contains(property["name"].text())) {
                properties.push(property.json());
            }
        }
        for (const auto& [key, value] : object.members()) {
            merged.set(key, value.json());
        }
        return merged.erase("template").set_unless_empty("properties", std::move(properties));
    }

    Bundle& files_;
    Json::Array tilesets_;
    std::map<std::string, std::int64_t> first_gids_;
    std::map<std::string, std::int64_t> sizes_;
    std::int64_t bytes_ = 0;
};

}  // namespace

Json flattened(const Json& map, const std::filesystem::path& folder, Bundle& files) {
    return Flattener(files).flatten(seen_from_bundle(map, folder));
}

}  // namespace tw::tiled
