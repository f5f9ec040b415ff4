#include "sim/result.hpp"

#include "core/hash.hpp"
#include "project/document.hpp"

namespace tw {

Json result_json(const Result& result) {
    Json json = new_document(kResultKind);
    json.set("game", result.game).set("seed", result.seed);
    if (result.place) {
        json.set("match", result.place->match).set("block", result.place->block);
    }
    json.set("map", result.map);
    if (result.map_seed) {
        json.set("map_seed", *result.map_seed);
    }
    json.set("rules", result.rules).set("ticks", result.ticks).set("end", result.end);
    json.set("hash", hash_text(result.hash));
    json.set("players", Json::array_of(result.players, [](const PlayerResult& player) {
                 // A built-in bot cannot time out, crash or answer nonsense.
                 return Json::object({{"bot", player.bot},
                                      {"rank", player.rank},
                                      {"status", "ok"},
                                      {"stats", player.stats}});
             }));
    if (result.meta) {
        json.set("meta", *result.meta);
    }
    return json;
}

}  // namespace tw
