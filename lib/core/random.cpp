#include "core/random.hpp"

#include <random>

namespace tw {

Seed draw_seed() {
    return std::random_device()();
}

}  // namespace tw
