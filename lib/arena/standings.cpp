#include "arena/standings.hpp"

#include <algorithm>

#include "json/writer.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

constexpr int kEloPlaces = 3;
constexpr int kSharePlaces = 6;

Json means_json(const BotTotals& totals) {
    Json means = Json::object();
    for (const Statistic& stat : totals.stats) {
        means.set(stat.name, round_decimal(stat.mean(), kSharePlaces));
    }
    return means;
}

// Each statistic's total is a member of the row itself, so that it is a column of the CSV too.
Json row_json(const Standings::Row& row, std::span<const std::string> stat_names) {
    const BotTotals& totals = row.totals;
    Json json = Json::object({{"bot", row.bot},
                              {"elo", round_decimal(row.rating.elo, kEloPlaces)},
                              {"error", round_decimal(row.rating.error, kEloPlaces)},
                              {"games", totals.matches},
                              {"group", row.rating.group}});
    const Json last_members = Json::object({{"timeouts", totals.timeouts},
                                            {"crashes", totals.crashes},
                                            {"invalid", totals.invalid},
                                            {"means", means_json(totals)}});
    for (std::string key : stat_names) {
        const Statistic* stat = totals.find_stat(key);
        while (json.find(key) != nullptr || last_members.find(key) != nullptr) {
            key.insert(0, "stat_");
        }
        json.set(key, stat != nullptr ? Json(round_decimal(stat->total, kEloPlaces)) : Json());
    }
    for (const auto& [key, value] : JsonView(last_members).members()) {
        json.set(key, value.json());
    }
    return json;
}

// One record for each bot in each part, so that they make one CSV table.
Json parts_json(const Standings& standings) {
    Json records = Json::array();
    for (const auto& [name, rows] : standings.parts) {
        for (const Standings::Row& row : rows) {
            const double score = row.games > 0 ? row.points / row.games : 0;
            records.push(Json::object({{standings.split_by, name},
                                       {"bot", row.bot},
                                       {"elo", round_decimal(row.rating.elo, kEloPlaces)},
                                       {"error", round_decimal(row.rating.error, kEloPlaces)},
                                       {"games", row.totals.matches},
                                       {"group", row.rating.group},
                                       {"score", round_decimal(score, kSharePlaces)}}));
        }
    }
    return records;
}

Json lead_json(const EloLead& lead, std::span<const std::string> names) {
    return Json::object({{"a", names[lead.totals.first]},
                         {"b", names[lead.totals.second]},
                         {"wins", lead.totals.wins},
                         {"draws", lead.totals.draws},
                         {"losses", lead.totals.losses},
                         {"elo", round_decimal(lead.elo, kEloPlaces)},
                         {"error", round_decimal(lead.error, kEloPlaces)},
                         {"los", round_decimal(lead.los, kSharePlaces)},
                         {"nelo", round_decimal(lead.normalized_elo, kEloPlaces)},
                         {"nelo_error", round_decimal(lead.normalized_error, kEloPlaces)},
                         {"smoothed", lead.smoothed}});
}

Json sprt_json(const SprtState& state) {
    Json json = state.test.json();
    json.set("a", state.bot).set("b", state.against);
    json.set("lower", round_decimal(state.test.lower_bound(), kSharePlaces));
    json.set("upper", round_decimal(state.test.upper_bound(), kSharePlaces));
    json.set("llr", round_decimal(state.llr, kSharePlaces));
    return json.set("decision", name_of(kSprtDecisions, state.decision));
}

// A spreadsheet takes a cell that begins with one of these for a formula, even in quotes.
std::string csv_field(const Json& value) {
    const auto* label = value.get_if<std::string>();
    if (label == nullptr) {
        return value.is_null() ? "" : json_text(value);
    }
    const std::string text = printable(*label);
    const char* guard = trim(text).find_first_of("=+-@") == 0 ? "'" : "";
    return fmt::format(R"("{}{}")", guard, fill_placeholders(text, {{"\"", "\"\""}}));
}

// The name of a statistic comes from the results, so it may be any text.
std::string csv_heading(const std::string& key) {
    const bool is_plain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
    return is_plain ? key : csv_field(Json(key));
}

}  // namespace

std::vector<std::string> Standings::stat_names() const {
    constexpr std::size_t kMostNames = 256;
    std::vector<std::string> all;
    for (const Row& row : rows) {
        for (const Statistic& stat : row.totals.stats) {
            if (all.size() < kMostNames && std::ranges::count(all, stat.name) == 0) {
                all.push_back(stat.name);
            }
        }
    }
    return all;
}

std::optional<RatingAnchor> RatingOptions::anchor_in(const Tally& tally) const {
    const std::optional<int> bot = anchor ? tally.find_bot(anchor->bot) : std::nullopt;
    return bot && anchor ? std::optional(RatingAnchor{*bot, anchor->elo}) : std::nullopt;
}

void RatingOptions::check_anchor(const Tally& tally) const {
    if (anchor && !anchor_in(tally)) {
        fail("--anchor: {}", unknown_name("bot", anchor->bot, names_in(tally.bots())));
    }
}

Standings standings_of(const Tally& tally, const RatingOptions& options) {
    const Samples samples = tally.samples();
    Standings standings{.matches = tally.matches(),
                        .leads = pair_leads(samples, tally.samples(Tally::Blocks::Finished)),
                        .names = names_in(tally.bots())};
    if (standings.leads.empty()) {
        fail("nothing to rate: no two different bots met in {}",
             count_of(tally.matches(), "result"));
    }
    const std::optional<RatingAnchor> anchor = options.anchor_in(tally);
    standings.anchor = anchor ? standings.names[anchor->bot] : "";
    std::vector<Standings::Row>& rows = standings.rows;
    for (const Rating& rating :
         fit_ratings(static_cast<int>(tally.bots().size()), samples, options.prior_draws, anchor)) {
        const Tally::Entry& bot = tally.bots()[rows.size()];
        rows.push_back({bot.name, rating, bot.totals});
    }
    for (const EloLead& lead : standings.leads) {
        const HeadToHead& totals = lead.totals;
        rows[totals.first].points += totals.points();
        rows[totals.first].games += totals.games();
        rows[totals.second].points += totals.games() - totals.points();
        rows[totals.second].games += totals.games();
    }
    sort_rows(rows);
    return standings;
}

std::vector<Standings::Row> rows_of(const Tally& tally, const RatingOptions& options) {
    return head_to_head_totals(tally.samples()).empty() ? std::vector<Standings::Row>()
                                                        : standings_of(tally, options).rows;
}

void sort_rows(std::vector<Standings::Row>& rows) {
    std::ranges::stable_sort(rows, {}, [](const Standings::Row& row) {
        return std::pair(row.rating.group, -round_decimal(row.rating.elo, kEloPlaces));
    });
}

std::vector<LeadOverNext> leads_over_next(const Standings& standings, const Tally& tally) {
    std::vector<LeadOverNext> leads;
    std::vector<std::pair<int, int>> pairs;
    for (std::size_t place = 1; place < standings.rows.size(); ++place) {
        const Standings::Row& row = standings.rows[place - 1];
        const Standings::Row& next = standings.rows[place];
        if (row.rating.group == next.rating.group) {
            leads.push_back({row.bot, next.bot});
            pairs.emplace_back(tally.find_bot(row.bot).value_or(0),
                               tally.find_bot(next.bot).value_or(0));
        }
    }
    const std::vector<Estimate> estimates =
        fit_leads(static_cast<int>(tally.bots().size()), tally.samples(), kUsualPriorDraws, pairs);
    for (std::size_t index = 0; index < leads.size(); ++index) {
        leads[index].elo = estimates[index];
    }
    return leads;
}

void add_run_facts(Standings& standings, const Tally& tally, const ReadSummary& summary,
                   std::optional<Sprt> test) {
    const HeadToHead& first_pair = standings.leads.front().totals;
    std::vector<std::string> names = {standings.names[first_pair.first],
                                      standings.names[first_pair.second]};
    standings.gaps = summary.gaps;
    standings.repeats = summary.repeats;
    standings.crowding = crowding_note(summary.timing);
    if (const std::optional<Tournament>& run = summary.tournament) {
        names = run->labels();
        test = test ? test : run->sprt;
        // The others may rightly end before their count.
        if (!run->sprt && run->plan.kind != ScheduleKind::Knockout) {
            standings.planned_matches = run->planned_matches;
        }
    }
    if (test) {
        standings.sprt = sprt_state(*test, tally, names[0], names[1]);
    }
}

Json standings_json(const Standings& standings) {
    const std::vector<std::string> stat_names = standings.stat_names();
    const auto bot_json = [&](const Standings::Row& row) { return row_json(row, stat_names); };
    const auto pair_json = [&](const EloLead& lead) { return lead_json(lead, standings.names); };
    const auto gap_json = [](const MatchRange& gap) { return Json::array({gap.first, gap.last}); };
    Json json = new_document("ratings");
    json.set("matches", standings.matches);
    if (standings.planned_matches) {
        json.set("planned", *standings.planned_matches);
    }
    json.set_unless_empty("gaps", Json::array_of(standings.gaps, gap_json));
    json.set_unless_empty("repeats", standings.repeats > 0 ? Json(standings.repeats) : Json());
    json.set_unless_empty("crowded", standings.crowding.empty() ? Json() : Json(true));
    json.set_unless_empty("anchor", standings.anchor.empty() ? Json() : Json(standings.anchor));
    json.set("bots", Json::array_of(standings.rows, bot_json));
    json.set("pairs", Json::array_of(standings.leads, pair_json));
    json.set_unless_empty("parts", parts_json(standings));
    return json.set_unless_empty("sprt", standings.sprt ? sprt_json(*standings.sprt) : Json());
}

std::string records_csv(JsonView records) {
    std::string text;
    for (const JsonView record : records.items()) {
        std::vector<std::string> keys;
        std::vector<std::string> fields;
        for (const auto& [key, value] : record.members()) {
            if (value.json().get_if<Json::Object>() == nullptr) {
                keys.push_back(csv_heading(key));
                fields.push_back(csv_field(value.json()));
            }
        }
        text += text.empty() ? join(keys, ",") + '\n' : "";
        text += join(fields, ",") + '\n';
    }
    return text;
}

}  // namespace tw
