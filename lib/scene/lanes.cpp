#include "scene/lanes.hpp"

#include <algorithm>
#include <map>

namespace tw {
namespace {

using SegmentKey = std::pair<Vertex, Vertex>;

SegmentKey key_of(const Segment& segment) {
    const Vertex from(segment.from);
    const Vertex to(segment.to);
    return {std::min(from, to), std::max(from, to)};
}

// How the segments that meet in a point want it moved.
struct LaneShift {
    Point point;
    Point sum;
    double squares = 0;

    // At a bend the point goes further, as a mitre does, so that the segments stay parallel.
    Point moved(int count) const {
        constexpr double kLongestMitre = 2;
        const double together = length(sum) * length(sum);
        return together == 0 ? point
                             : point + sum * std::min(squares / together, kLongestMitre / count);
    }
};

using LaneShifts = std::map<Vertex, std::pair<LaneShift, int>>;

void share_out(const Segment& segment, const std::set<std::size_t>& users,
               std::span<const LineNetwork> networks, std::vector<LaneShifts>& shifts) {
    const Point along = (segment.to - segment.from) * (1 / length(segment.to - segment.from));
    double edge = 0;
    for (const std::size_t user : users) {
        edge -= networks[user].width / 2;
    }
    for (const std::size_t user : users) {
        const double offset = edge + networks[user].width / 2;
        edge += networks[user].width;
        for (const Point end : {segment.from, segment.to}) {
            auto& [shift, count] = shifts[user][Vertex(end)];
            shift = {end, shift.sum + Point{-along.y, along.x} * offset,
                     shift.squares + offset * offset};
            ++count;
        }
    }
}

void apply_shifts(const LaneShifts& shifts, LineNetwork& network) {
    for (Segment& segment : network.segments) {
        for (Point* end : {&segment.from, &segment.to}) {
            if (const auto found = shifts.find(Vertex(*end)); found != shifts.end()) {
                *end = found->second.first.moved(found->second.second);
                if (network.exits.contains(found->first)) {
                    network.exits.emplace(*end);
                }
            }
        }
    }
}

}  // namespace

void put_side_by_side(std::span<LineNetwork> networks) {
    if (networks.size() < 2) {
        return;
    }
    std::map<SegmentKey, std::set<std::size_t>> users;
    std::vector<Segment> shared;
    for (std::size_t index = 0; index < networks.size(); ++index) {
        for (const Segment& segment : networks[index].segments) {
            std::set<std::size_t>& here = users[key_of(segment)];
            if (here.insert(index).second && here.size() == 2) {
                shared.push_back(segment);
            }
        }
    }
    std::vector<LaneShifts> shifts(networks.size());
    for (const Polyline& stretch : join_segments(shared)) {
        const std::vector<Point>& points = stretch.points;
        for (std::size_t index = stretch.closed ? 0 : 1; index < points.size(); ++index) {
            const Segment segment{points[(index + points.size() - 1) % points.size()],
                                  points[index]};
            share_out(segment, users[key_of(segment)], networks, shifts);
        }
    }
    for (std::size_t index = 0; index < networks.size(); ++index) {
        apply_shifts(shifts[index], networks[index]);
    }
}

}  // namespace tw
