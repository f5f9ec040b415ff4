// The morning report on a tournament.
#pragma once

#include "web/digest.hpp"
#include "web/document.hpp"

namespace tw {

struct ReportFacts {
    const Tournament& tournament;
    const Digest& digest;
    Standings standings;
    std::vector<Digest::Notable> notable;
    std::map<std::int64_t, Json> replays;  // By match, as viewer_data gives them.
};

std::string report_html(const ReportFacts& facts);
std::string report_markdown(const ReportFacts& facts);

}  // namespace tw
