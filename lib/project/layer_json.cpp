#include "project/layer_json.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "core/limits.hpp"
#include "project/symbols.hpp"

namespace tw {
namespace {

constexpr int kMaxTilesListedById = 1000;

bool holds_tints(std::string_view name) {
    return name == kTintLayer || name.starts_with(kOverlayPrefix);
}

bool holds_only_text(std::string_view name) {
    constexpr std::array kTextLayers = {kTerrainLayer, kObjectLayer,  kStartLayer,  kItemLayer,
                                        kLabelLayer,   kCountryLayer, kEffectLayer, kHintLayer};
    return std::ranges::count(kTextLayers, name) > 0 || holds_tints(name) ||
           name.starts_with(kFogPrefix);
}

// Finds the code for a symbol. Single characters, which are the usual case, need no hashing.
class SymbolKey {
public:
    SymbolKey(JsonView json, const Theme& theme, Layer& layer) {
        for (const auto& [symbol, value] : json.members()) {
            width_ = codes_.empty() ? symbol.size() : width_;
            if (symbol.empty() || symbol.size() != width_) {
                value.refuse(
                    "the symbols of a key must be ASCII, all of one length, and not empty");
            }
            const Layer::Code code = read_layer_value(value, theme, layer);
            codes_.emplace(symbol, code);
            by_first_byte_[static_cast<unsigned char>(symbol.front())] = code;
        }
    }

    std::size_t width() const { return width_; }

    std::optional<Layer::Code> find(std::string_view symbol) const {
        if (width_ == 1) {
            return by_first_byte_[static_cast<unsigned char>(symbol.front())];
        }
        const auto found = codes_.find(symbol);
        return found == codes_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::size_t width_ = 1;
    std::unordered_map<std::string_view, Layer::Code> codes_;
    std::array<std::optional<Layer::Code>, std::numeric_limits<unsigned char>::max() + 1>
        by_first_byte_;
};

void read_rows(JsonView json, const SymbolKey& key, const Grid& grid, Layer& layer) {
    const std::vector<int> lengths = grid.row_lengths();
    const std::vector<JsonView> rows = json.items();
    if (rows.size() != lengths.size()) {
        json.refuse(fmt::format("found {}, but the layout has {}",
                                count_of(std::ssize(rows), "row"), lengths.size()));
    }
    Tile tile = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string_view text = rows[row].text();
        if (text.size() != lengths[row] * key.width()) {
            rows[row].refuse(fmt::format(
                "the row has {}, but its {} need {}", count_of(std::ssize(text), "character"),
                count_of(lengths[row], "tile"), lengths[row] * key.width()));
        }
        for (std::size_t offset = 0; offset < text.size(); offset += key.width()) {
            const std::string_view symbol = text.substr(offset, key.width());
            const std::optional<Layer::Code> code = key.find(symbol);
            if (!code) {
                rows[row].refuse(fmt::format("{} is not in the layer's key", quote(symbol)));
            }
            layer.set(tile++, *code);
        }
    }
}

// `letters` holds a symbol of `width` characters for each code.
std::string row_text(std::span<const Layer::Code> codes, std::string_view letters,
                     std::size_t width) {
    std::string row(codes.size() * width, ' ');
    char* const text = row.data();
    if (width == 1) {
#pragma GCC unroll 8
        for (std::size_t tile = 0; tile < codes.size(); ++tile) {
            text[tile] = letters[codes[tile]];
        }
        return row;
    }
    for (std::size_t position = 0; position < width; ++position) {
        for (std::size_t tile = 0; tile < codes.size(); ++tile) {
            text[tile * width + position] = letters[codes[tile] * width + position];
        }
    }
    return row;
}

Json rows_json(const Layer& layer, const Grid& grid, const Theme& theme) {
    const Symbols symbols = choose_symbols(layer, theme);
    Json::Object key;
    for (const Layer::Code code : symbols.used) {
        key.push_back({symbols.by_code[code], layer.value_json(code)});
    }
    const std::size_t width = symbols.by_code[symbols.used.front()].size();
    std::string letters(symbols.by_code.size() * width, ' ');
    for (const Layer::Code code : symbols.used) {
        letters.replace(code * width, width, symbols.by_code[code]);
    }
    Json rows = Json::array();
    std::span<const Layer::Code> codes = layer.codes();
    for (const int length : grid.row_lengths()) {
        rows.push(row_text(codes.first(length), letters, width));
        codes = codes.subspan(length);
    }
    Json json = Json::object();
    json.set("key", std::move(key)).set("rows", std::move(rows));
    return json;
}

Json tiles_json(const Layer& layer, const Grid& grid) {
    Json::Object tiles;
    for (const Tile tile : grid.tiles()) {
        if (layer.code(tile) != Layer::kNone) {
            tiles.push_back({grid.id(tile), layer.value_json(layer.code(tile))});
        }
    }
    return Json::object({{"tiles", std::move(tiles)}});
}

}  // namespace

Layer::Code read_layer_value(JsonView json, const Theme& theme, Layer& layer) {
    if (json.json().is_null()) {
        return Layer::kNone;
    }
    if (json.json().is_number() && !holds_only_text(layer.name())) {
        const std::int64_t number = json.long_integer(-kMaxSafeInteger, kMaxSafeInteger);
        return json.locate([&] { return layer.code_for_number(number); });
    }
    const bool is_seat = layer.name() == kStartLayer && json.json().is_number();
    std::string value = is_seat ? std::to_string(json.integer(1, kMaxPlayers)) : json.text();
    return json.locate([&] {
        if (layer.name() == kTerrainLayer) {
            value = theme.value_of(theme.terrain(value));
        } else if (layer.name() == kStartLayer) {
            const std::string given = std::exchange(value, "");
            for (const std::string_view marker : split(given, ' ')) {
                value = with_start_marker(value, marker);
            }
        } else if (holds_tints(layer.name())) {
            value = tint_text(parse_tint(value));
        }
        return layer.code_for(value);
    });
}

void read_layer(std::string_view name, JsonView json, const Theme& theme, Area& area) {
    json.allow_only({"key", "rows", "tiles"});
    Layer& layer = *json.locate([&] { return &area.layer(name); });
    if (json.find("rows") || json.find("key")) {
        read_rows(json["rows"], SymbolKey(json["key"], theme, layer), *area.grid, layer);
    }
    for (const JsonView::Member& entry : json.members_of("tiles")) {
        const Tile tile = entry.value.locate([&] { return area.tile_with_id(entry.key); });
        layer.set(tile, read_layer_value(entry.value, theme, layer));
    }
}

Json layer_json(const Layer& layer, const Grid& grid, const Theme& theme) {
    const auto filled = grid.size() - std::ranges::count(layer.codes(), Layer::kNone);
    if (layer.name() == kTerrainLayer ||
        filled > (layer.holds_numbers() ? 0 : kMaxTilesListedById)) {
        return rows_json(layer, grid, theme);
    }
    // That no tile is hot, in danger or in fog is worth knowing.
    const bool matters_when_empty = layer.holds_numbers() ||
                                    layer.name().starts_with(kOverlayPrefix) ||
                                    layer.name().starts_with(kFogPrefix);
    return filled > 0 || matters_when_empty ? tiles_json(layer, grid) : Json();
}

}  // namespace tw
