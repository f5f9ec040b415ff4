#include "arena/standings.hpp"

#include <algorithm>

#include "core/table.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

constexpr int kEloPlaces = 3;
constexpr int kSharePlaces = 6;

std::string signed_elo(double elo) {
    return fmt::format("{:+.0f}", round_decimal(elo, 0));
}

std::string interval_text(double elo, double error) {
    return signed_elo(elo - error) + " to " + signed_elo(elo + error);
}

}  // namespace

Standings::Standings(const Tally& tally, double prior_draws)
    : matches_(tally.matches()), names_(names_in(tally.bots())) {
    const Samples samples = tally.samples();
    leads_ = pair_leads(samples);
    if (leads_.empty()) {
        fail("nothing to rate: no two different bots met in {}", count_of(matches_, "result"));
    }
    for (const Rating& rating :
         fit_ratings(static_cast<int>(names_.size()), samples, prior_draws)) {
        rows_.push_back({tally.bots()[rows_.size()], rating});
    }
    for (const Lead& lead : leads_) {
        const Meeting& totals = lead.totals;
        rows_[totals.first].points += totals.points();
        rows_[totals.first].games += totals.games();
        rows_[totals.second].points += totals.games() - totals.points();
        rows_[totals.second].games += totals.games();
    }
    std::ranges::stable_sort(rows_, {}, [](const Row& row) {
        return std::pair(row.rating.group, -round_decimal(row.rating.elo, kEloPlaces));
    });
}

std::string Standings::text() const {
    return fmt::format("{}\n\n{}\nHead to head\n\n{}", count_of(matches_, "match"), ratings_text(),
                       pairs_text());
}

std::string Standings::ratings_text() const {
    const int group_count = rows_.back().rating.group;
    std::string text =
        group_count > 1 ? "These groups never met, so only compare within one.\n" : "";
    for (int group = 1; group <= group_count; ++group) {
        Table table({"rank", "bot", "Elo", "+/-", "95% interval", "matches", "score"}, 2);
        int rank = 0;
        for (const auto& [bot, rating, points, games] : rows_) {
            if (rating.group == group) {
                table.add({std::to_string(++rank), bot.name, signed_elo(rating.elo),
                           format_decimal(rating.error, 0), interval_text(rating.elo, rating.error),
                           std::to_string(bot.matches),
                           games > 0 ? percent_text(points / games) : "-"});
            }
        }
        text += (group_count > 1 ? fmt::format("\nGroup {}\n", group) : "") + table.text();
    }
    return text;
}

std::string Standings::pairs_text() const {
    Table table({"bot", "against", "wins", "draws", "losses", "score", "Elo", "+/-", "LOS"}, 2);
    for (const Lead& lead : leads_) {
        const Meeting& totals = lead.totals;
        table.add({names_[totals.first], names_[totals.second], std::to_string(totals.wins),
                   std::to_string(totals.draws), std::to_string(totals.losses),
                   percent_text(totals.points() / totals.games()), signed_elo(lead.elo),
                   format_decimal(lead.error, 0), percent_text(lead.los),
                   lead.smoothed ? "*" : ""});
    }
    const bool any_smoothed = std::ranges::any_of(leads_, &Lead::smoothed);
    return table.text() +
           (any_smoothed ? "\n* Too few or too one-sided games for more than a rough figure.\n"
                         : "");
}

Json Standings::json() const {
    const auto bot_json = [](const Row& row) {
        return Json::object({{"bot", row.bot.name},
                             {"elo", round_decimal(row.rating.elo, kEloPlaces)},
                             {"error", round_decimal(row.rating.error, kEloPlaces)},
                             {"games", row.bot.matches},
                             {"group", row.rating.group}});
    };
    const auto pair_json = [this](const Lead& lead) {
        return Json::object({{"a", names_[lead.totals.first]},
                             {"b", names_[lead.totals.second]},
                             {"wins", lead.totals.wins},
                             {"draws", lead.totals.draws},
                             {"losses", lead.totals.losses},
                             {"elo", round_decimal(lead.elo, kEloPlaces)},
                             {"error", round_decimal(lead.error, kEloPlaces)},
                             {"los", round_decimal(lead.los, kSharePlaces)},
                             {"smoothed", lead.smoothed}});
    };
    Json json = new_document("ratings");
    json.set("matches", matches_).set("bots", Json::array_of(rows_, bot_json));
    json.set("pairs", Json::array_of(leads_, pair_json));
    return json;
}

}  // namespace tw
