#include "board/outline.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace tw {
namespace {

constexpr double kHalfTurn = 180;
constexpr double kRadiansPerDegree = std::numbers::pi / kHalfTurn;
constexpr double kKilometresPerDegree = 111.2;

// An island is nearby within this distance of kept land, or this share of the mainland's length.
constexpr double kNearbyKilometres = 350;
constexpr double kNearbyShare = 0.1;

// Of the mainland's area; smaller islands are not among the main ones.
constexpr double kMainIslandShare = 0.03;

double area_of(const LandPart& part) {
    return std::abs(signed_area(part.rings.front()));
}

// The mainland, and all that a chain of short gaps joins to it.
std::vector<LandPart> near_mainland(std::vector<LandPart> parts, Islands islands) {
    std::ranges::stable_sort(parts, std::greater(), area_of);
    const double smallest =
        islands == Islands::Main ? kMainIslandShare * area_of(parts.front()) : 0;
    std::erase_if(parts, [&](const LandPart& part) { return area_of(part) < smallest; });

    const Box mainland = parts.front().bounds();
    const double narrowing = std::cos(mainland.middle().y * kRadiansPerDegree);
    const double reach =
        std::max(kNearbyKilometres / kKilometresPerDegree,
                 kNearbyShare * std::max(narrowing * mainland.width(), mainland.height()));
    std::vector<LandPart> kept = {std::move(parts.front())};
    std::vector<Box> kept_boxes = {mainland};
    parts.erase(parts.begin());
    for (std::size_t before = 0; before != kept.size();) {
        before = kept.size();
        for (auto index = std::ssize(parts) - 1; index >= 0; --index) {
            const Box box = parts[index].bounds();
            const auto is_near = [&](const Box& other) {
                const double across =
                    std::max({0.0, box.low.x - other.high.x, other.low.x - box.high.x});
                const double down =
                    std::max({0.0, box.low.y - other.high.y, other.low.y - box.high.y});
                return length({narrowing * across, down}) <= reach;
            };
            if (std::ranges::any_of(kept_boxes, is_near)) {
                kept_boxes.push_back(box);
                kept.push_back(std::move(parts[index]));
                parts.erase(parts.begin() + index);
            }
        }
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

// Lambert's azimuthal equal-area projection.
Point project(Point degrees, Point middle) {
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

}  // namespace

Box Outline::bounds() const {
    Box box;
    for (const LandPart& part : parts) {
        box.include(part.bounds());
    }
    return box;
}

Outline projected(Outline outline, Islands islands) {
    // A country that seems to span the globe lies across the date line.
    if (outline.members.size() == 1 && outline.bounds().width() > kHalfTurn) {
        outline.move_points([](Point point) {
            return point.x < 0 ? Point{point.x + 2 * kHalfTurn, point.y} : point;
        });
    }
    if (islands != Islands::All) {
        choose_islands(outline, islands);
    }
    const Point middle = outline.bounds().middle();
    outline.move_points([middle](Point point) { return project(point, middle); });
    return outline;
}

}  // namespace tw
