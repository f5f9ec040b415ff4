#include "games/playtest/commands.hpp"

#include <algorithm>
#include <numeric>

#include "edit/addresses.hpp"
#include "grid/paths.hpp"
#include "io/atomic_file.hpp"
#include "json/writer.hpp"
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

Tile tile_at(const PlaytestState& state, std::string_view address) {
    RingCache rings;
    return Addresses(state.area(), state.project().theme, rings).tile(address);
}

std::string tile_or_tray_name(const PlaytestState& state, Tile tile) {
    return tile == kNoTile ? "the tray" : state.area().grid->describe(tile);
}

bool names_piece(std::string_view word) {
    return word.starts_with('#') ||
           find_named(kPlayerColors, word.substr(0, word.find('.'))) != nullptr;
}

// Every address of one tile but "center" has a digit. Any other word was meant for a player.
void refuse_unknown_player(const PlaytestState& state, std::string_view word) {
    const std::string_view player = word.substr(0, word.find('.'));
    if (player.find_first_of("0123456789") == std::string_view::npos &&
        !to_lower(word).starts_with("cent")) {
        std::vector<std::string> names(state.project().players.size());
        std::ranges::transform(state.project().players, names.begin(), player_name, &Player::color);
        throw Error(unknown_name("player", player, names));
    }
}

// Returns the pieces that COLOR[.KIND[.NUMBER]] could mean, or the top one on a tile.
std::vector<Piece> pieces_named(const PlaytestState& state, std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '.');
    if (!names_piece(name)) {
        refuse_unknown_player(state, name);
        const Tile tile = tile_at(state, name);
        const std::vector<Piece>& placed = state.area().pieces;
        const auto top = std::ranges::find(placed.rbegin(), placed.rend(), tile, &Piece::tile);
        if (top == placed.rend()) {
            fail("there is no piece on {}", tile_or_tray_name(state, tile));
        }
        return {*top};
    }
    const std::string wanted = player_name(parse_player_color(parts.front())) +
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

std::string move_piece(PlaytestState& state, const Piece& piece, Tile tile) {
    state.put(piece, tile);
    return fmt::format("{} moves from {} to {}", piece_name(piece),
                       tile_or_tray_name(state, piece.tile), tile_or_tray_name(state, tile));
}

std::string send(PlaytestState& state, Words words) {
    const Piece piece = piece_to_play(state, words[0]);
    return move_piece(state, piece, state.free_start(piece.player));
}

std::string move(PlaytestState& state, Words words) {
    return move_piece(state, piece_to_play(state, words[0]), tile_at(state, words[1]));
}

std::string return_piece(PlaytestState& state, Words words) {
    std::vector<Piece> placed = pieces_named(state, words[0]);
    std::erase_if(placed, [](const Piece& piece) { return piece.tile == kNoTile; });
    if (placed.size() != 1) {
        fail("{} means {} on the board; name one, or its tile", quote(words[0]),
             count_of(std::ssize(placed), "piece"));
    }
    return move_piece(state, placed.front(), kNoTile);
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
    if (!names_piece(name)) {
        return tile_at(state, name);
    }
    const std::vector<Piece> found = pieces_named(state, name);
    if (found.size() != 1 || found.front().tile == kNoTile) {
        fail("{} is not one piece on the board", quote(name));
    }
    return found.front().tile;
}

std::string distance(PlaytestState& state, Words words) {
    const Tile from = tile_or_piece(state, words[0]);
    const Tile to = tile_or_piece(state, words[1]);
    const std::vector<Tile> path = shortest_path(*state.area().grid, from, to);
    return fmt::format("{} to {}: {}", tile_or_tray_name(state, from), tile_or_tray_name(state, to),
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
                                     steps, tile_or_tray_name(state, from));
    for (const Tile tile : tiles) {
        answer += fmt::format(" {}", printable(state.area().grid->id(tile)));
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
        lines.push_back(fmt::format("{} {} {}", piece_name(piece),
                                    piece.tile == kNoTile ? "in" : "on",
                                    tile_or_tray_name(state, piece.tile)));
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
        if (names_piece(word) && (statement.verb == "distance" || statement.verb == "range")) {
            cells.push_back(state.area().grid->cell(tile_or_piece(state, word)).value_or(Cell{}));
        }
    }
    state.make_room(cells, statement.verb == "range" ? steps_in(statement.words[1]) : 1);
}

constexpr std::array<PlayCommand, 13> kCommands = {{
    {"send", {"PIECE", 1, 1, "Send a piece to its player's first free start"}, true, send},
    {"move",
     {"PIECE TILE", 2, 2, "Move a piece: red, red.pawn, red.pawn.2, or the top one on a tile"},
     true,
     move},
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
