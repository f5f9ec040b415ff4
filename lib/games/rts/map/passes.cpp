#include "games/rts/map/passes.hpp"

#include "games/rts/map/bucket_queue.hpp"

namespace tw::rts {
namespace {

// Dijkstra's search, which takes all squares of one cost together. Their neighbours can then be
// gathered without a branch for each, which would be mispredicted.
class PassSearch {
public:
    PassSearch(const Land& land, Coord from)
        : terrain_(land.terrain),
          left_(land.terrain),
          came_from_(land.layout()),
          from_(land.layout().index_of(from)) {
        left_[from] = TerrainKind::Outside;
        queue_.push(from_, 0);
    }

    // Returns the region's cheapest square, or `from` if none can be reached.
    PlaneIndex reach(const Region& region) {
        while (!queue_.empty()) {
            cheapest_.clear();
            queue_.pop_all([&](PlaneIndex index) { cheapest_.push_back(index); });
            const auto found = std::ranges::find_if(cheapest_, [&](PlaneIndex index) {
                return region.contains(left_.layout().coord_of(index));
            });
            if (found != cheapest_.end()) {
                return *found;
            }
            for (const auto [from, to] : steps_onward()) {
                came_from_[to] = from;
                queue_.push(to, queue_.cost() + cost_of_opening(terrain_[to], to));
            }
        }
        return from_;
    }

    std::vector<PlaneIndex> path_to(PlaneIndex end) const {
        std::vector<PlaneIndex> path;
        for (; end != from_; end = came_from_[end]) {
            path.push_back(end);
        }
        return path;
    }

private:
    struct Step {
        PlaneIndex from;
        PlaneIndex to;
    };

    std::span<const Step> steps_onward() {
        steps_.resize(std::max(steps_.size(), kSideOffsets.size() * cheapest_.size()));
        const int stride = left_.layout().stride();
        Step* end = steps_.data();
        for (const PlaneIndex index : cheapest_) {
            for (const PlaneIndex next : {index + 1, index + stride, index - 1, index - stride}) {
                *end = {index, next};
                end +=
                    std::exchange(left_[next], TerrainKind::Outside) <= TerrainKind::Water ? 1 : 0;
            }
        }
        return {steps_.data(), end};
    }

    const Plane<TerrainKind>& terrain_;
    Plane<TerrainKind> left_;  // A square turns to Outside once the search has looked at it.
    Plane<PlaneIndex> came_from_;
    PlaneIndex from_;
    BucketQueue<PlaneIndex> queue_;
    std::vector<PlaneIndex> cheapest_;
    std::vector<Step> steps_;
};

void open_pass(MapBuilder& builder, Coord from, const Region& region) {
    const Land& land = builder.land;
    std::vector<PlaneIndex> obstacles = find_pass(land, from, region);
    std::erase_if(obstacles, [&](PlaneIndex index) { return is_walkable(land.terrain[index]); });
    for (const PlaneIndex index : obstacles) {
        const Coord square = land.layout().coord_of(index);
        for (const Coord side :
             {Coord{}, kSideOffsets[0], kSideOffsets[1], kSideOffsets[2], kSideOffsets[3]}) {
            if (land.terrain[square + side] <= TerrainKind::Water) {
                builder.clear_to_dirt(square + side);
            }
        }
    }
}

}  // namespace

// The jitter keeps a pass from being a straight cut.
int cost_of_opening(TerrainKind terrain, PlaneIndex index) {
    static constexpr std::array<int, 6> kCosts = {2, 2, 2, 6, 14, 20};
    const int cost = kCosts[static_cast<int>(terrain)];
    return cost + static_cast<int>(mix_bits(index) % cost);
}

std::vector<PlaneIndex> find_pass(const Land& land, Coord from, const Region& region) {
    PassSearch search(land, from);
    return search.path_to(search.reach(region));
}

void connect_starts(MapBuilder& builder) {
    const Land& land = builder.land;
    std::optional<Region> region;
    for (const Coord start : std::span(land.starts).subspan(1)) {
        if (!region) {
            region.emplace(land, land.starts.front());
        }
        if (!region->contains(start)) {
            open_pass(builder, start, *region);
            region.reset();
        }
    }
}

}  // namespace tw::rts
