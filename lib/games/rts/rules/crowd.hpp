// Which units are near a square. Units are filed by coarse cells, so that a look about costs the
// same however many are elsewhere.
#pragma once

#include <bit>

#include "games/rts/rules/pieces.hpp"

namespace tw::rts {

class Crowd {
public:
    explicit Crowd(const Extent& extent)
        : whole_(extent.whole()),
          columns_(cell_of(extent.last()).x + 1),
          factions_(static_cast<std::size_t>(columns_) * (cell_of(extent.last()).y + 1)),
          members_(factions_.size()) {}

    void add(const Unit& unit, Square square) {
        const int cell = number_of(cell_of(square));
        members_[cell][unit.faction].push_back(unit.id);
        factions_[cell].set(unit.faction, true);
    }

    void remove(const Unit& unit, Square square) {
        const int cell = number_of(cell_of(square));
        std::vector<Id>& ids = members_[cell][unit.faction];
        *std::ranges::find(ids, unit.id) = ids.back();
        ids.pop_back();
        factions_[cell].set(unit.faction, !ids.empty());
    }

    void move(const Unit& unit, Square from, Square to) {
        if (cell_of(from) != cell_of(to)) {
            remove(unit, from);
            add(unit, to);
        }
    }

    // Visits, in no fixed order, all units in the block and some near it.
    template <typename Visit>
    void for_each_near(Block block, FactionSet factions, Visit visit) const {
        const Block inside = block.cut_to(whole_);
        Block{cell_of(inside.low), cell_of(inside.high)}.for_each([&](Square coarse) {
            const int cell = number_of(coarse);
            for (unsigned left = factions_[cell].bits & factions.bits; left != 0;
                 left &= left - 1) {
                std::ranges::for_each(members_[cell][std::countr_zero(left)], visit);
            }
        });
    }

private:
    static constexpr int kCellBits = 3;

    static Square cell_of(Square square) { return {square.x >> kCellBits, square.y >> kCellBits}; }
    int number_of(Square cell) const { return cell.y * columns_ + cell.x; }

    Block whole_;
    int columns_;
    std::vector<FactionSet> factions_;
    std::vector<std::array<std::vector<Id>, kFactions>> members_;
};

}  // namespace tw::rts
