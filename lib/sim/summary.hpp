// Totals over a batch of matches that all seat the same bots.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/result.hpp"

namespace tw {

// Standard errors to each side of a 95% interval.
constexpr double kZ95 = 1.959963984540054;

// A measured value with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

// Wilson's interval, for so many points out of a number of trials. A draw's fraction of a point
// varies less than a whole one would, so with draws it errs on the wide side.
Estimate share_of(double points, std::int64_t trials);

// The mean of a stream of values, with its interval.
class Mean {
public:
    void add(double value);
    std::int64_t count() const { return count_; }
    Estimate estimate() const;

private:
    std::int64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;  // Of the distances from the mean.
};

// "12.5% (3.5–36.0)". The interval of a share is lopsided, so both of its ends are given.
std::string share_text(const Estimate& share);

// Writes a mean with three or four significant digits.
std::string mean_text(double mean);

class Summary {
public:
    struct Seat {
        std::string bot;
        std::int64_t wins = 0;   // First alone, or with its team.
        std::int64_t draws = 0;  // First with others.
        double points = 0;       // One for each match, shared by the sides that came first.
        std::vector<std::pair<std::string, Mean>> stats;
    };

    void add(const Result& result);

    std::int64_t matches() const { return ticks_.count(); }
    Seed first_seed() const { return first_seed_; }
    std::span<const Seat> seats() const { return seats_; }
    Estimate share(const Seat& seat) const { return share_of(seat.points, matches()); }
    Estimate draw_rate() const { return share_of(static_cast<double>(draws_), matches()); }
    Estimate ticks() const { return ticks_.estimate(); }

    // The largest distance from an equal share of the wins that some seat's interval allows. Drawn
    // matches are left out, since a map on which nobody can win is not thereby fair.
    double seat_bias() const;

    // A table with a row for each seat, and the means of its statistics.
    std::string text() const;

private:
    Mean ticks_;
    std::int64_t draws_ = 0;
    int sides_ = 1;
    Seed first_seed_ = 0;
    std::map<std::string, std::int64_t> ends_;
    std::vector<Seat> seats_;
};

}  // namespace tw
