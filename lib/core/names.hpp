// Tables of named choices. One table feeds parsing, writing, help and the "did you mean" hint.
#pragma once

#include <array>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {

template <typename Value>
struct Named {
    std::string_view name;
    Value value;
};

template <typename Value, std::size_t Size>
using NameTable = std::array<Named<Value>, Size>;

// The choice that `given` is most likely a misspelling of, or null if none is close.
const std::string* closest_name(std::string_view given, std::span<const std::string> choices);

// The message `unknown bot "arcad"; did you mean "arcade"?`. It lists the choices if none is close.
std::string unknown_name(std::string_view what, std::string_view given,
                         std::span<const std::string> choices);

// The functions below take any range of things with a `name`.

template <typename Table>
std::vector<std::string> names_in(const Table& table) {
    std::vector<std::string> names;
    names.reserve(std::size(table));
    for (const auto& entry : table) {
        names.emplace_back(entry.name);
    }
    return names;
}

// The entry called `name` in any letter case, or null.
template <typename Table>
auto find_named(const Table& table, std::string_view name) -> decltype(&*std::begin(table)) {
    for (const auto& entry : table) {
        if (equal_ignoring_case(entry.name, name)) {
            return &entry;
        }
    }
    return nullptr;
}

// As find_named, but a name that is not there is an Error about an unknown `what`.
template <typename Table>
const auto& require_named(const Table& table, std::string_view name, const char* what) {
    const auto* entry = find_named(table, name);
    if (entry == nullptr) {
        throw Error(unknown_name(what, name, names_in(table)));
    }
    return *entry;
}

// The table must hold the value.
template <typename Value, std::size_t Size>
constexpr std::string_view name_of(const NameTable<Value, Size>& table, Value value) {
    for (const Named<Value>& entry : table) {
        if (entry.value == value) {
            return entry.name;
        }
    }
    throw std::logic_error("a value is missing from its table of names");
}

}  // namespace tw
