#include "formats/tiled/model/rewrite.hpp"

#include <algorithm>

#include "formats/tiled/model/limits.hpp"

namespace tw::tiled {
namespace {

std::int64_t count_tile_layers(JsonView parent) {
    std::int64_t count = 0;
    for (const JsonView layer : parent.items_of("layers")) {
        count += count_tile_layers(layer) + (layer.find("data") || layer.find("chunks") ? 1 : 0);
    }
    return count;
}

}  // namespace

Json copy_without(JsonView json, std::initializer_list<std::string_view> keys) {
    Json::Object members;
    for (const auto& [key, value] : json.members()) {
        members.push_back({key, std::ranges::count(keys, key) > 0 ? Json() : value.json()});
    }
    return members;
}

std::int64_t count_cells(JsonView map, const Block& block) {
    const std::int64_t cells = count_tile_layers(map) * static_cast<std::int64_t>(block.size());
    if (cells > kMaxCellsInLayers) {
        fail("the layers together are over the limit of {}", count_of(kMaxCellsInLayers, "cell"));
    }
    return cells;
}

void repack(Json& copy, JsonView layer, const Block& block, Packing packing) {
    if (const std::optional<JsonView> data = layer.find("data")) {
        copy.set("width", block.columns).set("height", block.rows);
        copy.set("data", gids_json(read_gids(*data, layer, block.size()), packing));
    }
    std::size_t covered = 0;
    change_each(copy, layer, "chunks", [&](JsonView chunk) {
        const std::size_t size = read_chunk_block(chunk).size();
        covered += size;
        if (covered > block.size()) {
            chunk.refuse("the chunk lies outside the map, or over another");
        }
        return copy_without(chunk, {"data"})
            .set("data", gids_json(read_gids(chunk["data"], layer, size), packing));
    });
    if (layer.find("data") || layer.find("chunks")) {
        declare_packing(copy, packing);
    }
}

}  // namespace tw::tiled
