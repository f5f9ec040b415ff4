#include "formats/tiled/model/scatter.hpp"

#include <map>

#include "formats/tiled/model/rewrite.hpp"

namespace tw::tiled {
namespace {

constexpr std::int64_t kMostPlainCells = 2'000'000;

class Scatterer {
public:
    Scatterer(JsonView map, const PlaceImage& place)
        : block_(read_geometry(map).block),
          packing_(count_cells(map, block_) > kMostPlainCells ? Packing::Zlib : Packing::Plain),
          place_(place) {
        for (const auto& [name, url] : map.members_of("images")) {
            urls_[name] = &url.text();
        }
    }

    // The map, or any part of it that may have an image or hold such parts.
    Json part(JsonView json) {
        Json copy = copy_without(json, {"images", "data", "chunks", "layers", "tilesets", "tiles"});
        if (const auto found = urls_.find(json.text_of("image")); found != urls_.end()) {
            copy.set("image", place_(found->first, *found->second));
        }
        repack(copy, json, block_, packing_);
        for (const std::string_view key : {"tilesets", "tiles", "layers"}) {
            change_each(copy, json, key, [&](JsonView inner) { return part(inner); });
        }
        copy.erase("images");
        return copy;
    }

private:
    Block block_;
    Packing packing_;
    const PlaceImage& place_;
    std::map<std::string, const std::string*> urls_;
};

}  // namespace

Json scatter(JsonView gathered, const PlaceImage& place) {
    return Scatterer(gathered, place).part(gathered);
}

}  // namespace tw::tiled
