// Which tiles of a grid touch, and where they lie, as flat tables of whole numbers. They repay
// their cost in work that crosses the whole grid many times.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/lazy.hpp"
#include "grid/grid.hpp"

namespace tw {

// Many threads may share one.
class Adjacency {
public:
    // Positions have so many units to the size of a tile.
    static constexpr int kUnit = 64;

    explicit Adjacency(std::shared_ptr<const Grid> grid);

    const Grid& grid() const { return *grid_; }
    int size() const { return static_cast<int>(positions_.size()); }

    // The tiles that share a side with this one.
    std::span<const Tile> beside(Tile tile) const { return sides_.of(tile); }

    // The tiles that share a side or a corner with it.
    std::span<const Tile> around(Tile tile) const { return (*corners_).of(tile); }

    Node position(Tile tile) const { return positions_[tile]; }
    const std::vector<Tile>& rim() const { return rim_; }

private:
    struct Lists {
        std::vector<Tile> tiles;
        std::vector<int> starts{0};

        std::span<const Tile> of(Tile tile) const {
            return {tiles.data() + starts[tile], tiles.data() + starts[tile + 1]};
        }
        void end_list() { starts.push_back(static_cast<int>(tiles.size())); }
    };

    Lists find_corners() const;

    std::shared_ptr<const Grid> grid_;
    std::vector<Node> positions_;
    std::vector<Tile> rim_;
    Lists sides_;
    Lazy<Lists> corners_;
};

}  // namespace tw
