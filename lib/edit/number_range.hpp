// How scripts write amounts: 3, 3..5, 3.. or ..5, and any of those with % after it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"

namespace tw {

// A draft that is not what the script asks for, though another from the same seed may be.
class Rejection : public Error {
public:
    using Error::Error;
};

struct NumberRange {
    std::int64_t low = -kMaxSafeInteger;
    std::int64_t high = kMaxSafeInteger;
    bool is_percent = false;

    // Returns nothing if the text is no range.
    static std::optional<NumberRange> parse(std::string_view text);

    // Reads an amount, which cannot be negative. Fails if the text is none.
    static NumberRange amount(std::string_view text);

    bool contains(std::int64_t number) const { return number >= low && number <= high; }

    // The range as counts, if percentages are of `whole`. They round to the nearest.
    NumberRange out_of(std::int64_t whole) const;

    // Draws how many of the available tiles to take. Throws a Rejection if there are too few.
    int draw(Random& random, std::int64_t available) const;
};

}  // namespace tw
