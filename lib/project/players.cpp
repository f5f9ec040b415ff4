#include "project/players.hpp"

#include <algorithm>

namespace tw {
namespace {

Player read_player(JsonView json) {
    json.allow_only({"color", "seat", "pieces"});
    Player player{json["color"].color(), json["seat"].choice(kSeats, "seat"), {}};
    for (const JsonView set : json["pieces"].items()) {
        set.allow_only({"kind", "count"});
        player.pieces.push_back({set["kind"].choice(kPieceKinds, "kind of piece"),
                                 set["count"].integer(1, kMaxPieces)});
    }
    return player;
}

Json piece_set_json(const PieceSet& set) {
    return Json::object({{"kind", name_of(kPieceKinds, set.kind)}, {"count", set.count}});
}

}  // namespace

int Player::count(PieceKind kind) const {
    const auto set = std::ranges::find(pieces, kind, &PieceSet::kind);
    return set == pieces.end() ? 0 : set->count;
}

void check_players(std::span<const Player> players) {
    if (players.size() > kMaxPlayers) {
        fail("{} players are more than the limit of {}", players.size(), kMaxPlayers);
    }
    int total = 0;
    for (const Player& player : players) {
        if (std::ranges::count(players, player.color, &Player::color) > 1) {
            fail("two players have the colour {}; each needs its own", color_text(player.color));
        }
        for (const PieceSet& set : player.pieces) {
            if (std::ranges::count(player.pieces, set.kind, &PieceSet::kind) > 1) {
                fail("player {} has two sets of {}s; join them", color_text(player.color),
                     name_of(kPieceKinds, set.kind));
            }
            total += set.count;
        }
    }
    if (total > kMaxPieces) {
        fail("{} pieces in all are more than the limit of {}", total, kMaxPieces);
    }
}

void check_dice(std::span<const int> dice) {
    if (dice.size() > kMaxDice) {
        fail("{} dice are more than the limit of {}", dice.size(), kMaxDice);
    }
    for (const int sides : dice) {
        if (std::ranges::count(dice, sides) > 1) {
            fail("the d{} is listed twice; list each kind of die once", sides);
        }
    }
}

int parse_die(std::string_view text) {
    text.remove_prefix(text.starts_with('d') || text.starts_with('D') ? 1 : 0);
    return at_place("the sides of a die", [&] {
        return static_cast<int>(checked_integer(text, kMinDieSides, kMaxDieSides));
    });
}

Color parse_player_color(std::string_view text) {
    return text.starts_with('#') ? parse_color(text)
                                 : require_named(kPlayerColors, text, "player colour").value;
}

std::string player_name(Color color) {
    const auto* const named = std::ranges::find(kPlayerColors, color, &Named<Color>::value);
    return named != kPlayerColors.end() ? std::string(named->name) : color_text(color);
}

std::vector<std::string> start_markers(std::string_view value) {
    const std::vector<std::string_view> markers = split(value, ' ');
    return {markers.begin(), value.empty() ? markers.begin() : markers.end()};
}

std::string with_start_marker(std::string_view value, std::string_view marker) {
    const Color color = start_color(marker);
    const std::string added = marker.starts_with('#') ? color_text(color) : std::string(marker);
    std::vector<std::string> markers = start_markers(value);
    if (std::ranges::count(markers, added) == 0) {
        markers.push_back(added);
    }
    if (markers.size() > kMaxPlayers) {
        fail("a tile is limited to {} starts", kMaxPlayers);
    }
    return join(markers, " ");
}

Color start_color(std::string_view value) {
    if (value.starts_with('#')) {
        return parse_color(value);
    }
    if (value.size() != 1 || value.front() < '1' || value.front() >= '1' + kMaxPlayers) {
        fail("a start is a seat from 1 to {} or a colour, not {}", kMaxPlayers, quote(value));
    }
    return kPlayerColors[value.front() - '1'].value;
}

std::vector<Player> read_players(JsonView list) {
    std::vector<Player> players;
    for (const JsonView player : list.items()) {
        players.push_back(read_player(player));
    }
    list.locate([&] { check_players(players); });
    return players;
}

Json players_json(std::span<const Player> players) {
    return Json::array_of(players, [](const Player& player) {
        return Json::object({{"color", color_text(player.color)},
                             {"seat", name_of(kSeats, player.seat)},
                             {"pieces", Json::array_of(player.pieces, piece_set_json)}});
    });
}

}  // namespace tw
