#include "generators/like/slots.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "grid/distances.hpp"

namespace tw::like {
namespace {

class Slots {
public:
    Slots(std::span<const Coord> positions, std::span<const Coord> window)
        : window_(window),
          bounds_(steps_holding(positions).grown(kLargestPattern + 1)),
          is_used_(bounds_.area()) {
        PositionTable<bool> board(bounds_, false);
        for (const Coord position : positions) {
            board.set(position, true);
        }
        bounds_.for_each([&](Coord steps) {
            const auto is_on_board = [&](Coord offset) {
                return board.at(steps * kThirds + offset);
            };
            is_used_[bounds_.index(steps)] = std::ranges::all_of(window, is_on_board) ? 1 : 0;
        });
    }

    // Uses all the slots over a position unless those in use already settle it. Returns whether it
    // had to.
    bool complete(Coord position) {
        find_slots_over(position);
        const auto used =
            std::ranges::count_if(over_, [&](SlotTile tile) { return is_used(tile); });
        if (used == std::ssize(over_) || (used > 0 && count_joined() == used)) {
            return false;
        }
        for (const SlotTile tile : over_) {
            is_used_[tile.slot] = 1;
        }
        return true;
    }

    SlotTile first_over(Coord position) {
        find_slots_over(position);
        return first_used();
    }

    WaveProblem problem() const { return {bounds_.width(), is_used_}; }

private:
    bool is_used(SlotTile tile) const { return is_used_[tile.slot] != 0; }

    SlotTile first_used() const {
        return *std::ranges::find_if(over_, [&](SlotTile tile) { return is_used(tile); });
    }

    void find_slots_over(Coord position) {
        over_.clear();
        for (int index = 0; index < std::ssize(window_); ++index) {
            if (const Coord anchor = position - window_[index]; anchor.x % kThirds == 0) {
                over_.push_back({static_cast<int>(bounds_.index(anchor / kThirds)), index});
            }
        }
    }

    // Only neighbouring slots are made to agree, so those over one tile must hang together.
    std::int64_t count_joined() const {
        std::vector<bool> is_seen(window_.size());
        is_seen[first_used().index] = true;
        return std::ssize(
            breadth_first(std::vector{first_used()}, [&](SlotTile from, const auto& reach) {
                for (const SlotTile tile : over_) {
                    const int distance = std::abs(tile.slot - from.slot);
                    if ((distance == 1 || distance == bounds_.width()) && is_used(tile) &&
                        !is_seen[tile.index]) {
                        is_seen[tile.index] = true;
                        reach(tile);
                    }
                }
            }));
    }

    std::span<const Coord> window_;
    Rect bounds_;
    std::vector<std::uint8_t> is_used_;
    std::vector<SlotTile> over_;
};

}  // namespace

Cover cover_positions(std::span<const Coord> positions, std::span<const Coord> window) {
    Slots slots(positions, window);
    // A slot that is added for one position may stand apart from the others over the next.
    while (std::ranges::count_if(positions,
                                 [&](Coord position) { return slots.complete(position); }) > 0) {
    }
    return {slots.problem(),
            map_to_vector(positions, [&](Coord position) { return slots.first_over(position); })};
}

}  // namespace tw::like
