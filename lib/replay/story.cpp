#include "replay/story.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "replay/wording.hpp"

namespace tw {
namespace {

constexpr int kMostRoutineEventsOfAType = 60;

// Events are merged while they are at most one such part of the match apart, and span at most one
// of the larger parts.
constexpr int kMergeGapParts = 40;
constexpr int kMergeSpanParts = 10;

constexpr std::string_view kLeadEvent = "took-lead";

const std::string& type_of(const FilmEvent& event) {
    return JsonView(event.facts)["type"].text();
}

// The merged event keeps only the facts, and the witnesses, that all its parts share.
void merge_into(FilmEvent& merged, const FilmEvent& next) {
    for (const std::string& key : JsonView(merged.facts).keys()) {
        const Json* other = next.facts.find(key);
        if (key != "tick" && (other == nullptr || *other != *merged.facts.find(key))) {
            merged.facts.erase(key);
        }
    }
    std::erase_if(merged.seen_by,
                  [&](int seat) { return std::ranges::count(next.seen_by, seat) == 0; });
    merged.facts.set("times", ++merged.times).set("until", next.tick);
}

std::vector<FilmEvent> merged_events(Film& film, const Wording& wording) {
    struct Run {
        std::size_t index = 0;
        std::int64_t last_tick = 0;
    };
    std::map<std::pair<std::string, int>, Run> runs;  // The latest of each type and seat.
    std::vector<FilmEvent> events;
    for (FilmEvent& event : film.events) {
        if (!event.is_key && wording.merges(type_of(event))) {
            const auto [entry, is_first] = runs.try_emplace({type_of(event), event.seat});
            Run& run = entry->second;
            const std::int64_t gap = event.tick - std::exchange(run.last_tick, event.tick);
            if (!is_first && gap <= film.ticks / kMergeGapParts &&
                event.tick - events[run.index].tick <= film.ticks / kMergeSpanParts) {
                merge_into(events[run.index], event);
                continue;
            }
            run.index = events.size();
        }
        events.push_back(std::move(event));
    }
    return events;
}

void drop_frequent_events(std::vector<FilmEvent>& events, const Wording& wording) {
    std::map<std::string, int> counts;
    for (const FilmEvent& event : events) {
        ++counts[type_of(event)];
    }
    std::erase_if(events, [&](const FilmEvent& event) {
        return !event.is_key && counts[type_of(event)] > kMostRoutineEventsOfAType &&
               !wording.merges(type_of(event));
    });
}

// The winner's lead in progress, from the last time that it overtook another, if it ever did.
std::optional<FilmEvent> final_lead(const Film& film, int winner) {
    if (winner >= std::ssize(film.progress)) {
        return std::nullopt;
    }
    std::set<std::int64_t> ticks;
    for (const Timeline<std::int64_t>& seat : film.progress) {
        for (const auto& change : seat) {
            ticks.insert(change.tick);
        }
    }
    const auto best_other = [&](std::int64_t tick) {
        std::int64_t best = -kMaxSafeInteger;
        for (int seat = 0; seat < std::ssize(film.progress); ++seat) {
            best = seat == winner ? best
                                  : std::max(best, value_at(film.progress[seat], tick).value_or(0));
        }
        return best;
    };
    std::optional<FilmEvent> lead;
    for (auto tick = ticks.rbegin(); tick != ticks.rend(); ++tick) {
        const std::int64_t own = value_at(film.progress[winner], *tick).value_or(0);
        if (own <= best_other(*tick)) {
            break;
        }
        lead = {.tick = *tick,
                .facts = Json::object({{"tick", *tick},
                                       {"type", kLeadEvent},
                                       {"leader", winner + 1},
                                       {"measure", to_lower(film.progress_title)},
                                       {"own", own},
                                       {"other", best_other(*tick)}})};
    }
    return film.progress.size() > 1 ? lead : std::nullopt;
}

class Ranking {
public:
    explicit Ranking(JsonView result) : result_(result), players_(result["players"].items()) {}

    int rank(int seat) const { return players_[seat]["rank"].integer(1, kMaxPlayers); }
    bool has_lost(int seat) const { return seat >= 0 && seat < seats() && rank(seat) > 1; }

    // The first seat of those with the best rank after `above`, or kNoSeat.
    int best_below(int above) const {
        int best = kNoSeat;
        for (int seat = 0; seat < seats(); ++seat) {
            best = rank(seat) > above && (best == kNoSeat || rank(seat) < rank(best)) ? seat : best;
        }
        return best;
    }

    // What the sentence about the ending may speak of.
    Json facts() const {
        std::string end = result_["end"].text();
        Json json = result_.object_of("rules");
        json.set("type", end).set("alone", seats() == 1);
        std::ranges::replace(end, '-', ' ');
        Json winners = Json::array();
        std::set<int> sides;
        for (int seat = 0; seat < seats(); ++seat) {
            if (rank(seat) == 1) {
                const std::optional<JsonView> team = players_[seat].find("team");
                sides.insert(team ? team->integer(0, kMaxPlayers) : -1 - seat);
                winners.push(seat + 1);
            }
        }
        json.set("end", end).set("winners", winners).set("drawn", sides.size() > 1);
        add_player(json, "first", best_below(0));
        add_player(json, "second", best_below(1));
        return json;
    }

private:
    int seats() const { return static_cast<int>(players_.size()); }

    void add_player(Json& json, std::string_view name, int seat) const {
        if (seat != kNoSeat) {
            json.set(name, seat + 1);
            for (const auto& [key, value] : players_[seat].members_of("stats")) {
                json.set(fmt::format("{}.{}", name, key), value.json());
            }
        }
    }

    JsonView result_;
    std::vector<JsonView> players_;
};

// Of the events that meet the condition, the one that merges the most, and then the last.
FilmEvent* best_candidate(Film& film, std::string_view condition, const Ranking& ranking) {
    FilmEvent* best = nullptr;
    for (FilmEvent& event : film.events) {
        Json facts = event.facts;
        facts.set("loser", ranking.has_lost(event.seat));
        if (meets_condition(facts, condition) && (best == nullptr || event.times >= best->times)) {
            best = &event;
        }
    }
    return best;
}

void mark_turning_point(Film& film, std::span<const std::string> conditions, const Ranking& ranking,
                        const Wording& wording) {
    for (const std::string& condition : conditions) {
        FilmEvent* event = best_candidate(film, condition, ranking);
        if (condition == kLeadEvent && ranking.best_below(0) != kNoSeat) {
            if (std::optional<FilmEvent> lead = final_lead(film, ranking.best_below(0))) {
                lead->sentence = wording.event(lead->facts);
                const auto next =
                    std::ranges::upper_bound(film.events, lead->tick, {}, &FilmEvent::tick);
                event = &*film.events.insert(next, std::move(*lead));
            }
        }
        if (event != nullptr) {
            event->is_key = true;
            event->is_turning_point = true;
            return;
        }
    }
}

}  // namespace

void tell_story(Film& film, std::string_view game, JsonView result) {
    const Wording wording(game);
    std::ranges::stable_sort(film.events, {}, &FilmEvent::tick);
    film.events = merged_events(film, wording);
    drop_frequent_events(film.events, wording);
    for (FilmEvent& event : film.events) {
        event.sentence = wording.event(event.facts);
    }
    std::erase_if(film.events, [](const FilmEvent& event) { return event.sentence.empty(); });
    const Ranking ranking(result);
    Wording::Ending ending = wording.ending(ranking.facts());
    film.about = wording.about();
    film.verdict = std::move(ending.verdict);
    mark_turning_point(film, ending.turning_points, ranking, wording);
}

}  // namespace tw
