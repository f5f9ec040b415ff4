#include "edit/steps/clauses.hpp"

#include <algorithm>

namespace tw {

Clauses::Clauses(EditContext& context, std::span<const std::string> words,
                 std::initializer_list<std::string_view> keywords)
    : context_(context) {
    const auto keyword_of = [&](const std::string& word) {
        return std::ranges::find_if(keywords, [&](std::string_view keyword) {
            return !word.empty() && equal_ignoring_case(word, keyword);
        });
    };
    const auto is_keyword = [&](const std::string& word) {
        return keyword_of(word) != keywords.end();
    };
    while (!words.empty()) {
        const std::string_view keyword =
            is_keyword(words.front()) ? *keyword_of(words.front()) : kFirst;
        if (std::ranges::count(keywords, keyword) == 0) {
            fail("expected \"{}\", found {}", *keywords.begin(), quote(words.front()));
        }
        words = words.subspan(keyword == kFirst ? 0 : 1);
        const auto length = std::ranges::find_if(words, is_keyword) - words.begin();
        if (length == 0 || !clauses_.emplace(keyword, words.first(length)).second) {
            fail("\"{}\" must come once, with something after it", keyword);
        }
        words = words.subspan(length);
    }
}

std::span<const std::string> Clauses::words(std::string_view keyword) const {
    if (!has(keyword)) {
        fail("{} is missing; --list steps shows what the step takes",
             keyword == kFirst ? "the first part" : quote(keyword));
    }
    return clauses_.at(keyword);
}

std::vector<Tile> Clauses::tiles(std::string_view keyword) const {
    return select_tiles(context_, words(keyword));
}

TileMask Clauses::over() const {
    return mask_of(context_.adjacency(), has("over") ? tiles("over") : all_tiles(context_));
}

}  // namespace tw
