// Reads arenas typed as rows of characters: # hard, + soft, . floor, digits for starts, and hints.
#pragma once

#include <cstdint>
#include <string_view>

#include "project/project.hpp"

namespace tw {

// A hint marks a tile for a game or generator, such as where a door should be.
enum class Hint : std::uint8_t { None, MaybeSoft, Item, Door, Monster, Goal };

struct HintSymbol {
    std::string_view name;
    Hint hint;
    char symbol;
    char terrain;  // The symbol of what lies under it.
};

constexpr std::array<HintSymbol, 5> kHints = {{{"maybe-soft", Hint::MaybeSoft, '?', '.'},
                                               {"item", Hint::Item, 'I', '+'},
                                               {"door", Hint::Door, 'D', '+'},
                                               {"monster", Hint::Monster, 'M', '.'},
                                               {"goal", Hint::Goal, 'G', '.'}}};

bool is_map_symbol(char symbol);

// Fails if a side of so many tiles is longer than kMaxBoardLength.
void check_map_side(std::int64_t tiles);

// Whether the first line is mostly made of those characters.
bool looks_like_typed_map(std::string_view text);

// Fails on ragged rows, unknown symbols and bad starts. Messages count lines from `first_line`.
Project read_typed_map(std::string_view text, std::int64_t first_line = 1);

}  // namespace tw
