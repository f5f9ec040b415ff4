// Makes the table of names of an enum without listing its enumerators a second time.
#pragma once

#include "core/names.hpp"

namespace tw {

// Returns the table for the enumerators from `first` to `last`, which must be consecutive. The
// names are in the same order, and one too many or too few does not compile.
template <typename Enum, std::size_t Size>
consteval auto enum_names(Enum first, Enum last, const std::string_view (&names)[Size]) {
    NameTable<Enum, Size> table{};
    for (std::size_t index = 0; index < Size; ++index) {
        table[index] = {names[index], static_cast<Enum>(static_cast<std::size_t>(first) + index)};
    }
    return table.back().value == last ? table : throw std::logic_error("the names do not match");
}

}  // namespace tw
