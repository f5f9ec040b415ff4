#include "replay/snapshot.hpp"

#include "project/document.hpp"
#include "project/project_json.hpp"
#include "project/seal.hpp"

namespace tw {
namespace {

Json seat_json(const Bot* bot) {
    Json json = Json::object({{"bot", bot->label}, {"name", bot->name}});
    json.set_unless_empty("settings", bot->settings.view().json());
    if (bot->kind == BotKind::Script) {
        json.set("script", bot->script_text);
    }
    return json;
}

Bot read_built_in(JsonView seat, const Game& game) {
    const std::string& name = seat["name"].text();
    if (name.find_first_of(":=") != std::string::npos) {
        seat["name"].refuse(unknown_name("bot", name, game.bot_names()));
    }
    return seat.locate([&] {
        Bot bot = game.bot(name);
        if (const std::optional<JsonView> settings = seat.find("settings")) {
            bot.settings.change(*settings);
            game.check_bot(bot);
        }
        return bot;
    });
}

std::vector<Bot> read_seats(JsonView seats, const Game& game, std::span<const Bot> programs) {
    std::vector<Bot> bots;
    for (const JsonView seat : seats.items()) {
        seat.allow_only({"bot", "name", "settings", "script"});
        if (const std::optional<JsonView> script = seat.find("script")) {
            bots.push_back(script_bot(script->text(), "its script"));
        } else if (seat["name"].text() != outside_bot("").name) {
            bots.push_back(read_built_in(seat, game));
        } else if (programs.empty()) {
            fail("seat {} was played by an outside program; name it again with --bot exec:COMMAND",
                 bots.size() + 1);
        } else {
            bots.push_back(programs.front());
            programs = programs.subspan(1);
        }
        bots.back().label = seat["bot"].text();
    }
    if (!programs.empty()) {
        fail("the snapshot has no outside seat left for {}", quote(programs.front().label));
    }
    return bots;
}

JsonView checked(JsonView snapshot) {
    check_document(snapshot, kSnapshotKind);
    snapshot.allow_only({"format", "version", "kind", "game", "seed", "map", "rules", "tick",
                         "hash", "seats", "state", "view", "seal", "meta"});
    check_seal(snapshot);
    return snapshot;
}

}  // namespace

Json snapshot_json(Session& session) {
    Match& match = session.match();
    Frame frame{session.map()};
    match.show(frame);
    for (Area& area : frame.board.areas) {
        sort_for_drawing(area.things);
    }
    Json json = stored_setup_document(kSnapshotKind, session);
    json.set("tick", match.ticks()).set("hash", hash_text(match.hash()));
    json.set("seats", Json::array_of(session.fixture().seats, seat_json));
    json.set("state", match.save()).set("view", project_json(frame.board));
    return sealed(std::move(json));
}

Resumed::Resumed(JsonView snapshot, const FindGame& find_game, std::span<const Bot> programs,
                 Watchers watchers)
    : setup_(read_stored_setup(checked(snapshot), find_game)),
      bots_(read_seats(snapshot["seats"], setup_.game, programs)),
      session_(setup_.start(bots_, watchers)) {
    session_.match().restore(snapshot["state"]);
}

}  // namespace tw
