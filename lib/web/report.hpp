// The report on tournaments that `botarena report` writes, as one page or as Markdown.
#pragma once

#include <set>

#include "arena/tuner.hpp"
#include "web/article.hpp"
#include "web/run_statistics.hpp"

namespace tw {

struct ReportContent {
    std::span<const Tournament> runs;
    const RunStatistics& statistics;
    Standings standings;
    std::optional<TuningOutcome> tuning;  // If the report is on one run of the tuner.
    std::map<MatchId, Json> replays;      // As viewer_data gives them.
};

// The matches whose replays the page should have: the notable ones, and some of each bot's losses.
std::set<MatchId> matches_to_watch(const ReportContent& content);

std::string report_html(const ReportContent& content);
std::string report_markdown(const ReportContent& content);

}  // namespace tw
