#include "arena/stored_match.hpp"

#include <algorithm>
#include <set>

#include "arena/past_pairings.hpp"
#include "arena/records.hpp"
#include "arena/results.hpp"
#include "core/hash.hpp"

namespace tw {
namespace {

// Reads all results, since a staged schedule has to be followed from its start.
std::map<std::int64_t, StoredMatch> find_matches(const Game& game, const RunDirectory& directory,
                                                 std::span<const std::int64_t> wanted) {
    const Tournament tournament = directory.load();
    const std::set<std::int64_t> numbers(wanted.begin(), wanted.end());
    PastPairings pairings(tournament);
    std::map<std::int64_t, StoredMatch> found;
    merge_journals(directory.journal_paths(), tournament, [&](const ParsedResult& result) {
        const std::optional<Pairing> pairing = pairings.next(result);
        if (pairing && numbers.contains(pairing->match)) {
            StoredMatch stored{result, *pairing, tournament.map_for(*pairing),
                               tournament.rules_for(game)};
            for (const int bot : pairing->bots) {
                stored.seats.push_back(tournament.seated(bot, *pairing).bot(game));
            }
            found.emplace(pairing->match, std::move(stored));
        }
    });
    return found;
}

}  // namespace

Fixture StoredMatch::fixture() const {
    Fixture made{map, {}, pairing.seed};
    for (const Bot& bot : seats) {
        made.seats.push_back(&bot);
    }
    return made;
}

std::vector<StoredMatch> load_matches(const Game& game, const RunDirectory& directory,
                                      std::span<const std::int64_t> matches) {
    const std::map<std::int64_t, StoredMatch> found = find_matches(game, directory, matches);
    std::map<std::int64_t, std::string> hashes;
    for (const auto& [match, stored] : found) {
        if (std::ranges::any_of(stored.seats, runs_outside)) {
            hashes[match] = stored.result.hash;
        }
    }
    auto inputs = recorded_inputs(directory, hashes);
    std::vector<StoredMatch> loaded;
    loaded.reserve(matches.size());
    for (const std::int64_t match : matches) {
        if (!found.contains(match)) {
            fail("{} has no result of match {}", directory.path().string(), match);
        }
        if (hashes.contains(match) && !inputs.contains(match)) {
            fail("{} lacks the inputs of match {}; copy the records folder with the results",
                 directory.path().string(), match);
        }
        StoredMatch& stored = loaded.emplace_back(found.at(match));
        stored.inputs = inputs[match].inputs;
        stored.transcript = inputs[match].transcript;
    }
    return loaded;
}

void StoredMatchInputs::finish(Result& result) {
    if (hash_text(result.hash) != stored_.result.hash) {
        fail("match {} went differently this time; was it played by another version of Tilewright?",
             stored_.pairing.match);
    }
    result.place = {stored_.pairing.match, stored_.pairing.block};
    result.end = stored_.result.end;
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        const ParsedResult::Player& then = stored_.result.players[seat];
        result.players[seat].rank = static_cast<int>(then.rank);
        result.players[seat].status = then.status;
        if (then.forfeited()) {
            result.players[seat].failure = failure_json(then.reason, then.error_tail);
        }
    }
}

}  // namespace tw
