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

    struct Ground {
        bool is_land = false;  // Under an odd number of parts, as Protogames has it.
        int member = kSea;     // Of the first part there.
    };

    // Drops the points of each ring that are closer than `spacing` to the one before.
    LandMap(std::vector<LandPart> parts, double spacing);

    Ground at(Point point);

    // Frees the memory of the heights that were asked about so far.
    void forget() { lines_.clear(); }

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
