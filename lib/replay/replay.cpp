#include "replay/replay.hpp"

#include <unordered_map>

#include "core/base64.hpp"
#include "core/hash.hpp"
#include "core/ranges.hpp"
#include "json/writer.hpp"
#include "project/document.hpp"
#include "project/seal.hpp"
#include "replay/film_recorder.hpp"
#include "replay/message_log.hpp"
#include "replay/story.hpp"

namespace tw {
namespace {

// Each different action once, and then [ticks since the last, seat, action's place in that list,
// ...].
Json inputs_json(std::span<const SeatInput> inputs) {
    Json actions = Json::array();
    Json steps = Json::array();
    std::unordered_map<std::string, std::size_t> places;
    std::int64_t last = 0;
    for (const SeatInput& input : inputs) {
        const auto [entry, is_new] = places.try_emplace(json_text(input.action), places.size());
        if (is_new) {
            actions.push(input.action);
        }
        steps.push(input.tick - std::exchange(last, input.tick))
            .push(input.seat + 1)
            .push(entry->second);
    }
    Json json = Json::object();
    json.set("actions", std::move(actions)).set("steps", std::move(steps));
    return json;
}

std::vector<SeatInput> read_inputs(JsonView json, int seats) {
    const std::vector<JsonView> actions = json["actions"].items();
    const std::vector<JsonView> steps = json["steps"].items();
    if (steps.size() % 3 != 0) {
        json["steps"].refuse("expected runs of 3 values");
    }
    std::vector<SeatInput> inputs;
    std::int64_t tick = 0;
    for (std::size_t index = 0; index < steps.size(); index += 3) {
        tick += steps[index].long_integer(0, kMaxSafeInteger - tick);
        inputs.push_back(
            {tick, steps[index + 1].integer(1, seats) - 1,
             actions[steps[index + 2].long_integer(0, std::ssize(actions) - 1)].json()});
    }
    return inputs;
}

// One byte of the hash for each frame is enough to find where two runs part.
char check_byte(Match& match) {
    return static_cast<char>(match.hash());
}

// Calls at_frame() at the start, every so many ticks, and at the end, while that returns true.
template <typename AtFrame>
void play_by_frames(Session& session, std::span<const SeatInput> inputs, int frame_ticks,
                    AtFrame at_frame) {
    LoggedInputs logged(inputs);
    for (std::int64_t tick = frame_ticks; at_frame() && !session.match().finished();
         tick += frame_ticks) {
        session.play_until(tick, &logged);
    }
}

void check_replay(JsonView replay) {
    check_document(replay, kReplayKind);
    replay.allow_only({"format", "version", "kind", "game", "seed", "map", "rules", "result",
                       "inputs", "checks", "film", "clocks", "seal", "meta"});
}

std::optional<std::string> compare_ends(Session& session, JsonView recorded) {
    const Json result = result_json(session.result());
    for (const char* key : {"ticks", "end", "hash"}) {
        if (*result.find(key) != recorded[key].json()) {
            return fmt::format("differs at its last tick, {}: {} is {}, not {}",
                               session.match().ticks(), key, json_text(*result.find(key)),
                               printable(json_text(recorded[key].json())));
        }
    }
    const std::vector<JsonView> players = JsonView(result)["players"].items();
    const std::vector<JsonView> recorded_players = recorded["players"].items();
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        if (players[seat]["rank"].json() != recorded_players[seat]["rank"].json()) {
            return fmt::format("differs in the rank of seat {}", seat + 1);
        }
    }
    return std::nullopt;
}

}  // namespace

Json record_replay(const Session& played, std::span<const SeatInput> inputs, const Result& result,
                   const Transcript& transcript) {
    const Fixture& fixture = played.fixture();
    const StoredSetup setup{played.game(), played.rules(), fixture.map, fixture.seed};
    const std::vector<Bot> stand_ins(fixture.seats.size(), outside_bot("replay"));
    std::vector<Event> events;
    Session again = setup.start(stand_ins, {.events = &events});
    FilmRecorder recorder(played.game().facts(), played.map());
    std::string checks;
    const int frame_ticks = played.game().facts().pace.frame_ticks;
    auto next_note = transcript.notes.begin();
    play_by_frames(again, inputs, frame_ticks, [&] {
        Match& match = again.match();
        const auto first_note = next_note;
        next_note = std::ranges::lower_bound(first_note, transcript.notes.end(),
                                             match.ticks() + frame_ticks, {}, &BotNote::tick);
        recorder.record(match, std::exchange(events, {}), {first_note, next_note});
        checks += check_byte(match);
        return match.ticks() < result.ticks || match.hash() != result.hash;
    });
    if (again.match().hash() != result.hash) {
        throw std::logic_error("the logged inputs do not lead to the same match");
    }
    Json json = stored_setup_document(kReplayKind, played);
    json.set("result", result_json(result)).set("inputs", inputs_json(inputs));
    json.set_unless_empty("clocks", bot_clocks_json(transcript.clocks));
    Film film = recorder.finish();
    tell_story(film, result.game, JsonView(json)["result"]);
    json.set("checks", encode_base64(checks)).set("film", film_json(film));
    return sealed(std::move(json));
}

Recording read_recording(JsonView replay) {
    check_replay(replay);
    check_seal(replay);
    const JsonView result = replay["result"];
    for (const JsonView player : result["players"].items()) {
        player["bot"].text();
        player["rank"].integer(1, kMaxPlayers);
    }
    Recording recording{replay["game"].text(), replay["seed"].long_integer(0, kMaxSafeInteger),
                        result["players"].json(), read_film(replay["film"])};
    // The films of release 0.1.0 have events, and no words for them.
    if (recording.film.verdict.empty()) {
        tell_story(recording.film, recording.game, result);
    }
    return recording;
}

std::string Recording::text(const Sentence& sentence) const {
    return sentence_text(sentence, map_to_vector(JsonView(players).items(), [](JsonView player) {
                             return player["bot"].text();
                         }));
}

std::optional<std::string> verify_replay(JsonView replay, const FindGame& find_game) {
    check_replay(replay);
    const StoredSetup setup = read_stored_setup(replay, find_game);
    const std::vector<Bot> stand_ins(replay["result"]["players"].items().size(),
                                     outside_bot("replay"));
    Session session = setup.start(stand_ins);
    const std::vector<SeatInput> inputs =
        read_inputs(replay["inputs"], static_cast<int>(stand_ins.size()));
    const std::string& encoded = replay["checks"].text();
    const std::string checks = replay["checks"].locate([&] { return decode_base64(encoded); });
    const int frame_ticks =
        replay["film"]["frame_ticks"].integer(1, std::numeric_limits<int>::max());
    std::size_t frame = 0;
    bool agrees = true;
    play_by_frames(session, inputs, frame_ticks, [&] {
        agrees = frame < checks.size() && checks[frame] == check_byte(session.match());
        ++frame;
        return agrees;
    });
    if (!agrees) {
        return fmt::format("first differs {} tick {}", frame_ticks == 1 ? "at" : "by",
                           session.match().ticks());
    }
    std::optional<std::string> difference = compare_ends(session, replay["result"]);
    if (!difference) {
        read_recording(replay);
    }
    return difference;
}

std::string replay_messages(JsonView replay, const FindGame& find_game, int seat) {
    check_replay(replay);
    check_seal(replay);
    const JsonView result = replay["result"];
    const std::vector<JsonView> players = result["players"].items();
    if (seat >= std::ssize(players)) {
        fail("there is no seat {}: this match has seats 1 to {}", seat + 1, players.size());
    }
    const StoredSetup setup = read_stored_setup(replay, find_game);
    const std::vector<Bot> stand_ins(players.size(), outside_bot("replay"));
    Session session = setup.start(stand_ins);
    const std::vector<SeatInput> inputs =
        read_inputs(replay["inputs"], static_cast<int>(players.size()));
    const std::optional<JsonView> stored_clocks = replay.find("clocks");
    const BotClocks clocks = stored_clocks ? read_bot_clocks(*stored_clocks) : BotClocks();
    MessageLog log(session, seat, inputs, clocks);
    const std::optional<JsonView> failure = players[seat].find("failure");
    if (failure && failure->text_of("reason").find(" at the start") != std::string::npos) {
        return log.text();
    }
    // An input, such as a forfeit, may end the match before a further tick is played.
    const std::int64_t last_tick = result["ticks"].long_integer(0, kMaxSafeInteger - 1);
    const auto agrees = [&] { return hash_text(session.match().hash()) == result["hash"].text(); };
    session.play_until(last_tick, &log);
    if (!agrees() || (!inputs.empty() && inputs.back().tick == last_tick)) {
        session.play_until(last_tick + 1, &log);
    }
    if (!agrees()) {
        fail("the match goes differently now; simbattle verify says from which tick");
    }
    return log.text() + (failure ? "" : setup.game.protocol().farewell(session.result(), seat));
}

}  // namespace tw
