// What the standard library of C++20 lacks for ranges.
#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

namespace tw {

// Returns convert(item) for each item, in order. `convert` may be a pointer to a member.
template <std::ranges::sized_range Range, typename Convert>
auto map_to_vector(const Range& items, Convert convert) {
    std::vector<std::remove_cvref_t<decltype(std::invoke(convert, *std::begin(items)))>> results;
    results.reserve(std::size(items));
    for (const auto& item : items) {
        results.push_back(std::invoke(convert, item));
    }
    return results;
}

// Returns the sum of term(item) over the items, in the type that `term` returns.
template <typename Range, typename Term>
auto sum_of(const Range& items, Term term) {
    std::remove_cvref_t<decltype(std::invoke(term, *std::begin(items)))> sum{};
    for (const auto& item : items) {
        sum += std::invoke(term, item);
    }
    return sum;
}

// Returns the first item for which key(item) equals `wanted`, or null.
template <std::ranges::borrowed_range Range, typename Value, typename Key>
auto* find_or_null(Range&& items, const Value& wanted, Key key) {
    const auto found = std::ranges::find(items, wanted, key);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

}  // namespace tw
