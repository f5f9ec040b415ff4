#include "board/outline.hpp"

#include <algorithm>
#include <numbers>
#include <set>
#include <utility>

#include "grid/box_index.hpp"

namespace tw {
namespace {

constexpr double kCircleDegrees = 2 * kHalfCircleDegrees;
constexpr double kRadiansPerDegree = std::numbers::pi / kHalfCircleDegrees;
constexpr double kKilometresPerDegree = 111.2;

// An island is nearby within this distance of kept land, or this share of the mainland's length.
constexpr double kNearbyKilometres = 350;
constexpr double kNearbyShare = 0.1;

// An island is a main one if it has at least this share of the mainland's area.
constexpr double kMainIslandShare = 0.03;

Point gap_between(const Box& one, const Box& other) {
    return {std::max({0.0, one.low.x - other.high.x, other.low.x - one.high.x}),
            std::max({0.0, one.low.y - other.high.y, other.low.y - one.high.y})};
}

// A ring that steps from 179 to -179 crosses the date line. One that runs from 180 to -180 follows
// the edge of the map, as Antarctica's does.
void unwrap(LinearRing& ring) {
    constexpr double kLongestStep = 270;
    constexpr double kAlongTheEdge = 359.99;
    double shift = 0;
    double last = ring.front().x;
    LinearRing unwrapped = ring;
    for (Point& point : unwrapped) {
        const double step = point.x - std::exchange(last, point.x);
        const bool is_at_pole = std::abs(point.y) > kAlongTheEdge / 4;
        if (std::abs(step) > kLongestStep && !(std::abs(step) > kAlongTheEdge && is_at_pole)) {
            shift -= std::copysign(kCircleDegrees, step);
        }
        point.x += shift;
    }
    if (std::abs(unwrapped.back().x - unwrapped.front().x) < kLongestStep &&
        bounds_of(unwrapped).width() > 0) {
        ring = std::move(unwrapped);
    }
}

// The longitude at which land begins again after the widest gap. None if there is no gap.
std::optional<double> end_of_widest_gap(const Outline& outline) {
    std::vector<std::pair<double, double>> spans;
    double covered = -Box::kFar;
    for (const LandPart& part : outline.parts) {
        const Box box = part.bounds();
        const double west =
            box.low.x -
            kCircleDegrees * std::floor((box.low.x + kHalfCircleDegrees) / kCircleDegrees);
        spans.emplace_back(west, west + box.width());
        covered = std::max(covered, spans.back().second - kCircleDegrees);
    }
    std::ranges::sort(spans);
    std::optional<double> end;
    double widest = 0;
    for (const auto& [west, east] : spans) {
        end = west - covered > widest ? west : end;
        widest = std::max(widest, west - covered);
        covered = std::max(covered, east);
    }
    return end;
}

// The mainland, and all that a chain of short gaps joins to it. They come in the order in which
// repeated sweeps from the smallest island up would find them, since boards depend on that order.
std::vector<LandPart> near_mainland(std::vector<LandPart> parts, Islands islands) {
    std::ranges::stable_sort(parts, std::greater(), &LandPart::area);
    const double smallest = islands == Islands::Main ? kMainIslandShare * parts.front().area() : 0;
    std::erase_if(parts, [&](const LandPart& part) { return part.area() < smallest; });

    const Box mainland = parts.front().bounds();
    const double longitude_scale = std::cos(mainland.middle().y * kRadiansPerDegree);
    const double reach =
        std::max(kNearbyKilometres / kKilometresPerDegree,
                 kNearbyShare * std::max(longitude_scale * mainland.width(), mainland.height()));
    std::vector<Box> boxes(parts.size());
    std::ranges::transform(parts, boxes.begin(), &LandPart::bounds);
    BoxIndex index(reach);
    for (int part = 1; part < std::ssize(parts); ++part) {
        index.add(boxes[part], part);
    }
    std::vector<bool> is_found(parts.size());
    std::vector<LandPart> kept;
    // The parts are visited by sweep, and then from the last part to the first.
    for (std::set<std::pair<int, int>> found = {{0, 0}}; !found.empty();) {
        const auto [sweep, negated_part] = found.extract(found.begin()).value();
        const int last = -negated_part;
        const Box& box = boxes[last];
        const Point margin{std::min(reach / longitude_scale, kCircleDegrees), reach};
        index.search({box.low - margin, box.high + margin}, [&, now = sweep](int part) {
            const Point gap = gap_between(box, boxes[part]);
            if (!is_found[part] && length({longitude_scale * gap.x, gap.y}) <= reach) {
                is_found[part] = true;
                found.emplace(part < last ? now : now + 1, -part);
            }
            return bool{is_found[part]};
        });
        kept.push_back(std::move(parts[last]));
    }
    return kept;
}

void choose_islands(Outline& outline, Islands islands) {
    std::vector<std::vector<LandPart>> by_member(outline.members.size());
    for (LandPart& part : std::exchange(outline.parts, {})) {
        by_member[part.member].push_back(std::move(part));
    }
    for (std::vector<LandPart>& parts : by_member) {
        std::ranges::move(near_mainland(std::move(parts), islands),
                          std::back_inserter(outline.parts));
    }
}

}  // namespace

Point project_point(Point degrees, Point middle) {
    const double east = (degrees.x - middle.x) * kRadiansPerDegree;
    const double north = degrees.y * kRadiansPerDegree;
    const double sine = std::sin(middle.y * kRadiansPerDegree);
    const double cosine = std::cos(middle.y * kRadiansPerDegree);
    const double towards_middle =
        sine * std::sin(north) + cosine * std::cos(north) * std::cos(east);
    const double scale = std::sqrt(2 / (1 + towards_middle));
    return {scale * std::cos(north) * std::sin(east),
            -scale * (cosine * std::sin(north) - sine * std::cos(north) * std::cos(east))};
}

Box Outline::bounds() const {
    Box box;
    for (const LandPart& part : parts) {
        box.include(part.bounds());
    }
    return box;
}

void cut_at_widest_gap(Outline& outline) {
    for (LandPart& part : outline.parts) {
        std::ranges::for_each(part.rings, unwrap);
    }
    const std::optional<double> west = end_of_widest_gap(outline);
    if (!west) {
        return;
    }
    constexpr double kRounding = 1e-9;
    for (LandPart& part : outline.parts) {
        for (LinearRing& ring : part.rings) {
            const double turns =
                std::floor((bounds_of(ring).low.x - *west + kRounding) / kCircleDegrees);
            std::ranges::for_each(ring, [&](Point& point) { point.x -= turns * kCircleDegrees; });
        }
    }
}

Outline projected(Outline outline, Islands islands) {
    if (islands != Islands::All) {
        choose_islands(outline, islands);
    }
    const Point middle = outline.bounds().middle();
    outline.middle = middle;
    outline.move_points([middle](Point point) { return project_point(point, middle); });
    return outline;
}

}  // namespace tw
