// How the text after a flag becomes a checked value. A target may be a plain value or an optional.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/names.hpp"
#include "grid/rect.hpp"

namespace tw::cli {

struct Value {
    std::function<void(const std::string& text)> take;  // Throws an Error if the text will not do.
    std::string choices;                                // For --help.
    bool repeatable = false;
};

template <typename Integer>
Value integer(Integer& target, std::int64_t lowest, std::int64_t highest) {
    return {[=, &target](const std::string& given) {
        target = static_cast<Integer>(checked_integer(given, lowest, highest));
    }};
}

template <typename Integer>
Value integer(std::optional<Integer>& target, std::int64_t lowest, std::int64_t highest) {
    return {[=, &target](const std::string& given) {
        target = static_cast<Integer>(checked_integer(given, lowest, highest));
    }};
}

template <typename Target>
Value number(Target& target, double lowest, double highest) {
    return {[=, &target](const std::string& given) {
        target = checked_number(given, lowest, highest);
    }};
}

// Text that ends up in documents, so it must be UTF-8.
template <typename Target>
Value text(Target& target) {
    return {[&target](const std::string& given) { target = checked_text(given); }};
}

// A path may be any bytes.
template <typename Target>
Value path(Target& target) {
    return {[&target](const std::string& given) { target = given; }};
}

template <typename Target, typename Table>
Value choice(Target& target, const Table& table) {
    const auto take = [&target, &table](const std::string& given) {
        target = require_named(table, given, "choice").value;
    };
    return {take, join(names_in(table), ", ")};
}

// For a flag or argument that may be given many times.
Value each(std::vector<std::string>& target);

// Reads WxH, or one number for both.
Value width_by_height(Coord& target, int lowest, int highest);

}  // namespace tw::cli
