// How every game ranks its seats. Equal scores share a rank and leave a gap, as in 1, 1, 3.
#pragma once

#include <cstddef>

namespace tw {

// 1, plus the number of seats whose score(seat) is greater than that of `seat`.
template <typename Score>
int rank_by(Score score, int seat, std::ptrdiff_t seats) {
    const auto own = score(seat);
    int rank = 1;
    for (int other = 0; other < seats; ++other) {
        rank += score(other) > own ? 1 : 0;
    }
    return rank;
}

}  // namespace tw
