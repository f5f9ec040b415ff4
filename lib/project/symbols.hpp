// The characters that stand for a layer's values in rows of text.
#pragma once

#include <string>
#include <vector>

#include "project/layer.hpp"
#include "project/theme.hpp"

namespace tw {

struct Symbols {
    // All have one length, which is 1 unless there are very many. A code on no tile has none.
    std::vector<std::string> by_code;

    // The codes that are on some tile, in the order of their values.
    std::vector<Layer::Code> used;
};

// The choice depends only on which values are in use, so equal boards give equal text.
Symbols choose_symbols(const Layer& layer, const Theme& theme);

}  // namespace tw
