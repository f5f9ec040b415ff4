// Why an order cannot be carried out. Bots meet thousands of these in a season, so the words are
// only put together when somebody reads them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/nodeworld/base/amounts.hpp"

namespace tw::nodeworld {

struct Refusal {
    // In this, {name} is `name`, {0} and {1} are the numbers, and {time} is the first as a time.
    std::string_view pattern;
    std::string_view name;
    std::int64_t first = 0;
    std::int64_t second = 0;

    // What time may bring that would lift the refusal; empty if waiting cannot help.
    std::string_view awaited;

    Refusal until(std::string_view what) const { return {pattern, name, first, second, what}; }
    std::string reason() const;
};

// Empty if the order was carried out. Otherwise nothing has changed.
using Verdict = std::optional<Refusal>;

// Turns a refusal into an Error.
void require(const Verdict& verdict);

}  // namespace tw::nodeworld
