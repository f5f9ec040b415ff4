#include "games/nodeworld/base/refusal.hpp"

namespace tw::nodeworld {

std::string Refusal::reason() const {
    return fmt::format(fmt::runtime(pattern), first, second, fmt::arg("name", name),
                       fmt::arg("time", duration_text(first)));
}

void require(const Verdict& verdict) {
    if (verdict) {
        throw Error(verdict->reason());
    }
}

}  // namespace tw::nodeworld
