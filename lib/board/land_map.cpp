#include "board/land_map.hpp"

#include <algorithm>

namespace tw {
namespace {

LinearRing thinned(const LinearRing& ring, double spacing) {
    constexpr std::size_t kSmallestClosedRing = 4;
    if (ring.size() <= kSmallestClosedRing) {
        return ring;
    }
    LinearRing kept = {ring.front()};
    for (const Point point : ring) {
        if (length(point - kept.back()) >= spacing) {
            kept.push_back(point);
        }
    }
    return kept.size() < 3 ? LinearRing(ring.begin(), ring.begin() + kSmallestClosedRing) : kept;
}

void add_crossings(const LinearRing& ring, double y, std::vector<double>& crossings) {
    Point from = ring.back();
    for (const Point to : ring) {
        if ((from.y > y) != (to.y > y)) {
            crossings.push_back(to.x + (from.x - to.x) * (y - to.y) / (from.y - to.y));
        }
        from = to;
    }
}

}  // namespace

LandMap::LandMap(std::vector<LandPart> parts, double spacing) : parts_(std::move(parts)) {
    for (LandPart& part : parts_) {
        boxes_.push_back(part.bounds());
        for (LinearRing& ring : part.rings) {
            ring = thinned(ring, spacing);
        }
    }
}

LandMap::Sample LandMap::at(Point point) {
    const auto [line, is_new] = lines_.try_emplace(point.y);
    if (is_new) {
        line->second = spans_at(point.y);
    }
    Sample sample;
    for (const Span& span : line->second) {
        if (span.from <= point.x && point.x < span.to) {
            sample = {!sample.is_land, sample.member == kSea ? span.member : sample.member};
        }
    }
    return sample;
}

std::vector<LandMap::Span> LandMap::spans_at(double y) const {
    std::vector<Span> spans;
    std::vector<double> crossings;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (y < boxes_[index].low.y || y > boxes_[index].high.y) {
            continue;
        }
        crossings.clear();
        for (const LinearRing& ring : parts_[index].rings) {
            add_crossings(ring, y, crossings);
        }
        std::ranges::sort(crossings);
        for (std::size_t entry = 0; entry + 1 < crossings.size(); entry += 2) {
            spans.push_back({crossings[entry], crossings[entry + 1], parts_[index].member});
        }
    }
    return spans;
}

}  // namespace tw
