#include "games/rts/map/region.hpp"

#include <cassert>

namespace tw::rts {
namespace {

constexpr int kWordBits = 64;

// Returns a bit for each of up to 64 squares, which is set if it is walkable.
std::uint64_t walkable_bits(std::span<const TerrainKind> squares) {
    constexpr int kByte = 8;
    constexpr std::uint64_t kGatherLowBits = 0x0102040810204080;
    std::array<std::uint8_t, kWordBits> flags{};
    std::ranges::transform(squares, flags.begin(), is_walkable);
    std::uint64_t bits = 0;
    for (int first = 0; first < kWordBits; first += kByte) {
        std::uint64_t eight = 0;
        for (int square = 0; square < kByte; ++square) {
            eight |= std::uint64_t{flags[first + square]} << (square * kByte);
        }
        bits |= eight * kGatherLowBits >> (kWordBits - kByte) << first;
    }
    return bits;
}

// Returns each run of bits in `open` that holds one of `seeds`, which must all be open.
std::uint64_t runs_holding(std::uint64_t seeds, std::uint64_t open) {
    const std::uint64_t upwards = open & ~(open + seeds);
    for (int distance = 1; distance < kWordBits; distance *= 2) {
        seeds |= open & seeds >> distance;
        open &= open >> distance;
    }
    return seeds | upwards;
}

}  // namespace

Region::Region(const Land& land, Coord from)
    : reached_(PlaneLayout(word_of(land.layout().last()).x + 1, land.layout().height(), 1)) {
    assert(is_walkable(land.terrain[from]));
    const PlaneLayout& layout = reached_.layout();
    Plane<Word> open(layout);
    layout.bounds().for_each([&](Coord word) {
        const auto rest = land.terrain.row(word.y).subspan(std::size_t{kWordBits} * word.x);
        open[word] = walkable_bits(rest.first(std::min<std::size_t>(rest.size(), kWordBits)));
    });
    std::vector<std::pair<PlaneIndex, Word>> pending;
    const auto reach = [&](PlaneIndex index, Word seeds) {
        if ((seeds & open[index]) != 0) {
            const Word runs = runs_holding(seeds & open[index], open[index]);
            open[index] &= ~runs;
            reached_[index] |= runs;
            pending.emplace_back(index, runs);
        }
    };
    reach(layout.index_of(word_of(from)), bit_of(from));
    while (!pending.empty()) {
        const auto [index, runs] = pending.back();
        pending.pop_back();
        reach(index - 1, runs << (kWordBits - 1));
        reach(index + 1, runs >> (kWordBits - 1));
        reach(index - layout.stride(), runs);
        reach(index + layout.stride(), runs);
    }
}

}  // namespace tw::rts
