// The words of a selection that are not addresses, such as `not`, `near` and `random`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "edit/context.hpp"

namespace tw {

// One use of such a word.
struct SelectorCall {
    EditContext& context;
    std::vector<Tile> tiles;  // The result. For a word that narrows, it begins as the tiles so far.
    std::string argument;     // What follows the word's colon.
    std::vector<Tile> others;  // What the term after the word selects.
};

struct Selector {
    std::string_view name;
    // What follows the name. It has a colon if there is an argument, and ends in TILES if the word
    // takes a term.
    std::string_view usage;
    bool narrows;  // It chooses among the tiles so far. The others add tiles.
    void (*run)(SelectorCall& job);
};

std::span<const Selector> selectors();

}  // namespace tw
