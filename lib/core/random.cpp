#include "core/random.hpp"

#include <cstdlib>
#include <random>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace tw {

Seed random_seed() {
    return std::random_device()();
}

Seed default_seed() {
    constexpr const char* kVariable = "TILEWRIGHT_SEED";
    const char* given = std::getenv(kVariable);
    if (given == nullptr || *given == 0) {
        return random_seed();
    }
    return at_place(kVariable, [&] { return checked_integer(given, 0, kMaxSafeInteger); });
}

}  // namespace tw
