// The people around a board: their colours, seats and pieces, and the dice they share.
#pragma once

#include <span>
#include <vector>

#include "json/view.hpp"

namespace tw {

enum class Seat : std::uint8_t { Bottom, Top, Left, Right };
enum class PieceKind : std::uint8_t { Pawn, Disc, Cube, Meeple };

constexpr NameTable<Seat, 4> kSeats = {
    {{"bottom", Seat::Bottom}, {"top", Seat::Top}, {"left", Seat::Left}, {"right", Seat::Right}}};
constexpr NameTable<PieceKind, 4> kPieceKinds = {{{"pawn", PieceKind::Pawn},
                                                  {"disc", PieceKind::Disc},
                                                  {"cube", PieceKind::Cube},
                                                  {"meeple", PieceKind::Meeple}}};

// New players, and numbered starts, take the colours in this order.
constexpr NameTable<Color, 8> kPlayerColors = {{{"red", rgb(0xc62828)},
                                                {"blue", rgb(0x1565c0)},
                                                {"green", rgb(0x2e7d32)},
                                                {"yellow", rgb(0xf9a825)},
                                                {"purple", rgb(0x6a1b9a)},
                                                {"orange", rgb(0xef6c00)},
                                                {"teal", rgb(0x00838f)},
                                                {"grey", rgb(0x546e7a)}}};

constexpr int kMaxPlayers = 8;
constexpr int kMaxPieces = 500;  // This counts all players together.
constexpr int kMaxDice = 20;
constexpr int kMinDieSides = 2;
constexpr int kMaxDieSides = 1000;
constexpr std::array<int, 7> kStandardDice = {3, 4, 6, 8, 10, 12, 20};

struct PieceSet {
    PieceKind kind = PieceKind::Pawn;
    int count = 0;
};

// A player is known by colour, which no two players share.
struct Player {
    Color color;
    Seat seat = Seat::Bottom;
    std::vector<PieceSet> pieces;

    int count(PieceKind kind) const;
};

// Both fail on a repeated entry or a broken limit.
void check_players(std::span<const Player> players);
void check_dice(std::span<const int> dice);

// Reads the number of sides from "d6" or "6". Fails on anything else.
int parse_die(std::string_view text);

// Reads one of kPlayerColors by name, or any #rrggbb.
Color parse_player_color(std::string_view text);

// Returns the colour's name if it has one, and else its #rrggbb.
std::string player_name(Color color);

// A value in the start layer has one marker, or several with spaces between them. Each is a seat
// from 1 or a player's #rrggbb.
std::vector<std::string> start_markers(std::string_view value);

// Returns the value with the marker added, unless it has that already. Fails on a bad marker.
std::string with_start_marker(std::string_view value, std::string_view marker);

// The colour of a marker. Fails if it is neither a seat nor a colour.
Color start_color(std::string_view value);

// These read and write the list of players. Reading checks it as check_players does.
std::vector<Player> read_players(JsonView list);
Json players_json(std::span<const Player> players);

}  // namespace tw
