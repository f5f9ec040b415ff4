#include "formats/tiled/model/bundle.hpp"

#include <algorithm>
#include <map>

#include "core/hash.hpp"
#include "core/utf8.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/geometry.hpp"
#include "formats/tiled/model/gids.hpp"
#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/model/xml.hpp"
#include "image/data_url.hpp"
#include "image/image.hpp"
#include "io/document_reader.hpp"
#include "io/references.hpp"

namespace tw::tiled {
namespace {

using FilePath = std::filesystem::path;

constexpr std::size_t kHashDigits = 8;
constexpr std::size_t kMaxStemLength = 60;
constexpr std::int64_t kMaxPlainCells = 2'000'000;

std::int64_t count_tile_layers(JsonView parent) {
    std::int64_t count = 0;
    for (const JsonView layer : parent.items_of("layers")) {
        count += count_tile_layers(layer) + (layer.find("data") || layer.find("chunks") ? 1 : 0);
    }
    return count;
}

// If the original has a list under `key`, the copy gets it with change(item) in place of each item.
template <typename Change>
void change_each(Json& copy, JsonView original, std::string_view key, Change change) {
    if (original.find(key)) {
        copy.set(key, Json::array_of(original[key].items(), change));
    }
}

// Copies an object, with null in place of members that are large and about to be replaced.
Json copy_without(JsonView json, std::initializer_list<std::string_view> keys) {
    Json::Object members;
    for (const auto& [key, value] : json.members()) {
        members.push_back({key, std::ranges::count(keys, key) > 0 ? Json() : value.json()});
    }
    return members;
}

// Gives `copy` the layer's data or chunks, if it has any, in this encoding.
void reencode_cells(Json& copy, JsonView layer, const Rect& extent, GidEncoding encoding) {
    if (const std::optional<JsonView> data = layer.find("data")) {
        copy.set("width", extent.width()).set("height", extent.height());
        copy.set("data", gids_json(read_gids(*data, layer, extent.area()), encoding));
    }
    std::int64_t covered = 0;
    change_each(copy, layer, "chunks", [&](JsonView chunk) {
        const std::int64_t size = read_chunk_extent(chunk).area();
        covered += size;
        if (covered > extent.area()) {
            chunk.refuse("the chunk lies outside the map, or over another");
        }
        return copy_without(chunk, {"data"})
            .set("data", gids_json(read_gids(chunk["data"], layer, size), encoding));
    });
    if (layer.find("data") || layer.find("chunks")) {
        declare_encoding(copy, encoding);
    }
}

// Tiled reads a layer without `opacity` or `visible` as one that does not show.
Json layer_copy(JsonView layer) {
    Json copy = copy_without(layer, {"data", "chunks", "layers", "objects"});
    copy.set("visible", flag_of(layer, "visible", true));
    if (!layer.find("opacity")) {
        copy.set("opacity", 1);
    }
    return copy;
}

// Before Tiled 1.2, tiles and their properties were objects with ids for keys.
Json listed_tiles(JsonView tileset) {
    const std::optional<JsonView> tiles = tileset.find("tiles");
    if (tiles && tiles->json().get_if<Json::Object>() == nullptr) {
        return tiles->json();
    }
    std::map<std::string, Json> by_id;
    for (const auto& [id, tile] : tileset.members_of("tiles")) {
        by_id[id] = copy_without(tile, {});
    }
    for (const auto& [id, properties] : tileset.members_of("tileproperties")) {
        by_id.try_emplace(id, Json::object()).first->second.set("properties", properties.json());
    }
    return Json::array_of(by_id, [](const auto& entry) {
        return Json(entry.second).set("id", checked_integer(entry.first, 0, kTileIdMask));
    });
}

class Bundler {
public:
    Bundler(JsonView map, FilePath folder)
        : extent_(read_geometry(map).extent), folder_(std::move(folder)) {
        check_cell_count(count_tile_layers(map) * extent_.area());
    }

    Json bundle(JsonView map, const FilePath& folder) {
        Json copy = copy_without(map, {"layers"});
        copy.set("type", "map");
        change_each(copy, map, "tilesets", [&](JsonView set) { return tileset(set, folder); });
        change_each(copy, map, "layers", [&](JsonView json) { return layer(json, folder); });
        Json::Object images;
        for (auto& [name, url] : images_) {
            images.push_back({name, std::move(url)});
        }
        copy.set("images", std::move(images));
        return copy;
    }

private:
    void count_bytes(std::size_t bytes) {
        bytes_ += static_cast<std::int64_t>(bytes);
        if (bytes_ > kMaxBytesInFiles) {
            fail("the files that the map refers to are over the limit of {}",
                 count_of(kMaxBytesInFiles, "byte"));
        }
    }

    // Only an ordinary file will do: a pipe or a device might never end.
    FilePath locate(const FilePath& folder, std::string source, const char* what) {
        std::ranges::replace(source, '\\', '/');
        const FilePath path = (folder / source).lexically_normal();
        check_reference(folder_, path);
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        if (error || source.find('\0') != std::string::npos) {
            fail("the {} {} is missing: there is no file {}", what, quote(source),
                 printable(path.string()));
        }
        if (!documents_.contains(path) && !image_names_.contains(path)) {
            count_bytes(size);
        }
        return path;
    }

    // A file is parsed once, but each use counts towards the limit, since each makes a copy.
    JsonView document(const FilePath& path) {
        if (!documents_.contains(path)) {
            DocumentReader reader({path.is_absolute() ? path : "." / path});
            const RawDocument raw = reader.next().value_or(RawDocument{});
            documents_[path] = {raw.is_xml() ? read_xml(raw.text, raw.line) : raw.json(),
                                raw.text.size()};
        }
        count_bytes(documents_[path].second);
        return JsonView(documents_[path].first);
    }

    std::string add_image(std::string_view stem, std::string_view bytes) {
        std::string name = image_name(stem, bytes);
        images_[name] = make_data_url(bytes);
        return name;
    }

    void bundle_image(Json& copy, JsonView owner, const FilePath& folder) {
        const std::string source = owner.text_of("image");
        if (is_data_url(source)) {
            copy.set("image", add_image(owner.text_of("name"), read_data_url(source)));
        } else if (!source.empty()) {
            const FilePath path = locate(folder, source, "image");
            std::string& name = image_names_[path];
            if (name.empty()) {
                name = at_place(printable(path.string()),
                                [&] { return add_image(path.stem().string(), read_file(path)); });
            }
            copy.set("image", name);
        }
    }

    Json embedded_tileset(JsonView json, const FilePath& folder) {
        Json copy = copy_without(json, {"tiles"});
        copy.erase("tileproperties").erase("tilepropertytypes").erase("type").erase("tiles");
        bundle_image(copy, json, folder);
        const Json tiles = listed_tiles(json);
        copy.set_unless_empty("tiles", Json::array_of(JsonView(tiles).items(), [&](JsonView tile) {
                                  Json own = tile.json();
                                  bundle_image(own, tile, folder);
                                  return own;
                              }));
        return copy;
    }

    Json tileset(JsonView json, const FilePath& folder) {
        if (!json.find("source")) {
            return embedded_tileset(json, folder);
        }
        const FilePath path = locate(folder, json["source"].text(), "tileset");
        first_gids_[path] = json["firstgid"].integer(1, kTileIdMask);
        return at_place(printable(path.string()), [&] {
            const JsonView set = document(path);
            if (set.text_of("type", "tileset") != "tileset") {
                fail("expected a tileset, found a {}", quote(set["type"].text()));
            }
            return embedded_tileset(set, path.parent_path()).set("firstgid", first_gids_[path]);
        });
    }

    // A template's gid counts within the template's own list of tilesets.
    Json template_object(const FilePath& path) {
        const JsonView file = document(path);
        Json base = copy_without(file["object"], {});
        if (const std::optional<JsonView> gid = file["object"].find("gid")) {
            const JsonView set = file["tileset"];
            const FilePath source = locate(path.parent_path(), set["source"].text(), "tileset");
            if (!first_gids_.contains(source)) {
                fail("the map lacks the tileset {}; save it again in Tiled", source.string());
            }
            base.set("gid", gid->long_integer(1, std::numeric_limits<Gid>::max()) -
                                set["firstgid"].integer(1, kTileIdMask) + first_gids_[source]);
        }
        return base;
    }

    Json object(JsonView json, const FilePath& folder) {
        if (!json.find("template")) {
            return json.json();
        }
        const FilePath path = locate(folder, json["template"].text(), "template");
        Json merged = at_place(printable(path.string()), [&] { return template_object(path); });
        const Properties own = read_properties(json);
        Json properties = Json::array_of(json.items_of("properties"), std::mem_fn(&JsonView::json));
        for (const JsonView property : JsonView(merged).items_of("properties")) {
            if (!own.contains(property["name"].text())) {
                properties.push(property.json());
            }
        }
        for (const auto& [key, value] : json.members()) {
            merged.set(key, value.json());
        }
        return merged.erase("template").set_unless_empty("properties", std::move(properties));
    }

    Json layer(JsonView json, const FilePath& folder) {
        Json copy = layer_copy(json);
        at_place(fmt::format("layer {}", quote(json.text_of("name"))), [&] {
            if (pixels_of(json, "x") != 0 || pixels_of(json, "y") != 0) {
                fail("a layer's old x and y are not supported; save the map again in Tiled");
            }
            reencode_cells(copy, json, extent_, GidEncoding::Zlib);
            bundle_image(copy, json, folder);
            change_each(copy, json, "objects", [&](JsonView one) { return object(one, folder); });
        });
        change_each(copy, json, "layers", [&](JsonView inner) { return layer(inner, folder); });
        return copy;
    }

    Rect extent_;
    FilePath folder_;  // The folder of the map itself.
    std::int64_t bytes_ = 0;
    std::map<FilePath, std::pair<Json, std::size_t>> documents_;  // Each has its file's size.
    std::map<FilePath, std::string> image_names_;
    std::map<FilePath, std::int64_t> first_gids_;
    std::map<std::string, std::string> images_;
};

}  // namespace

Json bundle(JsonView map, const FilePath& folder) {
    return Bundler(map, folder).bundle(map, folder);
}

Json unbundle(JsonView bundled, const StoreImage& store) {
    const Rect extent = read_geometry(bundled).extent;
    const std::int64_t cells = count_tile_layers(bundled) * extent.area();
    check_cell_count(cells);
    std::map<std::string, const std::string*> urls;
    for (const auto& [name, url] : bundled.members_of("images")) {
        urls[name] = &url.text();
    }
    // This copies the map, or any part of it that may have an image or hold such parts.
    const std::function<Json(JsonView)> copy_part = [&](JsonView json) {
        Json copy = copy_without(json, {"images", "data", "chunks", "layers", "tilesets", "tiles"});
        if (const auto found = urls.find(json.text_of("image")); found != urls.end()) {
            copy.set("image", store(found->first, *found->second));
        }
        reencode_cells(copy, json, extent,
                       cells > kMaxPlainCells ? GidEncoding::Zlib : GidEncoding::Plain);
        for (const std::string_view key : {"tilesets", "tiles", "layers"}) {
            change_each(copy, json, key, std::cref(copy_part));
        }
        copy.erase("images");
        return copy;
    };
    return copy_part(bundled);
}

std::string image_name(std::string_view stem, std::string_view bytes) {
    std::string plain = slug(without_accents(stem)).substr(0, kMaxStemLength);
    const std::size_t dash = plain.rfind('-');
    if (dash != std::string::npos && plain.size() == dash + 1 + kHashDigits &&
        plain.find_first_not_of("0123456789abcdef", dash + 1) == std::string::npos) {
        plain.erase(dash);
    }
    return fmt::format("{}-{}.{}", plain.empty() ? "image" : plain,
                       hash_text(Hasher().add(bytes).value()).substr(0, kHashDigits),
                       image_format(bytes) == ImageFormat::Png ? "png" : "jpg");
}

}  // namespace tw::tiled
