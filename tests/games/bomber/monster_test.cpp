#include <set>

#include "games/bomber/campaign/campaign.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

// One monster, at the M, and one bomber who stands still.
struct Pen {
    Pen(const std::string& map, const std::string& name, Changes changes = {}, Seed seed = 1)
        : arena(drawn(map)),
          field(arena.field({.fuse = 10'000})),
          kind(require_named(
              read_campaign_rules(settings_with(campaign_game(), changes).view()).kinds, name,
              "monster")),
          monster{.from = arena.spot(arena.hinted(Hint::Monster).front())},
          bombers{{Walker(arena.spot(arena.starts.front()))}},
          flood(arena.grid()),
          passable(arena.grid()),
          random(seed) {}

    // The tiles that it reaches, in order.
    std::vector<Tile> walk(int tiles) {
        std::vector<Tile> reached(tiles);
        for (Tile& tile : reached) {
            monster.walk(kTileLength, kind, {field, bombers, flood, passable}, random);
            tile = field.grid().tile(monster.spot(field.grid()));
        }
        return reached;
    }

    std::set<Tile> range() {
        const std::vector<Tile> reached = walk(300);
        return {reached.begin(), reached.end()};
    }

    Arena arena;
    BombField field;
    MonsterKind kind;
    Monster monster;
    std::vector<Bomber> bombers;
    Flood flood;
    Bitboard passable;
    Random random;
};

}  // namespace

TEST_CASE("the eight monsters have their scores, speeds and wall-passing") {
    std::string table;
    for (const MonsterKind& kind :
         read_campaign_rules(campaign_game().default_rules().view()).kinds) {
        table += fmt::format("{} {} {}{}, ", kind.name, kind.score, 1.0 * kind.speed / kPixel,
                             kind.passes.soft ? " walls" : "");
    }
    CHECK(table ==
          "balloom 100 0.5, oneal 200 0.75, doll 400 0.75, minvo 800 1, kondoria 1000 0.25 walls, "
          "ovapi 2000 0.5 walls, pass 4000 1, pontan 8000 1 walls, ");
}

TEST_CASE("wall-passers cross soft blocks, but not one that hides something") {
    CHECK(Pen("M.+.+.#1.", "balloom").range() == std::set{0, 1});
    Pen pen("M.+.+.#1.", "ovapi");
    pen.field.add_item(pen.arena.spot(4), Pickup::Door);
    CHECK(pen.range() == std::set{0, 1, 2, 3});
}

TEST_CASE("a bomb sends a monster back, unless it passes bombs") {
    Pen pen("..M...1", "pass");
    place(pen.field, 5, 0, 1);
    CHECK(pen.walk(6) == std::vector{3, 4, 3, 2, 1, 0});
    Pen ghost("..M...1", "pass", {"monsters.pass.bombpass=true"});
    place(ghost.field, 5, 0, 1);
    CHECK(ghost.walk(4) == std::vector{3, 4, 5, 6});
}

TEST_CASE("a line chaser faces the bomber only along its own axis") {
    const auto steps_nearer = [](const char* name) {
        int nearer = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            nearer += Pen("....\n.M.1\n....", name, {}, seed).walk(1).front() == 6 ? 1 : 0;
        }
        return nearer;
    };
    CHECK(steps_nearer("doll") == 40);
    CHECK(steps_nearer("oneal") < 20);
}

TEST_CASE("a greedy chaser heads straight for the bomber, and a path chaser goes round") {
    const std::string map = ".....\n.###.\n.M.#.\n####1";
    CHECK(Pen(map, "imp", {"monsters.imp.chase=greedy", "monsters.imp.chase_share=1"}).walk(1) ==
          std::vector{12});
    CHECK(Pen(map, "imp", {"monsters.imp.chase=path", "monsters.imp.chase_share=1"}).walk(10) ==
          std::vector{10, 5, 0, 1, 2, 3, 4, 9, 14, 19});
}

TEST_CASE("an evader keeps out of a blast to come") {
    for (const bool evades : {true, false}) {
        Pen pen("M....#1.", "imp", {evades ? "monsters.imp.evade=1" : "monsters.imp.evade=0"});
        place(pen.field, 4, 0, 2);
        CHECK(pen.range() == (evades ? std::set{0, 1} : std::set{0, 1, 2, 3}));
    }
}

TEST_CASE("a drifter goes to and fro along its axis") {
    Pen pen(".......#\n...M...#\n.......#\n########\n1.......", "imp", {"monsters.imp.drift=row"});
    const std::vector<Tile> reached = pen.walk(400);
    int sideways = 0;
    for (std::size_t step = 1; step < reached.size(); ++step) {
        sideways += std::abs(reached[step] - reached[step - 1]) == 1 ? 1 : 0;
    }
    CHECK(sideways > 370);
    CHECK(sideways < 399);
}

TEST_CASE("at junctions Pass turns right and left by turns") {
    Pen pen("M...#\n....#\n....#\n#####\n1....", "pass", {"monsters.pass.chase_share=0"});
    pen.monster.heading = Direction::Right;
    CHECK(pen.walk(4) == std::vector{5, 6, 11, 12});
}

TEST_CASE("a monster kills on the bomber's tile") {
    Campaign campaign(
        drawn("1..M#D"),
        read_campaign_rules(
            settings_with(campaign_game(), {R"(stages=[{"monsters": {"pass": 1}}])"}).view()),
        1, 1);
    run(campaign, 40);
    CHECK(campaign.lives() == 3);
    run(campaign, 1);
    CHECK(campaign.lives() == 2);
}
