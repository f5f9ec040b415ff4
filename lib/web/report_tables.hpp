// The report's tables of who scored what.
#pragma once

#include "web/article.hpp"
#include "web/run_statistics.hpp"

namespace tw {

ArticleSection standings_section(const Standings& standings);
ArticleSection head_to_head_section(const Standings& standings);
ArticleSection means_section(const Standings& standings);
ArticleSection seats_section(const Standings& standings, const RunStatistics& statistics);
ArticleSection maps_section(const Standings& standings, const RunStatistics& statistics);

inline TableEntry number_entry(std::string text, std::optional<double> score = std::nullopt) {
    return {std::move(text), TableEntry::Kind::Number, score};
}

inline Estimate estimate_of(const Rating& rating) {
    return {rating.elo, rating.elo - rating.error, rating.elo + rating.error};
}

}  // namespace tw
