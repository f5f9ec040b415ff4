// The report's tables of who scored what.
#pragma once

#include "web/digest.hpp"
#include "web/document.hpp"

namespace tw {

DocumentSection standings_section(const Standings& standings);
DocumentSection head_to_head_section(const Standings& standings);
DocumentSection means_section(const Standings& standings);
DocumentSection seats_section(const Standings& standings, const Digest& digest);
DocumentSection maps_section(const Standings& standings, const Digest& digest);

inline DocumentCell number_cell(std::string text, std::optional<double> score = std::nullopt) {
    return {std::move(text), DocumentCell::Kind::Number, score};
}

inline Estimate estimate_of(const Rating& rating) {
    return {rating.elo, rating.elo - rating.error, rating.elo + rating.error};
}

}  // namespace tw
