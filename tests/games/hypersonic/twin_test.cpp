// The rules once more, plainly, on the rows and entities of the protocol. Whole matches must agree.

#include <deque>
#include <map>
#include <set>

#include "games/hypersonic/game.hpp"
#include "json/writer.hpp"
#include "sim/play.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Row first, so that a map of these is in the order of the protocol.
using Square = std::pair<int, int>;

constexpr std::array<Square, 4> kLeftRightUpDown = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

struct PlainPlayer {
    Square at;
    int bombs = 1;
    int range = 3;
    int boxes = 0;
    int died_at = 0;
};

struct PlainBomb {
    Square at;
    int owner;
    int timer;
    int range;
};

struct PlainOrder {
    Square to;
    bool bomb = false;
};

struct PlainGame {
    std::vector<std::string> rows;
    std::vector<PlainPlayer> players;
    std::vector<PlainBomb> bombs;
    std::map<Square, int> items;
    std::vector<Square> item_order;  // Oldest first.
    int turn = 0;
    int still = 0;
    int boxless = 0;

    char symbol(Square at) const {
        const auto [y, x] = at;
        return y < 0 || y > 10 || x < 0 || x > 12 ? 'X' : rows[y][x];
    }

    bool has_bomb(Square at) const { return std::ranges::count(bombs, at, &PlainBomb::at) > 0; }

    std::vector<Square> hit_by(const PlainBomb& bomb) const {
        std::vector<Square> hit = {bomb.at};
        for (const auto& [down, across] : kLeftRightUpDown) {
            for (int step = 1; step < bomb.range; ++step) {
                const Square at = {bomb.at.first + down * step, bomb.at.second + across * step};
                if (symbol(at) != 'X') {
                    hit.push_back(at);
                }
                if (symbol(at) != '.' || items.contains(at) || has_bomb(at)) {
                    break;
                }
            }
        }
        return hit;
    }

    // For each tile that is hit, by whom.
    std::map<Square, std::set<int>> explode() {
        std::map<Square, std::set<int>> hit;
        std::ranges::for_each(bombs, [](PlainBomb& bomb) { --bomb.timer; });
        for (std::size_t round = 0; round <= bombs.size(); ++round) {
            for (PlainBomb& bomb : bombs) {
                bomb.timer = hit.contains(bomb.at) ? 0 : bomb.timer;
                for (const Square& at : bomb.timer == 0 ? hit_by(bomb) : std::vector<Square>()) {
                    hit[at].insert(bomb.owner);
                }
            }
        }
        return hit;
    }

    Square step(Square from, Square to) const {
        std::vector<Square> found = {from};
        std::map<Square, Square> came_from = {{from, from}};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const auto& [down, across] : kLeftRightUpDown) {
                const Square at = {found[next].first + down, found[next].second + across};
                if (symbol(at) == '.' && !has_bomb(at) &&
                    came_from.emplace(at, found[next]).second) {
                    found.push_back(at);
                }
            }
        }
        Square goal = *std::ranges::min_element(found, {}, [&](Square at) {
            return std::abs(at.first - to.first) + std::abs(at.second - to.second);
        });
        while (came_from[goal] != from) {
            goal = came_from[goal];
        }
        return goal;
    }

    // Returns the new bombs, and turns each destination into a step.
    std::vector<PlainBomb> decide(std::vector<PlainOrder>& orders) {
        std::vector<PlainBomb> fresh;
        for (int seat = 0; seat < std::ssize(players); ++seat) {
            PlainPlayer& player = players[seat];
            const bool alive = player.died_at == 0;
            if (alive && orders[seat].bomb && player.bombs > 0 && !has_bomb(player.at)) {
                fresh.push_back({player.at, seat, 8, player.range});
                --player.bombs;
            }
            orders[seat].to = alive ? step(player.at, orders[seat].to) : player.at;
            still = orders[seat].to != player.at || !fresh.empty() ? 0 : still;
        }
        return fresh;
    }

    void walk(const std::vector<PlainOrder>& orders) {
        const std::map<Square, int> there = items;
        for (int seat = 0; seat < std::ssize(players); ++seat) {
            PlainPlayer& player = players[seat];
            player.at = orders[seat].to;
            if (player.died_at == 0 && there.contains(player.at)) {
                ++(there.at(player.at) == 1 ? player.range : player.bombs);
                items.erase(player.at);
            }
        }
    }

    void open_box(Square at, const std::set<int>& owners) {
        std::ranges::for_each(owners, [&](int owner) { ++players[owner].boxes; });
        if (symbol(at) != '0') {
            items[at] = symbol(at) - '0';
            item_order.push_back(at);
        }
        rows[at.first][at.second] = '.';
    }

    void play(std::vector<PlainOrder> orders) {
        ++turn;
        still = bombs.empty() ? still + 1 : 0;
        const std::map<Square, std::set<int>> hit = explode();
        for (PlainPlayer& player : players) {
            player.died_at = player.died_at == 0 && hit.contains(player.at) ? turn : player.died_at;
        }
        std::ranges::copy(decide(orders), std::back_inserter(bombs));
        for (const PlainBomb& bomb : bombs) {
            players[bomb.owner].bombs += bomb.timer == 0 ? 1 : 0;
        }
        std::erase_if(bombs, [](const PlainBomb& bomb) { return bomb.timer == 0; });
        std::erase_if(items, [&](const auto& item) { return hit.contains(item.first); });
        walk(orders);
        for (const auto& [at, owners] : hit) {
            if (symbol(at) != '.') {
                open_box(at, owners);
            }
        }
        boxless += join(rows, "").find_first_of("012") == std::string::npos ? 1 : 0;
    }

    bool is_over() const {
        return std::ranges::count(players, 0, &PlainPlayer::died_at) <= 1 || turn == 200 ||
               still == 20 || boxless == 20;
    }

    int rank(const PlainPlayer& player) const {
        const auto merit = [](const PlainPlayer& one) {
            return std::tuple(one.died_at == 0, one.died_at, one.boxes);
        };
        const auto is_ahead = [&](const PlainPlayer& other) {
            return merit(other) > merit(player);
        };
        return 1 + static_cast<int>(std::ranges::count_if(players, is_ahead));
    }

    Json observation() const {
        Json entities = Json::array();
        for (int seat = 0; seat < std::ssize(players); ++seat) {
            if (const PlainPlayer& one = players[seat]; one.died_at == 0) {
                entities.push(
                    Json::array({0, seat, one.at.second, one.at.first, one.bombs, one.range}));
            }
        }
        for (const auto& [at, owner, timer, range] : bombs) {
            entities.push(Json::array({1, owner, at.second, at.first, timer, range}));
        }
        for (const Square& at : item_order) {
            if (const auto item = items.find(at); item != items.end()) {
                const int kind = item->second;
                entities.push(Json::array({2, 0, at.second, at.first, kind, kind}));
            }
        }
        const auto same = [](const std::string& row) { return row; };
        return Json::object({{"rows", Json::array_of(rows, same)}, {"entities", entities}});
    }
};

PlainGame plain_opening(Match& match, int seats) {
    PlainGame plain{.players = {{{0, 0}}, {{10, 12}}, {{0, 12}}, {{10, 0}}}};
    plain.players.resize(seats);
    const Json first = match.observe(0);
    for (const JsonView row : JsonView(first)["rows"].items()) {
        plain.rows.push_back(row.text());
    }
    return plain;
}

// Plays a turn of both. Seat 0 is from outside and asks for any place; the others are built in.
void play_both(Match& match, std::vector<SeatInput>& inputs, PlainGame& plain, Random& random) {
    inputs.clear();
    const Json action =
        Json::object({{"to", Json::array({random.between(-3, 15), random.between(-3, 13)})},
                      {"bomb", random.chance(20)}});
    match.act(0, JsonView(action));
    match.advance(1);
    std::vector<PlainOrder> orders;
    std::ranges::transform(plain.players, std::back_inserter(orders),
                           [](const PlainPlayer& player) { return PlainOrder{player.at}; });
    for (const SeatInput& input : inputs) {
        const JsonView given(input.action);
        const std::vector<JsonView> to = given["to"].items(2);
        orders[input.seat] = {{to[1].integer(-3, 13), to[0].integer(-3, 15)},
                              given.find("bomb") && given["bomb"].boolean()};
    }
    plain.play(orders);
}

}  // namespace

TEST_CASE("hypersonic plays as its plain twin does") {
    const Game& game = hypersonic::hypersonic_game();
    const Bot outside = outside_bot("outside");
    const Bot normal = game.bot("normal");
    std::set<std::string> ends;
    for (Seed seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        std::vector<const Bot*> seats(2 + seed % 3, &normal);
        seats.front() = &outside;
        std::vector<SeatInput> inputs;
        Session session(game, game.default_rules(), {{"classic"}, seats, seed},
                        {.inputs = &inputs});
        Match& match = session.match();
        PlainGame plain = plain_opening(match, static_cast<int>(seats.size()));
        Random random(seed);
        while (!plain.is_over()) {
            play_both(match, inputs, plain, random);
            REQUIRE(json_text(match.observe(0)) == json_text(plain.observation()));
            REQUIRE(match.finished() == plain.is_over());
        }
        const Result result = session.result();
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            CHECK(result.players[seat].rank == plain.rank(plain.players[seat]));
            CHECK(*result.players[seat].stats.find("boxes") == Json(plain.players[seat].boxes));
        }
        ends.insert(result.end);
    }
    CHECK(ends.contains("last-standing"));
    CHECK(ends.contains("no-boxes"));
}
