// The report on a tournament that `botarena report` writes, as one page or as Markdown.
#pragma once

#include "web/article.hpp"
#include "web/run_statistics.hpp"

namespace tw {

struct ReportContent {
    const Tournament& tournament;
    const RunStatistics& statistics;
    Standings standings;
    std::vector<RunStatistics::Notable> notable;
    std::map<std::int64_t, Json> replays;  // By match, as viewer_data gives them.
};

std::string report_html(const ReportContent& content);
std::string report_markdown(const ReportContent& content);

}  // namespace tw
