#include "games/rts/map/rivers.hpp"

namespace tw::rts {
namespace {

// A river's middle line from the mouth upwards, in thousandths of a tile, half a tile apart.
using Channel = std::vector<Square>;

constexpr int kPointsPerTile = 2;
constexpr int kMouthRadius = 1900;
constexpr int kSourceRadius = 750;

Square square_under(Square point) {
    // Shifted so that points just off the map do not round onto it.
    constexpr Square kShift{kTileLength * 3 / 2, kTileLength * 3 / 2};
    return (point + kShift) / kTileLength - Square{1, 1};
}

bool is_near_a_start(const Land& land, Square square) {
    constexpr int kBerth = 10;
    return std::ranges::any_of(
        land.starts, [&](Square start) { return squared(start - square) < squared(kBerth); });
}

// Real meanders swing their heading to and fro like a sine wave.
class Meander {
public:
    Meander(int angle, Random& random) : angle_(angle * kFine), random_(random) {
        phase_ = random.below(kCircle * kFine);
    }

    Square next_step() {
        phase_ += pace_;
        pace_ = std::clamp(pace_ + random_.between(-2, 2), kFine / 2, 2 * kFine);
        swing_ = std::clamp(swing_ + random_.between(-4, 4), 5 * kFine, 13 * kFine);
        angle_ += random_.between(-5, 5);
        const int angle = angle_ + heading(phase_ / kFine).y * swing_ / kTileLength;
        return heading(angle / kFine) / kPointsPerTile;
    }

private:
    static constexpr int kFine = 16;  // Parts of an angle.

    int angle_;
    int phase_ = 0;
    int pace_ = kFine * 5 / 4;
    int swing_ = 9 * kFine;
    Random& random_;
};

// Ends in the mountains, or before it meets a start, other water or its own image.
Channel trace_channel(Draft& draft) {
    constexpr int kImageBerth = 7;
    const int side = draft.random.below(kSides.size());
    const Square inside = draft.random_square(4);
    const Square last = draft.extent().last();
    const std::array<Square, 4> mouths = {
        {{0, inside.y}, {inside.x, 0}, {last.x, inside.y}, {inside.x, last.y}}};
    Meander meander(kCircle + side * kCircle / 4 + draft.random.between(-5, 5), draft.random);
    const int longest = draft.shorter_side() * kPointsPerTile * 3 / 4;
    Channel channel;
    channel.reserve(longest);
    int rock_left = kPointsPerTile * (2 + draft.shorter_side() / 64);
    for (Square point = mouths[side] * kTileLength; std::ssize(channel) < longest && rock_left > 0;
         point = point + meander.next_step()) {
        const Square square = square_under(point);
        if (!draft.extent().contains(square) || is_near_a_start(draft.land, square) ||
            !draft.is_apart_from_images(square, kImageBerth)) {
            break;
        }
        const Ground ground = draft.land.ground[square];
        if (ground != Ground::Water) {
            channel.push_back(point);
        } else if (!channel.empty()) {
            break;
        }
        rock_left -= ground == Ground::Rock ? 1 : 0;
    }
    return channel;
}

// Long rivers are best, and those that rise in the mountains and reach the ocean.
std::int64_t merit_of_channel(const Land& land, const Channel& channel) {
    if (channel.empty()) {
        return 0;
    }
    const Square mouth = square_under(channel.front());
    const bool reaches_water = std::ranges::any_of(
        kNeighbors, [&](Square step) { return land.ground[mouth + step] == Ground::Water; });
    const bool rises_in_rock = land.ground[square_under(channel.back())] == Ground::Rock;
    return std::ssize(channel) * (reaches_water ? 2 : 1) * (rises_in_rock ? 2 : 1);
}

template <typename Visit>
void for_each_in_bed(const Channel& channel, int index, Visit visit) {
    const int radius =
        kMouthRadius - (kMouthRadius - kSourceRadius) * index / static_cast<int>(channel.size());
    Block::around(square_under(channel[index]), 2).for_each([&](Square square) {
        if (squared(square * kTileLength - channel[index]) <= squared(radius)) {
            visit(square);
        }
    });
}

// A band of dirt straight across the river.
void add_ford(Draft& draft, Square point, Square upstream) {
    constexpr int kHalfWidth = 1200;
    const int length = length_of(upstream) / kTileLength;
    Block::around(square_under(point), 3).cut_to(draft.extent().whole()).for_each([&](Square tile) {
        const Square offset = tile * kTileLength - point;
        const int ahead = offset.x * upstream.x + offset.y * upstream.y;
        if (std::abs(ahead) <= kHalfWidth * length && draft.land.ground[tile] == Ground::Water) {
            draft.open(tile);
        }
    });
}

void add_fords(Draft& draft, const Channel& channel) {
    constexpr int kUnfordedSource = 4 * kPointsPerTile;
    const int spacing = draft.options.ford_spacing * kPointsPerTile;
    for (int index = draft.random.between(spacing / 3, spacing * 2 / 3);
         index + kUnfordedSource < std::ssize(channel); index += spacing) {
        add_ford(draft, channel[index], channel[index + 1] - channel[index]);
    }
}

}  // namespace

void add_rivers(Draft& draft) {
    constexpr int kCandidates = 10;
    for (int river = 0; river < draft.options.rivers; ++river) {
        Channel best;
        for (int candidate = 0; candidate < kCandidates; ++candidate) {
            Channel channel = trace_channel(draft);
            if (merit_of_channel(draft.land, channel) > merit_of_channel(draft.land, best)) {
                best = std::move(channel);
            }
        }
        for (int index = 0; index < std::ssize(best); ++index) {
            for_each_in_bed(best, index, [&](Square square) { draft.set(square, Ground::Water); });
        }
        if (draft.options.ford_spacing > 0) {
            add_fords(draft, best);
        }
    }
}

}  // namespace tw::rts
