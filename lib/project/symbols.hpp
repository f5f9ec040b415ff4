// The characters that stand for a layer's values in rows of text.
#pragma once

#include <string>
#include <vector>

#include "project/layer.hpp"
#include "project/theme.hpp"

namespace tw {

struct Symbols {
    // All of one length, which is 1 unless there are very many. Empty for a code on no tile.
    std::vector<std::string> by_code;

    // The codes that are on some tile, in the order of their values.
    std::vector<Layer::Code> used;
};

// Depends on which values are in use, not on where or since when, so equal boards are equal text.
Symbols choose_symbols(const Layer& layer, const Theme& theme);

}  // namespace tw
