#include "games/playtest/commands.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "edit/addresses.hpp"
#include "edit/kit/definitions.hpp"
#include "grid/paths.hpp"
#include "io/atomic_file.hpp"
#include "json/writer.hpp"
#include "project/numbering.hpp"
#include "project/project_json.hpp"

namespace tw::playtest {
namespace {

constexpr int kMostDiceAtOnce = 100;

using Words = std::span<const std::string>;

struct PlayCommand {
    std::string_view name;
    Syntax syntax;
    bool is_logged;
    std::string (*run)(PlaytestState& state, Words words);
};

Place place_named(const PlaytestState& state, std::string_view address) {
    RingCache rings;
    Addresses addresses(state.area(), state.project().theme, rings);
    return place_at(addresses, state.area(), address);
}

Place place_of(const Piece& piece) {
    return {piece.tile, piece.anchor};
}

std::string place_or_tray_name(const PlaytestState& state, Place place) {
    if (place.tile == kNoTile) {
        return "the tray";
    }
    const std::string& space = state.area().value(kPathLayer, place.tile);
    const std::string name = place_name(state.area(), place);
    return space.empty() || place.anchor != Anchor{} ? name
           : state.area().numbering.empty()          ? "path:" + space
                                                     : fmt::format("{} (path:{})", name, space);
}

const Counter* counter_named(const PlaytestState& state, std::string_view word) {
    return find_counter(state.project().theme, word.substr(0, word.find('.')));
}

// Where a counter's name is also a tile's number, the tile is meant; NAME.1 is the counter.
bool names_piece(const PlaytestState& state, std::string_view word) {
    const Area& area = state.area();
    if (!area.numbering.empty() && Numbering(area, area.numbering).find(word) != kNoTile) {
        return false;
    }
    const bool is_address = word.find_first_of(",|^:") != std::string_view::npos;
    return word.starts_with('#') || (!is_address && counter_named(state, word) != nullptr) ||
           find_named(kPlayerColors, word.substr(0, word.find('.'))) != nullptr;
}

// Every address of one tile but "center" has a digit. Any other word was meant for a player.
void refuse_unknown_player(const PlaytestState& state, std::string_view word) {
    const std::string_view player = word.substr(0, word.find('.'));
    if (player.find_first_of("0123456789") == std::string_view::npos &&
        !to_lower(word).starts_with("cent") && word.find(':') == std::string_view::npos) {
        std::vector<std::string> names(state.project().players.size());
        std::ranges::transform(state.project().players, names.begin(), player_name, &Player::color);
        const std::vector<Counter>& counters = state.project().theme.counters;
        std::ranges::copy(names_in(counters), std::back_inserter(names));
        throw Error(unknown_name(counters.empty() ? "player" : "piece", player, names));
    }
}

// Returns the pieces that COLOR[.KIND[.NUMBER]] or COUNTER[.NUMBER] could mean, or the top one in a
// place.
std::vector<Piece> pieces_named(const PlaytestState& state, std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '.');
    if (!names_piece(state, name)) {
        refuse_unknown_player(state, name);
        const Place place = place_named(state, name);
        for (const Piece& piece : state.area().pieces | std::views::reverse) {
            if (is_same_place(*state.area().grid, place, place_of(piece))) {
                return {piece};
            }
        }
        fail("there is no piece on {}", place_or_tray_name(state, place));
    }
    const Counter* counter = counter_named(state, name);
    const std::string wanted =
        (counter != nullptr ? counter->name : player_name(parse_player_color(parts.front()))) +
        to_lower(name.substr(parts.front().size())) + ".";
    std::vector<Piece> found = state.all_pieces();
    std::erase_if(
        found, [&](const Piece& piece) { return !(piece_name(piece) + ".").starts_with(wanted); });
    if (found.empty()) {
        fail("there is no piece {}; \"show\" lists them", quote(name));
    }
    return found;
}

// Returns the piece of that name. If several match, it takes the first that is in the tray.
Piece piece_to_play(const PlaytestState& state, std::string_view name) {
    const std::vector<Piece> found = pieces_named(state, name);
    const auto in_tray = std::ranges::find(found, kNoTile, &Piece::tile);
    if (found.size() > 1 && in_tray == found.end()) {
        fail("every {} is on the board; name one, such as {}, or its tile", name,
             piece_name(found.front()));
    }
    return found.size() == 1 ? found.front() : *in_tray;
}

Piece piece_on_board(const PlaytestState& state, std::string_view name) {
    std::vector<Piece> placed = pieces_named(state, name);
    std::erase_if(placed, [](const Piece& piece) { return piece.tile == kNoTile; });
    if (placed.empty()) {
        fail("{} is in the tray, not on the board", quote(name));
    }
    if (placed.size() > 1) {
        fail("{} means {} on the board; name one, or its tile", quote(name),
             count_of(std::ssize(placed), "piece"));
    }
    return placed.front();
}

std::string move_piece(PlaytestState& state, const Piece& piece, Place place) {
    state.put(piece, place);
    return fmt::format("{} moves from {} to {}", piece_name(piece),
                       place_or_tray_name(state, place_of(piece)),
                       place_or_tray_name(state, place));
}

std::string send(PlaytestState& state, Words words) {
    const Piece piece = piece_to_play(state, words[0]);
    if (!piece.counter.empty()) {
        fail("a counter has no start marker; use move to place it");
    }
    return move_piece(state, piece, {state.free_start(piece.player)});
}

std::string move(PlaytestState& state, Words words) {
    return move_piece(state, piece_to_play(state, words[0]), place_named(state, words[1]));
}

std::string return_piece(PlaytestState& state, Words words) {
    return move_piece(state, piece_on_board(state, words[0]), {});
}

std::string flip(PlaytestState& state, Words words) {
    const Piece piece = piece_on_board(state, words[0]);
    const Counter* counter = find_named(state.project().theme.counters, piece.counter);
    if (counter == nullptr || !counter->has_back()) {
        fail("{} has no back to turn up", piece_name(piece));
    }
    state.flip(piece);
    const std::string text = counter->face(!piece.flipped).text;
    return fmt::format("{} on {} shows its {}{}", piece_name(piece),
                       place_or_tray_name(state, place_of(piece)), piece.flipped ? "front" : "back",
                       text.empty() ? "" : ": " + quote(text));
}

// The tiles of the path, by their numbers.
std::vector<Tile> path_tiles(const Area& area) {
    std::multimap<std::int64_t, Tile> by_number;
    for (const Tile tile : area.grid->tiles()) {
        if (const std::optional<std::int64_t> number =
                parse_integer(area.value(kPathLayer, tile))) {
            by_number.emplace(*number, tile);
        }
    }
    if (by_number.empty()) {
        fail("this board has no numbered path; lay one with the step path");
    }
    const auto tiles = by_number | std::views::transform([](auto entry) { return entry.second; });
    return {tiles.begin(), tiles.end()};
}

// The tray comes before the first space. A piece stops at either end, unless it goes around.
std::string advance(PlaytestState& state, Words words) {
    const std::vector<Tile> path = path_tiles(state.area());
    const std::vector<Piece> found = pieces_named(state, words[0]);
    const bool is_out = std::ranges::count(found, kNoTile, &Piece::tile) < std::ssize(found);
    const Piece piece = is_out ? piece_on_board(state, words[0]) : found.front();
    const auto from = std::ranges::find(path, piece.tile);
    if (is_out && from == path.end()) {
        fail("{} is not on the path; move it there first", piece_name(piece));
    }
    if (words.size() > 2 && !equal_ignoring_case(words[2], "around")) {
        fail("expected \"around\" or nothing after the number, found {}", quote(words[2]));
    }
    const std::int64_t count = std::ssize(path);
    const std::int64_t wanted = (is_out ? from - path.begin() : -1) +
                                checked_integer(words[1], -kMaxBoardLength, kMaxBoardLength);
    const std::int64_t space = words.size() > 2 ? (wanted % count + count) % count
                                                : std::clamp<std::int64_t>(wanted, 0, count - 1);
    const std::string answer = move_piece(state, piece, {path[space]});
    return space == wanted    ? answer
           : words.size() > 2 ? answer + ", past the start"
                              : answer + ", where the path ends";
}

std::string roll(PlaytestState& state, Words words) {
    std::vector<int> dice;
    for (const std::string& word : words) {
        const std::size_t letter = word.find_first_of("dD");
        const bool counted = letter != 0 && letter != std::string::npos;
        const std::int64_t count =
            counted ? checked_integer(word.substr(0, letter), 1, kMostDiceAtOnce) : 1;
        dice.insert(dice.end(), count, parse_die(counted ? word.substr(letter) : word));
    }
    const std::vector<int> faces = state.roll(dice);
    std::vector<std::string> texts(faces.size());
    std::ranges::transform(faces, texts.begin(), [](int face) { return std::to_string(face); });
    const std::string total =
        faces.size() > 1 ? fmt::format(" = {}", std::reduce(faces.begin(), faces.end())) : "";
    return fmt::format("{} rolls {}{}", join(words, " "), join(texts, " + "), total);
}

// A piece's name stands for its tile.
Tile tile_or_piece(const PlaytestState& state, std::string_view name) {
    return names_piece(state, name) ? piece_on_board(state, name).tile
                                    : place_named(state, name).tile;
}

std::string distance(PlaytestState& state, Words words) {
    const Tile from = tile_or_piece(state, words[0]);
    const Tile to = tile_or_piece(state, words[1]);
    const std::vector<Tile> path = shortest_path(*state.area().grid, from, to);
    return fmt::format("{} to {}: {}", place_or_tray_name(state, {from}),
                       place_or_tray_name(state, {to}),
                       path.empty() ? "no way" : count_of(std::ssize(path) - 1, "step"));
}

int steps_in(std::string_view word) {
    return static_cast<int>(checked_integer(word, 1, kMaxBoardLength));
}

std::string range(PlaytestState& state, Words words) {
    const Tile from = tile_or_piece(state, words[0]);
    const int steps = steps_in(words[1]);
    std::vector<Tile> tiles = tiles_within(*state.area().grid, from, steps);
    std::erase(tiles, from);
    std::ranges::sort(tiles);
    std::string answer = fmt::format("{} within {} of {}:", count_of(std::ssize(tiles), "tile"),
                                     steps, place_or_tray_name(state, {from}));
    for (const Tile tile : tiles) {
        const Area& area = state.area();
        answer += ' ';
        answer += area.numbering.empty() ? printable(area.grid->id(tile)) : tile_name(area, tile);
    }
    return answer;
}

std::string undo(PlaytestState& state, Words /*words*/) {
    state.undo();
    return "the last move is undone";
}

std::string redo(PlaytestState& state, Words /*words*/) {
    state.redo();
    return "the move is made again";
}

std::string reset(PlaytestState& state, Words /*words*/) {
    state.reset();
    return "all pieces go back to their trays";
}

std::string show(PlaytestState& state, Words /*words*/) {
    std::vector<std::string> lines;
    for (const Piece& piece : state.all_pieces()) {
        lines.push_back(fmt::format(
            "{} {} {}{}", piece_name(piece), piece.tile == kNoTile ? "in" : "on",
            place_or_tray_name(state, place_of(piece)), piece.flipped ? ", flipped" : ""));
    }
    return lines.empty() ? "this design has no pieces; add players with boardgen edit"
                         : join(lines, "\n");
}

std::string log(PlaytestState& state, Words /*words*/) {
    return state.log().empty() ? "nothing has happened yet" : join(state.log(), "\n");
}

std::string save(PlaytestState& state, Words words) {
    write_file(words[0], json_line(project_json(state.position()), JsonStyle::Pretty));
    return "saved to " + words[0];
}

std::string help(PlaytestState& /*state*/, Words /*words*/) {
    return command_help() + "quit\n    End the playtest";
}

// An infinite board holds only its drawn tiles. This adds all that the statement could be about.
void make_room(PlaytestState& state, const Statement& statement) {
    std::vector<Cell> cells;
    for (const std::string& word : statement.words) {
        std::ranges::copy(Addresses::cells_meant(state.area().layout, word),
                          std::back_inserter(cells));
        if (names_piece(state, word) &&
            (statement.verb == "distance" || statement.verb == "range")) {
            cells.push_back(state.area().grid->cell(tile_or_piece(state, word)).value_or(Cell{}));
        }
    }
    state.make_room(cells, statement.verb == "range" ? steps_in(statement.words[1]) : 1);
}

constexpr std::array<PlayCommand, 15> kCommands = {{
    {"send", {"PIECE", 1, 1, "Send a piece to its player's first free start"}, true, send},
    {"move",
     {"PIECE PLACE", 2, 2, "Move a piece: red, red.pawn.2, a counter, or the top one in a place"},
     true,
     move},
    {"advance",
     {"PIECE SPACES [around]", 2, 3, "Move a piece along the numbered path"},
     true,
     advance},
    {"flip", {"PIECE", 1, 1, "Turn a counter over"}, true, flip},
    {"return", {"PIECE", 1, 1, "Return a piece to its tray"}, true, return_piece},
    {"roll",
     {"DICE...", 1, Syntax::kAny, "Roll the design's dice, such as d20 or 2d6"},
     true,
     roll},
    {"distance",
     {"TILE|PIECE TILE|PIECE", 2, 2, "Count the steps between two places"},
     false,
     distance},
    {"range", {"TILE|PIECE STEPS", 2, 2, "List the tiles within so many steps"}, false, range},
    {"undo", {"", 0, 0, "Take back the last move"}, true, undo},
    {"redo", {"", 0, 0, "Make again what undo took back"}, true, redo},
    {"reset", {"", 0, 0, "Return every piece to its tray"}, true, reset},
    {"show", {"", 0, 0, "Say where every piece is"}, false, show},
    {"log", {"", 0, 0, "Repeat all moves and rolls so far"}, false, log},
    {"save", {"FILE", 1, 1, "Save the position, to resume or render"}, false, save},
    {"help", {"", 0, 0, "List the commands"}, false, help},
}};

}  // namespace

std::string perform(PlaytestState& state, const Statement& statement) {
    const PlayCommand& command = require_named(kCommands, statement.verb, "command");
    command.syntax.check(statement);
    if (state.area().is_infinite()) {
        make_room(state, statement);
    }
    const std::string answer = command.run(state, statement.words);
    if (command.is_logged) {
        state.add_to_log(answer);
    }
    return answer;
}

std::string command_help() {
    return describe_commands(kCommands);
}

}  // namespace tw::playtest
