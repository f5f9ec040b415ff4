// Ratings on each map, or in each seat.
#pragma once

#include "arena/standings.hpp"

namespace tw {

enum class SplitBy : std::uint8_t { Map, Seat };

constexpr NameTable<SplitBy, 2> kSplits = {{{"map", SplitBy::Map}, {"seat", SplitBy::Seat}}};

class SplitRatings {
public:
    // `whole` must be given each result before this is, and must outlive this.
    SplitRatings(SplitBy by, const Tally& whole) : by_(by), whole_(whole) {}

    // `map` is the label of the result's map. Fails if there come to be too many maps.
    void add(const ParsedResult& result, const std::string& map);

    // A map's ratings are fitted to its results alone. In a seat, a bot's rating is its
    // performance there, with its opponents at the ratings that `standings` gives them.
    void add_parts(Standings& standings, const RatingOptions& options) const;

private:
    std::vector<Standings::Row> seat_rows(const std::map<int, Samples>& games,
                                          const Standings& standings, double prior_draws) const;

    SplitBy by_;
    const Tally& whole_;
    std::map<std::string, Tally> maps_;
    // By seat and bot. A sample is one match, and the bot is the first of each of its pairs.
    std::vector<std::map<int, Samples>> seats_;
};

}  // namespace tw
