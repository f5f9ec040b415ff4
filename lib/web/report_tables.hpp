// The report's tables of who scored what.
#pragma once

#include <algorithm>

#include "web/article.hpp"
#include "web/run_statistics.hpp"

namespace tw {

ArticleSection standings_section(const Standings& standings);
ArticleSection leads_section(const Standings& standings, const Tally& tally);
ArticleSection head_to_head_section(const Standings& standings);
ArticleSection means_section(const Standings& standings);
ArticleSection seats_section(const Standings& standings, const RunStatistics& statistics);
ArticleSection maps_section(const Standings& standings, const RunStatistics& statistics);

inline TableEntry number_entry(std::string text, std::optional<double> score = std::nullopt) {
    return {std::move(text), TableEntry::Kind::Number, score};
}

// Stands in for a chart in Markdown: a row for each of a few evenly spread checkpoints, with its
// `matches` and then entries(checkpoint).
template <typename Checkpoint, typename Entries>
void add_history_table(ArticleSection& section, const std::vector<Checkpoint>& history,
                       Entries entries) {
    constexpr std::size_t kHistoryRows = 6;
    const std::size_t count = std::min(history.size(), kHistoryRows);
    for (std::size_t row = 1; row <= count; ++row) {
        const Checkpoint& checkpoint = history[row * history.size() / count - 1];
        section.rows.push_back({number_entry(std::to_string(checkpoint.matches))});
        std::ranges::move(entries(checkpoint), std::back_inserter(section.rows.back()));
    }
    section.table_only_in_markdown = true;
}

}  // namespace tw
