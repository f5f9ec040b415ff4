// Why an order cannot be carried out. Bots meet thousands of refusals in a season, so the message
// is formatted only when somebody reads it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/nodeworld/base/amounts.hpp"

namespace tw::nodeworld {

// All strings must outlive the refusal, as literals and the names in tables do.
class Refusal {
public:
    // In `pattern`, {0} and {1} stand for the numbers, and {time} for the first as a duration.
    explicit Refusal(std::string_view pattern, std::int64_t first = 0, std::int64_t second = 0)
        : Refusal(pattern, std::string_view(), first, second) {}
    Refusal(std::string_view pattern, std::string_view name, std::int64_t first = 0,
            std::int64_t second = 0)
        : pattern_(pattern), name_(name), first_(first), second_(second) {}

    // What may come in time and lift the refusal, such as "gold". Empty if waiting cannot help.
    std::string_view awaited() const { return awaited_; }
    Refusal awaiting(std::string_view what) const {
        Refusal copy = *this;
        copy.awaited_ = what;
        return copy;
    }

    std::string reason() const {
        return fmt::format(fmt::runtime(pattern_), first_, second_, fmt::arg("name", name_),
                           fmt::arg("time", duration_text(first_)));
    }

private:
    std::string_view pattern_;
    std::string_view name_;  // What {name} stands for.
    std::int64_t first_;
    std::int64_t second_;
    std::string_view awaited_;
};

// Empty if the check passed or the order was carried out. A refused order changes nothing.
using MaybeRefusal = std::optional<Refusal>;

inline void fail_if_refused(const MaybeRefusal& refusal) {
    if (refusal) {
        throw Error(refusal->reason());
    }
}

}  // namespace tw::nodeworld
