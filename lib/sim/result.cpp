#include "sim/result.hpp"

#include "core/hash.hpp"
#include "json/fields.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

Json player_json(const PlayerResult& player) {
    Json json = Json::object({{"bot", player.bot}, {"rank", player.rank}});
    write_optional(json, "team", player.team);
    json.set("status", name_of(kStatuses, player.status)).set("stats", player.stats);
    json.set_unless_empty("history", player.history);
    json.set_unless_empty("failure", player.failure);
    return json;
}

Json verdict_json(const Verdict& verdict) {
    Json json = Json::object({{"test", verdict.test},
                              {"place", verdict.place},
                              {"claim", verdict.claim},
                              {"passed", !verdict.failed()}});
    return verdict.failed() ? json.set("failure", verdict.failure) : json;
}

}  // namespace

Json result_json(const Result& result) {
    Json json = new_document(kResultKind);
    json.set("game", result.game).set("seed", result.seed);
    if (result.place) {
        json.set("match", result.place->match).set("block", result.place->block);
    }
    json.set("map", result.map);
    write_optional(json, "map_seed", result.map_seed);
    json.set("rules", result.rules).set("ticks", result.ticks).set("end", result.end);
    json.set("hash", hash_text(result.hash));
    json.set("players", Json::array_of(result.players, player_json));
    json.set_unless_empty("verdicts", Json::array_of(result.verdicts, verdict_json));
    write_optional(json, "meta", result.meta);
    return json;
}

int sides_in_first_place(const Result& result) {
    int sides = 0;
    for (auto player = result.players.begin(); player != result.players.end(); ++player) {
        const auto leads_the_team = [&](const PlayerResult& earlier) {
            return earlier.rank == 1 && earlier.team && earlier.team == player->team;
        };
        if (player->rank == 1 && std::none_of(result.players.begin(), player, leads_the_team)) {
            ++sides;
        }
    }
    return sides;
}

}  // namespace tw
