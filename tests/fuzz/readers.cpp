#include "fuzz/readers.hpp"

#include <algorithm>
#include <stdexcept>

#include <sys/mman.h>

#include "arena/parsed_result.hpp"
#include "arena/referee_reply.hpp"
#include "arena/result_files.hpp"
#include "arena/standings.hpp"
#include "cli/play/play_flags.hpp"
#include "core/base64.hpp"
#include "edit/editor.hpp"
#include "edit/kit/definitions.hpp"
#include "edit/presets.hpp"
#include "formats/format.hpp"
#include "formats/protogames/share_link.hpp"
#include "formats/tiled/dressing.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/reader.hpp"
#include "games/world/check/check.hpp"
#include "games/world/game.hpp"
#include "games/world/model/world.hpp"
#include "image/svg_file.hpp"
#include "io/atomic_file.hpp"
#include "io/compression.hpp"
#include "json/parser.hpp"
#include "outside/notebook.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"
#include "registry/modules.hpp"
#include "replay/replay.hpp"
#include "replay/snapshot.hpp"
#include "scene/bot_marks.hpp"
#include "scene/project_view.hpp"
#include "scene/replay_view.hpp"
#include "sim/array_play.hpp"
#include "sim/protocol.hpp"

namespace tw::fuzz {
namespace {

// Larger boards are allowed, but would make the search slow.
constexpr int kMostTilesUsed = 2000;
constexpr int kTicksPlayed = 60;

void ignore(const std::string& /*warning*/) {}

template <typename Work>
void may_refuse(Work work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

// Some bytes as a file, for the readers that take a path.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view bytes) { file_.write(bytes); }

    std::string path() const { return fmt::format("/proc/self/fd/{}", file_.descriptor()); }

private:
    File file_{::memfd_create("fuzz", 0), "the input"};
};

ViewOptions view_without_fonts() {
    return {.measure = [](const TextBlock& block) { return Point{1, 1} * block.text.size; }};
}

void use_as_world(Project project) {
    world::repair_world(project, ignore, ignore);
    const Game& game = world::world_game();
    const Bot bot = game.bot("random");
    const Fixture fixture{{"map", std::make_shared<Project>(std::move(project))}, {&bot}, 1};
    Session session(game, game.default_rules(), fixture);
    session.play_until(kTicksPlayed);
    Frame frame{session.map()};
    session.match().show(frame);
}

void use(const Project& project) {
    if (project.tile_count() > kMostTilesUsed) {
        return;
    }
    const std::string text = json_text(project_json(project));
    try {
        const Json json = parse_json(text);
        cli::open_project(read_project(JsonView(json)));
    } catch (const Error& error) {
        if (std::string_view(error.what()).find("limit") == std::string_view::npos) {
            throw std::logic_error(fmt::format("what we wrote cannot be read: {}", error.what()));
        }
    }
    const auto paint = [](const Project&, const PictureRequest&, const Warn&) -> std::string {
        fail("there is nothing to paint with");
    };
    // One format for each input, chosen by its length.
    const Format& format = cli::formats()[text.size() % cli::formats().size()];
    if (format.write != nullptr) {
        may_refuse([&] {
            format.write(project,
                         {JsonStyle::Pretty, ignore, [](std::string_view) {}, nullptr, paint});
        });
    }
    project_scene(project, view_without_fonts(), ignore);
    if (world::is_world(project)) {
        use_as_world(project);
    }
}

bool leaves_folder(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') || path.find("..") != path.npos;
}

// The search must keep to the files that were put there for it.
bool names_outside_file(const Json& json) {
    if (const auto* members = json.get_if<Json::Object>()) {
        return std::ranges::any_of(
            *members, [](const Json::Member& member) { return names_outside_file(member.value); });
    }
    if (const auto* items = json.get_if<Json::Array>()) {
        return std::ranges::any_of(*items, names_outside_file);
    }
    return json.get_if<std::string>() != nullptr && leaves_folder(*json.get_if<std::string>());
}

// As a stream of documents, in any encoding. Only those of plain text are read any further.
void read_text_stream(std::string_view bytes) {
    const MemoryFile file(bytes);
    DocumentReader reader({file.path()});
    while (const std::optional<RawDocument> document = reader.next()) {
        if (!document->is_json() && !document->is_xml()) {
            may_refuse([&] { use(cli::import_project({*document, {}, ignore}).project); });
        }
    }
}

void read_json_map(std::string_view bytes) {
    const Json json = parse_json(bytes);
    if (!tiled::is_json_document(json)) {
        use(cli::import_project({{"{}"}, json, ignore}).project);
    }
}

// The bytes are what a link holds once it is inflated.
void read_link(std::string_view bytes) {
    use(protogames::read_share_link(
        fmt::format("#b={}", encode_base64(deflate_raw(bytes), Base64::Url)), ignore));
}

void read_tiled_map(std::string_view bytes) {
    const Json map = bytes.starts_with('<') ? tiled::read_xml(bytes) : parse_json(bytes);
    if (!names_outside_file(map)) {
        use(tiled::read_map(JsonView(map), "map", tiled::KeepArtwork::Always, ignore));
    }
}

// The tileset dresses a board of each shape, on which its terrains meet in many ways.
void read_tileset(std::string_view bytes) {
    const bool is_xml = bytes.starts_with('<');
    if (names_outside_file(is_xml ? tiled::read_xml(bytes) : parse_json(bytes))) {
        return;
    }
    const std::string path = is_xml ? "fuzzed.tsx" : "fuzzed.tsj";
    write_file(path, bytes);
    const tiled::UserTileset tileset(path, {});
    for (const char* tile : {"square", "hexagon"}) {
        const EditScript script(
            fmt::format("board tile={} shape=rectangle width=6 height=5\nstart 1 2,2\n"
                        "deal water*40% grassland*40% desert*20% to all",
                        tile),
            "board");
        Project project = script.run({}, ignore);
        tileset.dress(project, project.areas.front(), 0, ignore);
        use(project);
    }
}

const Game& game_for(std::string_view& bytes) {
    const std::string_view name = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(name.size() + 1, bytes.size()));
    return cli::game_named(name);
}

// The first seat goes to `bot`, and the others stay idle.
template <typename Play>
void with_match(const Game& game, const Bot& bot, Play play) {
    static std::map<const Game*, std::shared_ptr<const Project>> maps;
    const GameFacts& facts = game.facts();
    if (!maps[&game]) {
        maps[&game] =
            std::make_shared<Project>(game.generate_map(facts.maps.front(), 1, facts.fewest_seats));
    }
    const Bot idle = game.bot("idle");
    Fixture fixture{{"map", maps[&game]}, std::vector(facts.fewest_seats, &idle), 1};
    fixture.seats.front() = &bot;
    Settings rules = game.default_rules();
    if (bot.kind == BotKind::Script && &game == &world::world_game()) {
        rules.change("scripted=true");
    }
    Session session(game, rules, fixture);
    play(session);
}

// A script may read the built-in recipes, and the files that seeds.py has put here.
bool names_other_file(const Statement& statement) {
    constexpr auto kFileVerbs =
        std::to_array<std::string_view>({"theme", "items", "include", "stamp", "like", "tileset",
                                         "counters", "picture", "underlay"});
    const auto is_unknown = [](const std::string& name) {
        const bool is_given = name.starts_with("given.") && name.find_first_of("/{") == name.npos;
        return !is_given && std::ranges::count(recipe_names(), name) == 0;
    };
    const auto names_unknown = [&](const ScriptSetting& setting) {
        return (setting.name == "image" || setting.name == "outline") && is_unknown(setting.value);
    };
    const std::span<const std::string> words = statement.words;
    // The other words of `stamp` are tiles.
    const std::size_t files = statement.verb == "stamp" ? 1 : words.size();
    return std::ranges::count(words, "import") > 0 ||
           std::ranges::any_of(statement.settings, names_unknown) ||
           (std::ranges::count(kFileVerbs, statement.verb) > 0 &&
            std::ranges::any_of(words.first(std::min(files, words.size())), is_unknown));
}

// The first line names a game, or is "edit".
void read_script(std::string_view bytes) {
    constexpr std::string_view kEdit = "edit\n";
    if (!bytes.starts_with(kEdit)) {
        const Game& game = game_for(bytes);
        with_match(game, script_bot(std::string(bytes), "script"),
                   [](Session& session) { session.play_until(kTicksPlayed); });
        return;
    }
    bytes.remove_prefix(kEdit.size());
    if (std::ranges::any_of(parse_script(bytes, "script"), names_other_file)) {
        return;
    }
    const EditScript script(bytes, "script", cli::edit_language());
    static const Project board = make_preset("chess", {});
    use(script.run(script.makes_board() ? Project() : board, ignore, {.most_drafts = 2}));
}

void read_recording(std::string_view bytes) {
    const Json json = parse_json(bytes);
    if (is_document_of(json, kSnapshotKind)) {
        Resumed resumed(JsonView(json), cli::game_named, {});
        resumed.session().play_until(resumed.session().match().ticks() + kTicksPlayed);
        return;
    }
    may_refuse([&] {
        const Recording recording = read_recording(JsonView(json));
        const Film& film = recording.film;
        FilmPlayer player(film);
        const Frame& frame = player.frame_at(film.ticks);
        if (frame.board.tile_count() <= kMostTilesUsed) {
            frame_scene(recording, frame, film.ticks, view_without_fonts(), ignore);
        }
    });
    verify_replay(JsonView(json), cli::game_named);
}

// The first line names a game, and each other answers one turn.
void read_replies(std::string_view bytes) {
    const Game& game = game_for(bytes);
    with_match(game, outside_bot("fuzz"), [&](Session& session) {
        Match& match = session.match();
        for (const std::string_view line : split(bytes, '\n')) {
            if (match.finished() || !match.awaits(0)) {
                break;
            }
            may_refuse([&] { game.protocol().check_ready(line); });
            may_refuse([&] {
                const auto [action, log, draw] = game.protocol().answer(line, {});
                if (!action.is_null()) {
                    match.act(0, JsonView(action));
                }
            });
            session.play_until(match.ticks() + match.turn_ticks());
        }
    });
}

// The bytes are a bot's answer. Its log and drawings are kept as in a match, and drawn.
void read_drawing(std::string_view bytes) {
    const auto [action, log, draw] = cli::game_named("bomber").protocol().answer(bytes, {});
    Notebook notebook;
    notebook.add({.log = log}, draw);
    static const Project board = make_preset("chess", {});
    for (const BotNote& note : notebook.notes()) {
        Project marked = board;
        add_bot_marks(marked, note);
        project_scene(marked, view_without_fonts(), ignore);
    }
}

// The bytes are an object with a game's name, and what an outside bot is told in it.
void read_observation(std::string_view bytes) {
    const Json json = parse_json(bytes);
    const JsonView told(json);
    const Game& game = cli::game_named(told["game"].text());
    const auto map = std::make_shared<Project>(game.briefed_map(told["briefing"], 2));
    const Bot bot = game.bot(game.facts().usual_bot);
    Session session(game, game.default_rules(), {{map->name, map}, {&bot, &bot}});
    session.match().adopt(told["observation"], told["tick"].integer(0, 1'000'000));
    const ArrayPlay& arrays = *session.match().arrays();
    std::vector<std::uint8_t> planes(arrays.shape().observation_size());
    arrays.write_planes(std::array{0}, planes);
    session.clone().play_until(session.match().ticks() + kTicksPlayed);
}

// The bytes are a table of counters, and are also looked at as an SVG file.
void read_counters(std::string_view bytes) {
    svg_proportions(bytes);
    has_outside_reference(bytes);
    if (leaves_folder(bytes) || bytes.find('/') != bytes.npos) {
        return;
    }
    static const Project board = make_preset("chess", {});
    Project project = board;
    read_counter_file(MemoryFile(bytes).path(), project, ignore);
    use(project);
}

void read_result(std::string_view bytes) {
    parse_result(bytes);
}

// The bytes are a file of results in any form, which are then rated.
void read_results_and_rate(std::string_view bytes) {
    Tally tally;
    read_result_file(MemoryFile(bytes).path(),
                     [&](const ParsedResult& result) { tally.add(result); });
    if (tally.matches() > 0) {
        standings_text(standings_of(tally));
    }
}

void read_referee_output(std::string_view bytes) {
    const CapturedOutput transcript{std::string(bytes)};
    const std::string last_line(split(trim(bytes), '\n').back());
    for (const Named<RefereeStyle>& style : kRefereeStyles) {
        may_refuse([&] { read_referee_reply(style.value, 2, last_line, transcript); });
    }
}

constexpr auto kReaders = std::to_array<Named<Reader>>({{"project", read_json_map},
                                                        {"protogames", read_json_map},
                                                        {"link", read_link},
                                                        {"manavoxel", read_json_map},
                                                        {"tiled", read_tiled_map},
                                                        {"tileset", read_tileset},
                                                        {"text", read_text_stream},
                                                        {"script", read_script},
                                                        {"counters", read_counters},
                                                        {"replay", read_recording},
                                                        {"reply", read_replies},
                                                        {"drawing", read_drawing},
                                                        {"observation", read_observation},
                                                        {"referee", read_referee_output},
                                                        {"result", read_result},
                                                        {"result-file", read_results_and_rate}});

}  // namespace

std::span<const Named<Reader>> readers() {
    if (cli::modules().empty()) {
        cli::register_modules(built_in_modules());
    }
    return kReaders;
}

}  // namespace tw::fuzz
