#include "games/rts/map/draft.hpp"

namespace tw::rts {
namespace {

std::vector<Turn> turns_for(const MapOptions& options) {
    constexpr Turn kHalf{.flip_x = true, .flip_y = true};
    if (options.symmetry == Symmetry::None) {
        return {Turn{}};
    }
    const bool mirror = options.symmetry == Symmetry::Mirror;
    if (options.players == 2) {
        return {Turn{}, mirror ? Turn{.flip_x = true} : kHalf};
    }
    return {Turn{}, kHalf, Turn{.transpose = !mirror, .flip_x = true},
            Turn{.transpose = !mirror, .flip_y = true}};
}

int sine(int angle) {
    static constexpr std::array<int, kCircle / 4 + 1> kQuarter = {
        0, 98, 195, 290, 383, 471, 556, 634, 707, 773, 831, 882, 924, 957, 981, 995, 1000};
    const int in_half = angle & (kCircle / 2 - 1);
    const int height = kQuarter[std::min(in_half, kCircle / 2 - in_half)];
    return (angle & (kCircle / 2)) == 0 ? height : -height;
}

}  // namespace

Draft::Draft(const MapOptions& settings, Random& source)
    : options(settings),
      random(source),
      turns(turns_for(settings)),
      land(settings.width, settings.height) {}

bool Draft::is_apart_from_images(Square square, int distance) const {
    return std::all_of(turns.begin() + 1, turns.end(), [&](Turn turn) {
        return squared(turn.on_map(square, extent().last()) - square) >= squared(distance);
    });
}

void Draft::set(Square square, Ground ground) {
    if (!extent().contains(square)) {
        return;
    }
    for_each_image(square, [&](Square image) {
        land.ground[image] = ground;
        land.wood[image] = 0;
        land.virelium[image] = 0;
    });
}

void Draft::open(Square square) {
    if (extent().contains(square) && land.ground[square] == Ground::Water) {
        for_each_image(square, [&](Square image) { land.fords.push_back(image); });
    }
    set(square, Ground::Dirt);
}

Square Draft::random_square(int margin) {
    return {random.between(margin, options.width - 1 - margin),
            random.between(margin, options.height - 1 - margin)};
}

Square heading(int angle) {
    return {sine(angle + kCircle / 4), sine(angle)};
}

}  // namespace tw::rts
