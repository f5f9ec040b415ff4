// Smooth seeded noise for landscapes, in integers so that it is the same on every machine.
#pragma once

#include <cstdint>

#include "core/random.hpp"

namespace tw {

class Noise {
public:
    // Values stay within this distance of zero, and mostly within half of it.
    static constexpr std::int64_t kAmplitude = 1 << 16;

    // Features are about `wavelength` across, with finer ones down to `finest` laid over them.
    Noise(Random& random, std::int64_t wavelength, std::int64_t finest);

    std::int64_t at(std::int64_t x, std::int64_t y) const;

private:
    std::uint64_t key_;
    std::int64_t wavelength_;
    std::int64_t finest_;
};

}  // namespace tw
