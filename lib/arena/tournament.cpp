#include "arena/tournament.hpp"

#include "core/hash.hpp"
#include "core/json_text.hpp"
#include "core/parallel.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace {

Json bot_json(const Bot& bot) {
    return Json::object(
        {{"label", bot.label}, {"name", bot.name}, {"settings", bot.settings.view().json()}});
}

Json map_json(const MapSource& map) {
    if (!map.given) {
        return Json::object({{"name", map.name}});
    }
    const std::uint64_t hash = Hasher().add(json_text(project_json(*map.given))).value();
    return Json::object({{"name", map.given->name}, {"hash", hash_text(hash)}});
}

}  // namespace

Json Tournament::settings() const {
    Json json = new_document(kTournamentKind);
    json.set("game", game.facts().name).set("seats", seats).set("seed", seed);
    json.set("bots", Json::array_of(bots, bot_json)).set("maps", Json::array_of(maps, map_json));
    json.set("rules", rules.given());
    return json;
}

void Tournament::play_into(Journal& journal, std::int64_t total, int jobs,
                           const std::function<void()>& after_each) const {
    const RoundRobin robin = schedule();
    const std::int64_t first = journal.played();
    const auto work = [&](std::int64_t index) {
        const Pairing pairing = robin.pairing(first + index);
        Fixture fixture{maps[pairing.round % std::ssize(maps)], {}, pairing.seed};
        for (const int bot : pairing.bots) {
            fixture.seats.push_back(&bots[bot]);
        }
        Result result = play(game, rules, fixture);
        result.place = {first + index, pairing.block};
        return json_line(result_json(result));
    };
    parallel_map(jobs, numbers_below(total - first), work, [&](const std::string& line) {
        journal.append(line);
        after_each();
    });
}

}  // namespace tw
