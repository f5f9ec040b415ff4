#include "arena/past_match.hpp"

#include <algorithm>

#include "arena/records.hpp"
#include "arena/results.hpp"
#include "core/hash.hpp"

namespace tw {
namespace {

// A staged schedule has to be followed from its start.
std::map<std::int64_t, PastMatch> find_matches(const Game& game, const RunDirectory& directory,
                                               std::span<const std::int64_t> wanted) {
    const Tournament tournament = directory.load();
    const std::unique_ptr<Schedule> schedule = tournament.schedule();
    std::map<std::int64_t, PastMatch> found;
    std::int64_t recorded = 0;
    merge_journals(directory.journal_paths(), tournament, [&](const Finish& finish) {
        const std::int64_t match = finish.match.value_or(0);
        if (std::ranges::count(wanted, match) > 0 && match < schedule->paired()) {
            const Pairing pairing = schedule->pairing(match);
            PastMatch past{finish, pairing, tournament.map_for(pairing),
                           tournament.rules_for(game)};
            for (const int bot : pairing.bots) {
                past.seats.push_back(tournament.bots[bot].bot(game));
            }
            found.emplace(match, std::move(past));
        }
        if (match == recorded) {
            schedule->record(finish);
            ++recorded;
        }
    });
    return found;
}

}  // namespace

Fixture PastMatch::fixture() const {
    Fixture made{map, {}, pairing.seed};
    for (const Bot& bot : seats) {
        made.seats.push_back(&bot);
    }
    return made;
}

std::vector<PastMatch> recall_matches(const Game& game, const RunDirectory& directory,
                                      std::span<const std::int64_t> matches) {
    const std::map<std::int64_t, PastMatch> found = find_matches(game, directory, matches);
    std::map<std::int64_t, std::string> hashes;
    for (const auto& [match, past] : found) {
        if (std::ranges::any_of(past.seats, runs_outside)) {
            hashes[match] = past.finish.hash;
        }
    }
    auto inputs = recorded_inputs(directory, hashes);
    std::vector<PastMatch> recalled;
    recalled.reserve(matches.size());
    for (const std::int64_t match : matches) {
        if (!found.contains(match)) {
            fail("{} has no result of match {}", directory.path().string(), match);
        }
        if (hashes.contains(match) && !inputs.contains(match)) {
            fail("{} lacks the inputs of match {}; copy the records folder with the results",
                 directory.path().string(), match);
        }
        recalled.emplace_back(found.at(match)).inputs = inputs[match];
    }
    return recalled;
}

void PastOutsiders::finish(Result& result) {
    if (hash_text(result.hash) != past_.finish.hash) {
        fail("match {} went differently this time; was it played by another version of Tilewright?",
             past_.pairing.match);
    }
    result.place = {past_.pairing.match, past_.pairing.block};
    result.end = past_.finish.end;
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        const Finish::Player& then = past_.finish.players[seat];
        result.players[seat].rank = static_cast<int>(then.rank);
        result.players[seat].status = then.status;
        if (then.status != Status::Ok) {
            result.players[seat].failure = failure_json(then.reason, then.error_tail);
        }
    }
}

}  // namespace tw
