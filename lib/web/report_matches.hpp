// The report's lists of single matches. A section without rows has nothing to say.
#pragma once

#include "web/report.hpp"

namespace tw {

ArticleSection failures_section(const ReportContent& content);
ArticleSection notable_section(const ReportContent& content);

// One section for each bot that has lost.
Article losses_sections(const ReportContent& content);

// The id of the element that holds a match's replay.
std::string replay_id(MatchId match);

}  // namespace tw
