#include "project/symbols.hpp"

#include <algorithm>

namespace tw {
namespace {

// Printable ASCII without the space and the two characters that JSON escapes.
constexpr std::string_view kAlphabet =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    "!#$%&'()*+,-./:;<=>?@[]^_`{|}~";

constexpr std::string_view kSymbolsForNone = "._-";

void choose_single_symbols(Symbols& symbols, const Layer& layer, const Theme& theme) {
    std::string free(kAlphabet);
    const auto take = [&](Layer::Code code, std::string_view preferred) {
        const std::size_t first_free = preferred.find_first_of(free);
        if (symbols.by_code[code].empty() && first_free != std::string_view::npos) {
            symbols.by_code[code] = preferred[first_free];
            std::erase(free, preferred[first_free]);
        }
    };
    if (layer.name() == kTerrainLayer) {
        const Palette& palette = theme.find_palette(theme.palette);
        for (const Layer::Code code : symbols.used) {
            if (const Terrain* own = find_named(palette.terrains, layer.values()[code])) {
                take(code, own->symbol);
            }
        }
    }
    for (const Layer::Code code : symbols.used) {
        const std::string_view value = layer.values()[code];
        take(code, value.empty() ? kSymbolsForNone : value.substr(value.find_last_of(":#") + 1));
        take(code, kAlphabet);
    }
}

void choose_long_symbols(Symbols& symbols) {
    for (std::size_t index = 0; index < symbols.used.size(); ++index) {
        std::string& symbol = symbols.by_code[symbols.used[index]];
        for (std::size_t weight = 1; weight < symbols.used.size(); weight *= kAlphabet.size()) {
            symbol.insert(0, 1, kAlphabet[index / weight % kAlphabet.size()]);
        }
    }
}

}  // namespace

Symbols choose_symbols(const Layer& layer, const Theme& theme) {
    const std::vector<int> counts = layer.counts();
    Symbols symbols{std::vector<std::string>(counts.size()), {}};
    for (std::size_t code = 0; code < counts.size(); ++code) {
        if (counts[code] > 0) {
            symbols.used.push_back(static_cast<Layer::Code>(code));
        }
    }
    std::ranges::sort(symbols.used, {},
                      [&](Layer::Code code) -> const std::string& { return layer.values()[code]; });
    if (symbols.used.size() <= kAlphabet.size()) {
        choose_single_symbols(symbols, layer, theme);
    } else {
        choose_long_symbols(symbols);
    }
    return symbols;
}

}  // namespace tw
