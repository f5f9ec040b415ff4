// Answers which land lies under a point, quickly when many points share a height, as those of a
// row of tiles do.
#pragma once

#include <map>
#include <vector>

#include "board/outline.hpp"

namespace tw {

class LandMap {
public:
    static constexpr int kSea = -1;

    struct Sample {
        bool is_land = false;  // An odd number of parts lie there, as Protogames counts.
        int member = kSea;     // The member of the first part there.
    };

    // Drops the points of each ring that are closer than `spacing` to the one before.
    LandMap(std::vector<LandPart> parts, double spacing);

    Sample at(Point point);

    // Frees the memory of the heights that were asked about so far.
    void clear_cache() { lines_.clear(); }

private:
    struct Span {
        double from;
        double to;
        int member;
    };

    std::vector<Span> spans_at(double y) const;

    std::vector<LandPart> parts_;
    std::vector<Box> boxes_;
    std::map<double, std::vector<Span>> lines_;
};

}  // namespace tw
