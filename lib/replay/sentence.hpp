// A sentence about a match. It names players by their seats, so a page can show them in colour.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "json/view.hpp"

namespace tw {

// Each part is some text, or a seat.
using Sentence = std::vector<std::variant<std::string, int>>;

// An array of strings, and of seats from 1.
Json sentence_json(const Sentence& sentence);
Sentence read_sentence(JsonView json);

// Puts members of `facts` into a pattern, and returns nothing if one is missing or unfit.
//
//     {kind}          its value
//     {a kind}        its value after "a" or "an"
//     {#count unit}   its number and the noun: "1 unit", "2 units"
//     {@by}           the seat, or the list of seats, that it holds
std::optional<Sentence> fill_sentence(std::string_view pattern, const Json& facts);

// `names` are the players', by seat. One that several have is followed by its seat.
std::string sentence_text(const Sentence& sentence, std::span<const std::string> names);

}  // namespace tw
