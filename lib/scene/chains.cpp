#include "scene/chains.hpp"

#include <map>

#include "scene/tile_forms.hpp"

namespace tw {
namespace {

class Network {
public:
    void link(const Segment& segment) {
        const int from = joint_at(segment.from);
        const int to = joint_at(segment.to);
        if (from != to && std::ranges::count(joints_[from].unused, to) == 0) {
            joints_[from].add(to);
            joints_[to].add(from);
        }
    }

    // Whatever is left after starting from all ends and forks is loops.
    std::vector<Chain> take_chains() {
        std::vector<Chain> chains;
        for (const bool loops : {false, true}) {
            for (int start = 0; start < std::ssize(joints_); ++start) {
                while (joints_[start].is_bend() == loops && !joints_[start].unused.empty()) {
                    chains.push_back(follow(start));
                }
            }
        }
        return chains;
    }

private:
    struct Joint {
        Point point;
        std::vector<int> unused;  // The joints that it has segments to.
        int degree = 0;

        bool is_bend() const { return degree == 2; }

        void add(int other) {
            unused.push_back(other);
            ++degree;
        }
    };

    int joint_at(Point point) {
        const auto [entry, is_new] = numbers_.try_emplace(Vertex(point), std::ssize(joints_));
        if (is_new) {
            joints_.push_back({point});
        }
        return entry->second;
    }

    Chain follow(int start) {
        Chain chain{{joints_[start].point}};
        int here = start;
        do {
            const int next = joints_[here].unused.back();
            joints_[here].unused.pop_back();
            std::erase(joints_[next].unused, here);
            chain.points.push_back(joints_[next].point);
            here = next;
        } while (here != start && joints_[here].is_bend());
        chain.closed = joints_[here].is_bend();
        if (chain.closed) {
            chain.points.pop_back();
        }
        return chain;
    }

    std::map<Vertex, int> numbers_;
    std::vector<Joint> joints_;
};

}  // namespace

Path Chain::sharp() const {
    Path path = Path().polygon(points);
    if (!closed) {
        path.verbs.pop_back();
    }
    return path;
}

Path Chain::smooth() const {
    const std::size_t count = points.size();
    const auto middle_after = [&](std::size_t index) {
        return midpoint(points[index % count], points[(index + 1) % count]);
    };
    Path path =
        closed ? Path().move_to(middle_after(0)) : Path().segment(points[0], middle_after(0));
    const std::size_t bends = closed ? count : count - 2;
    for (std::size_t index = 1; index <= bends; ++index) {
        path.bend_to(points[index % count], middle_after(index));
    }
    return closed ? path.close() : path.line_to(points.back());
}

std::vector<Chain> join_segments(std::span<const Segment> segments) {
    Network network;
    for (const Segment& segment : segments) {
        network.link(segment);
    }
    return network.take_chains();
}

std::vector<Chain> trace_sides(const Grid& grid, const std::function<bool(Tile, Tile)>& divides) {
    Network network;
    for (const Tile tile : grid.tiles()) {
        const int sides = grid.sides(tile);
        for (int side = 0; side < sides; ++side) {
            if (divides(tile, grid.neighbor(tile, side))) {
                network.link({grid.corner(tile, side), grid.corner(tile, side + 1)});
            }
        }
    }
    return network.take_chains();
}

}  // namespace tw
