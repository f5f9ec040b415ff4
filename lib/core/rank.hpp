// How every game ranks its seats. Equal merits share a place, and the next places stay empty.
#pragma once

#include <cstddef>

namespace tw {

// 1, plus the number of seats whose merit(seat) is greater than that of `seat`.
template <typename Merit>
int rank_by(Merit merit, int seat, std::ptrdiff_t seats) {
    const auto own = merit(seat);
    int rank = 1;
    for (int other = 0; other < seats; ++other) {
        rank += merit(other) > own ? 1 : 0;
    }
    return rank;
}

}  // namespace tw
