#include "scene/polylines.hpp"

#include <map>

#include "scene/tile_forms.hpp"

namespace tw {
namespace {

class SegmentGraph {
public:
    void link(const Segment& segment) {
        const int from = node_at(segment.from);
        const int to = node_at(segment.to);
        if (from != to && std::ranges::count(nodes_[from].unused, to) == 0) {
            nodes_[from].add(to);
            nodes_[to].add(from);
        }
    }

    // Whatever is left after starting from all ends and forks is loops.
    std::vector<Polyline> take_polylines() {
        std::vector<Polyline> polylines;
        for (const bool loops : {false, true}) {
            for (int start = 0; start < std::ssize(nodes_); ++start) {
                while (nodes_[start].is_bend() == loops && !nodes_[start].unused.empty()) {
                    polylines.push_back(follow(start));
                }
            }
        }
        return polylines;
    }

private:
    struct Node {
        Point point;
        std::vector<int> unused;  // The nodes that it has segments to.
        int degree = 0;

        bool is_bend() const { return degree == 2; }

        void add(int other) {
            unused.push_back(other);
            ++degree;
        }
    };

    int node_at(Point point) {
        const auto [entry, is_new] = numbers_.try_emplace(Vertex(point), std::ssize(nodes_));
        if (is_new) {
            nodes_.push_back({point});
        }
        return entry->second;
    }

    Polyline follow(int start) {
        Polyline polyline{{nodes_[start].point}};
        int here = start;
        do {
            const int next = nodes_[here].unused.back();
            nodes_[here].unused.pop_back();
            std::erase(nodes_[next].unused, here);
            polyline.points.push_back(nodes_[next].point);
            here = next;
        } while (here != start && nodes_[here].is_bend());
        polyline.closed = nodes_[here].is_bend();
        if (polyline.closed) {
            polyline.points.pop_back();
        }
        return polyline;
    }

    std::map<Vertex, int> numbers_;
    std::vector<Node> nodes_;
};

}  // namespace

Path Polyline::sharp() const {
    Path path = Path().polygon(points);
    if (!closed) {
        path.verbs.pop_back();
    }
    return path;
}

Path Polyline::smooth() const {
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

std::vector<Polyline> join_segments(std::span<const Segment> segments) {
    SegmentGraph graph;
    for (const Segment& segment : segments) {
        graph.link(segment);
    }
    return graph.take_polylines();
}

std::vector<Polyline> trace_sides(const Grid& grid,
                                  const std::function<bool(Tile, Tile)>& divides) {
    SegmentGraph graph;
    for (const Tile tile : grid.tiles()) {
        const int sides = grid.sides(tile);
        for (int side = 0; side < sides; ++side) {
            if (divides(tile, grid.neighbor(tile, side))) {
                graph.link({grid.corner(tile, side), grid.corner(tile, side + 1)});
            }
        }
    }
    return graph.take_polylines();
}

}  // namespace tw
