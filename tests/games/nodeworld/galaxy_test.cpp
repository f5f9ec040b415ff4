// A scenario for each rule of the galactic map.

#include "games/nodeworld/season/season.hpp"
#include "support/nodeworld.hpp"

namespace tw::nodeworld {
namespace {

constexpr std::array<Coord, 6> kRing = {{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};

struct Claim {
    Coord node;
    int owner = kNoSeat;
    int level = 1;
};

// The first `count` nodes round the middle one.
std::vector<Claim> ring_of(int owner, int count, std::vector<Claim> others = {}) {
    others.reserve(others.size() + count);
    for (int index = 0; index < count; ++index) {
        others.push_back({kRing[index], owner});
    }
    return others;
}

// Two guilds of three in a desert of radius 3 and level 1. Everyone has a capital and 200 marines.
class TestSeason {
public:
    explicit TestSeason(const std::vector<Claim>& claims = {}, const Changes& changes = {})
        : rules(rules_with(with_quick_start(changes))), season(rules, setups(claims), 2, 1) {
        for (const char* line : {"build capital", "build barracks", "build dwelling",
                                 "build dwelling", "train marine 200"}) {
            for (int player = 0; player < 6; ++player) {
                give(player / 3, fmt::format("{} member={}", line, 1 + player % 3));
            }
            season.advance();
        }
        season.advance();
    }

    std::string attempt(int guild, std::string_view line) {
        return reason_of(season.carry_out(guild, order_from(line)));
    }

    void give(int guild, std::string_view line) { REQUIRE(attempt(guild, line) == ""); }

    void pass(Seconds time) {
        for (const Seconds end = season.now() + time; season.now() < end;) {
            season.advance();
        }
    }

    const GalaxyNode& node(Coord address) const {
        return *std::ranges::find(season.nodes(), address,
                                  [](const GalaxyNode& each) { return each.setup.address; });
    }

    const Member& member(int guild, int number = 1) const {
        return season.guilds()[guild].members[number - 1];
    }

    int marines(int guild) const { return member(guild).home.army()[UnitKind::Marine]; }

    Amount gold_from_nodes(int number) const {
        return member(0, number).home.income()[IncomeSource::Nodes][Resource::Gold];
    }

    SeasonRules rules;
    Season season;

private:
    static Changes with_quick_start(const Changes& changes) {
        Changes all =
            rich({"guild.members=3", "base.housing_per_level=100", "units.marine.seconds=1",
                  "nodes.yields.desert.gold=10", "nodes.yield_percent=100"});
        all.insert(all.end(), changes.begin(), changes.end());
        return all;
    }

    std::vector<NodeSetup> setups(const std::vector<Claim>& claims) const {
        std::vector<NodeSetup> all = read_galaxy(galaxy_map(3, 1), rules, 2);
        for (NodeSetup& setup : all) {
            const auto claim = std::ranges::find(claims, setup.address, &Claim::node);
            setup.terrain = NodeTerrain::Desert;
            setup.owner = claim == claims.end() ? kNoSeat : claim->owner;
            setup.level = claim == claims.end() ? 1 : claim->level;
        }
        return all;
    }
};

TEST_CASE("a galaxy has 127 nodes whose levels rise towards the middle") {
    const std::vector<NodeSetup> setups = read_galaxy(galaxy_map(6, 1), rules_with(), 4);
    CHECK(setups.size() == 127);
    for (const NodeSetup& setup : setups) {
        const auto [q, r] = setup.address;
        const int ring = std::max({std::abs(q), std::abs(r), std::abs(q + r)});
        CHECK(setup.level == 1 + 5 * (6 - ring) / 6);
        CHECK((std::ranges::count(setup.neighbors, kNoTile) > 0) == (ring == 6));
    }
}

TEST_CASE("a landless guild may warp to unclaimed nodes and to edge nodes") {
    TestSeason walled_in(ring_of(1, 6, {{{0, 0}, 1}}));
    CHECK(walled_in.attempt(0, "warp 0,0") ==
          "it is no edge node: guild 2 holds all its neighbours");
    CHECK(walled_in.attempt(0, "warp 1,0") == "");
    CHECK(TestSeason().attempt(0, "warp 0,0") == "");
    CHECK(TestSeason().attempt(0, "warp 4,0") == "the galaxy has no node 4,0");
}

TEST_CASE("a guild with territory may warp only next to it, until it is landless again") {
    TestSeason war({{{0, 0}, 0}});
    CHECK(war.attempt(0, "warp 2,0") == "a guild with territory may warp only next to it");
    CHECK(war.attempt(0, "warp 0,0") == "the node is the guild's own");
    CHECK(war.member(0).warps == 3);
    war.give(1, "warp 0,0");
    CHECK(war.attempt(0, "warp 2,0") == "");
}

TEST_CASE("a node and a player are each in one attack at a time") {
    TestSeason war;
    war.give(0, "warp 0,0 marine=1");
    CHECK(war.attempt(1, "warp 0,0") == "the node is under attack already");
    CHECK(war.attempt(0, "warp 1,0") == "the member is in an attack already");
    war.season.advance();
    CHECK(war.attempt(1, "warp 0,0") == "");
}

TEST_CASE("a failed attack costs its warp and its dead, and leaves the buildings whole") {
    TestSeason war({{{0, 0}, kNoSeat, 3}});
    war.give(0, "warp 0,0 marine=20 priority=weakest");
    CHECK(war.member(0).warps == 2);
    CHECK(war.marines(0) == 180);
    CHECK(war.node({0, 0}).owner == kNoSeat);
    CHECK(war.node({0, 0}).base == neutral_base(war.rules, 3));
    CHECK(war.node({0, 0}).garrison[UnitKind::Marine] < 6);
    war.season.advance();
    CHECK(war.attempt(0, "warp 0,0 marine=181") ==
          "it takes 181 of marine, and only 180 are at home");
}

TEST_CASE("a retreat brings the units home, but not the warp") {
    TestSeason war;
    war.give(0, "warp 0,0 retreat=5");
    CHECK(war.node({0, 0}).owner == kNoSeat);
    CHECK(war.marines(0) == 200);
    CHECK(war.member(0).warps == 2);
}

TEST_CASE("warps come back one every eight hours") {
    TestSeason war;
    for (int warp = 0; warp < 3; ++warp) {
        war.give(0, "warp 0,0 marine=1");
        war.season.advance();
    }
    CHECK(war.attempt(0, "warp 0,0") == "the member has no warp for another 7h");
    war.pass(7 * kHour);
    CHECK(war.member(0).warps == 1);
    war.pass(8 * kHour);
    CHECK(war.member(0).warps == 2);
    war.pass(2 * kDay);
    CHECK(war.member(0).warps == 3);
}

TEST_CASE("research stores more warps and brings them back sooner") {
    TestSeason war({}, {"techs.warp_capacity.level=1", "techs.warp_recharge.level=1"});
    for (const char* line :
         {"build research_lab", "research warp_capacity", "research warp_recharge"}) {
        war.give(0, line);
        war.pass(kDay);
    }
    CHECK(war.member(0).warps == 4);
    war.give(0, "warp 0,0 marine=1");
    CHECK(war.member(0).next_warp_at == war.season.now() + 7 * kHour);
}

TEST_CASE("what was destroyed is rebuilt a level lower, and nothing above the capital") {
    TestSeason war({{{0, 0}, kNoSeat, 4}, {{1, 0}, kNoSeat, 1}});
    war.give(0, "warp 0,0 priority=capital");
    war.give(0, "warp 1,0 member=2");
    for (const Building& rebuilt : war.node({0, 0}).base.buildings) {
        CHECK(rebuilt.level == 3);
    }
    CHECK(war.node({1, 0}).base == neutral_base(war.rules, 1));

    TestSeason uneven({{{0, 0}, 1, 3}});
    for (int upgrade = 0; upgrade < 2; ++upgrade) {
        uneven.give(1, "fortify 0,0 capital");
        uneven.pass(5 * kHour);
    }
    uneven.give(0, "warp 0,0 priority=threats,capital");
    const Base& base = uneven.node({0, 0}).base;
    CHECK(base.find(BuildingKind::Capital)->level == 4);
    CHECK(base.find(BuildingKind::Scattergun)->level == 2);
    CHECK(base.find(BuildingKind::Harvester)->level == 3);
}

TEST_CASE("survivors repair a node, which meanwhile is immune and idle; then a garrison stays") {
    TestSeason war({{{0, 0}, kNoSeat, 3}});
    war.give(0, "warp 0,0");
    war.give(0, "connect 0,0 member=2");
    const auto dead = static_cast<int>(war.season.guilds()[0].stats[GuildStat::Lost]);
    war.pass(2 * kHour - 20 * kMinute);
    CHECK(war.attempt(1, "warp 0,0") == "the node is under repair for another 20m");
    CHECK(war.marines(0) == 0);
    CHECK(war.gold_from_nodes(2) == 0);
    CHECK(war.season.guilds()[0].stats[GuildStat::Points] == 0);
    war.season.advance();
    CHECK(war.node({0, 0}).garrison[UnitKind::Marine] == 20);
    CHECK(war.marines(0) == 200 - dead - 20);
    CHECK(war.gold_from_nodes(2) == 40);
    CHECK(war.season.guilds()[0].stats[GuildStat::Points] == 2);
}

TEST_CASE("survivors that come home to full dwellings are lost") {
    TestSeason war;
    war.give(0, "warp 0,0");
    war.give(0, "train marine 195");
    war.pass(kHour);
    CHECK(war.marines(0) == 200);
    CHECK(war.season.guilds()[0].stats[GuildStat::Lost] == 200 - 10 - 5);
}

TEST_CASE("the leader's split pays connected members by weight, and carries what is left") {
    TestSeason war({{{0, 0}, 0}, {{1, 0}, 0}});
    war.pass(kHour);
    CHECK(war.attempt(0, "split 1 2 member=2") ==
          "it takes the role of leader, which member 2 lacks");
    war.give(0, "split 1 2");
    war.give(0, "connect 0,0");
    war.give(0, "connect 1,0 member=2");
    war.pass(kHour);
    CHECK(war.gold_from_nodes(1) == 13);
    CHECK(war.gold_from_nodes(2) == 6);
    war.pass(kHour);
    CHECK(war.gold_from_nodes(1) == 13 + 14);
    CHECK(war.gold_from_nodes(2) == 6 + 7);
    CHECK(war.gold_from_nodes(3) == 0);
}

TEST_CASE("a guild has one leader, who appoints officers, whose rights are rules") {
    TestSeason war({}, {"guild.rights.rival=officer", "guild.officers=0"});
    CHECK_THAT(war.attempt(0, "rival 2 member=3"), contains("role of officer"));
    war.give(0, "appoint 3 officer");
    war.give(0, "rival 2 member=3");
    CHECK_THAT(war.attempt(0, "appoint 1 member"), contains("needs its leader"));
    war.give(0, "appoint 2 leader");
    CHECK(war.member(0, 1).role == Role::Officer);
    CHECK(war.member(0, 2).role == Role::Leader);
    CHECK(war.attempt(0, "harvest member=4") == "the guild has members 1 to 3");
}

TEST_CASE("attackers do more damage on a rival's nodes, and the rival changes once in three days") {
    TestSeason war({{{0, 0}, 1, 5}, {{3, 0}, 0, 5}});
    CHECK_THAT(war.attempt(1, "rival 2"), contains("another of the guilds"));
    war.give(1, "rival 1");
    CHECK(war.season.bonuses_against(war.node({3, 0}), 1, war.member(1)).unit_damage == 15);
    CHECK(war.season.bonuses_against(war.node({1, 0}), 1, war.member(1)).unit_damage == 0);
    CHECK(war.season.bonuses_against(war.node({0, 0}), 0, war.member(0)).unit_damage == 0);
    CHECK(war.season.guilds()[1].next_rival_at == war.season.now() + 3 * kDay);

    Season three(war.rules, {}, 3, 1);
    CHECK(reason_of(three.carry_out(0, order_from("rival 2"))) == "");
    CHECK(reason_of(three.carry_out(0, order_from("rival 3"))) ==
          "the rival cannot change for another 3d");
}

TEST_CASE("a rival's node falls sooner") {
    TestSeason feud({{{0, 0}, 1, 5}});
    TestSeason peace({{{0, 0}, 1, 5}});
    feud.give(0, "rival 2");
    feud.give(0, "warp 0,0");
    peace.give(0, "warp 0,0");
    CHECK(feud.node({0, 0}).attacked_until < peace.node({0, 0}).attacked_until);
}

TEST_CASE("a member connects to a free node of the guild, once a day") {
    TestSeason war({{{0, 0}, 0}, {{1, 0}, 0}});
    CHECK(war.attempt(0, "connect 2,0") == "the node is not the guild's");
    war.give(0, "connect 0,0");
    CHECK(war.attempt(0, "connect 0,0 member=2") == "member 1 is connected to the node already");
    CHECK(war.attempt(0, "connect 1,0") == "the member cannot connect for another 1d");
    CHECK(war.attempt(0, "scrap capital") == "a connected base must keep its capital");
    war.pass(kDay);
    war.give(0, "connect 1,0");
    CHECK(war.attempt(0, "connect 0,0 member=2") == "");
}

TEST_CASE("a connected base defends its node, and is plundered if it falls") {
    TestSeason war({{{0, 0}, 1, 6}});
    war.give(1, "connect 0,0");
    war.pass(kHour);
    const Defence defence = war.season.defence_of(war.node({0, 0}));
    CHECK(defence.base.buildings.size() == 4);
    CHECK(defence.garrison[UnitKind::Marine] == 10);
    const Resources stock = war.member(1).home.stock();
    war.give(0, "warp 0,0 marine=50");
    CHECK(war.node({0, 0}).owner == 0);
    CHECK(war.node({0, 0}).base == neutral_base(war.rules, 6));
    CHECK(war.node({0, 0}).repaired_at == war.season.now() + 6 * kHour);
    CHECK(war.member(0).home.income()[IncomeSource::Plunder] == percent_of(stock, 10));
    CHECK(total(war.member(1).home.stock()) == total(stock) - total(percent_of(stock, 10)));
    CHECK(war.member(1).node == kNoTile);
    CHECK(war.member(1).next_connection_at == war.season.now() + kDay);
    CHECK(war.member(1).home.capital_level() == 1);
    CHECK(war.marines(0) == 200 - war.season.guilds()[0].stats[GuildStat::Lost]);
}

TEST_CASE("a node that one guild surrounds passes to it whole, without its garrison") {
    for (const int owner : {kNoSeat, 1}) {
        TestSeason war(ring_of(0, 5, {{{0, 0}, owner, 5}}));
        war.give(0, "warp 0,1");
        const GalaxyNode& middle = war.node({0, 0});
        CHECK(middle.owner == 0);
        CHECK(middle.base == neutral_base(war.rules, 5));
        CHECK(total(middle.garrison) == 0);
        CHECK_FALSE(war.season.is_under_repair(middle));
    }
}

TEST_CASE("a connected node is not encircled until its member leaves") {
    TestSeason war(ring_of(0, 5, {{{0, 0}, 1}, {{3, 0}, 1}}));
    war.give(1, "connect 0,0");
    war.give(0, "warp 0,1");
    war.pass(kDay);
    CHECK(war.node({0, 0}).owner == 1);
    war.give(1, "connect 3,0");
    CHECK(war.node({0, 0}).owner == 0);
}

TEST_CASE("a node on the rim is never encircled") {
    TestSeason war({{{3, -1}, 0}, {{2, 0}, 0}});
    war.give(0, "warp 2,1");
    CHECK(war.node({2, 1}).owner == 0);
    CHECK(war.node({3, 0}).owner == kNoSeat);
}

TEST_CASE("members upgrade a node from their own stock, within its capital and the top level") {
    TestSeason war({{{0, 0}, 0, 5}, {{1, 0}, 0}});
    CHECK_THAT(war.attempt(0, "fortify 0,0 7,7"), contains("outrank the capital"));
    Resources price = war.member(0, 2).home.stock();
    war.give(0, "fortify 0,0 capital member=2");
    CHECK((price -= war.member(0, 2).home.stock()) == resources(150, 90, 80, 0, 0) * 36);
    war.pass(9 * kHour);
    CHECK(war.season.level(war.node({0, 0})) == 5);
    war.pass(kHour);
    CHECK(war.season.hourly_yield(war.node({0, 0}))[Resource::Gold] == 360);
    CHECK(war.attempt(0, "fortify 0,0 capital") == "the capital is at the top level, 6");
    war.give(0, "fortify 0,0 7,7");
    war.give(0, "connect 1,0");
    CHECK_THAT(war.attempt(0, "fortify 1,0 capital"), contains("the node is connected"));
}

TEST_CASE("members fill a garrison up to ten housing a level") {
    TestSeason war({{{0, 0}, 0, 2}});
    CHECK_THAT(war.attempt(0, "garrison 0,0 marine 17"), contains("room for only 16"));
    war.give(0, "garrison 0,0 marine 16");
    CHECK(war.marines(0) == 184);
    CHECK(war.member(0).home.free_housing() == 16);
}

TEST_CASE("a warp drive gives a warp back, and a repair kit ends repairs") {
    TestSeason war({}, {"quests.drop_percent=100"});
    CHECK(war.attempt(0, "recharge") == "the member has no warp drive");
    const auto& items = war.member(0).home.progress().items;
    while (items[Loot::WarpDrive] == 0 || items[Loot::RepairKit] == 0) {
        war.give(0, "quest 1");
        war.pass(4 * kHour);
    }
    CHECK(war.attempt(0, "recharge") == "the member has all 3 warps");
    war.give(0, "warp 0,0");
    war.give(0, "recharge");
    war.give(0, "repair 0,0");
    CHECK(war.member(0).warps == 3);
    CHECK_FALSE(war.season.is_under_repair(war.node({0, 0})));
    CHECK(war.marines(0) > 100);
}

}  // namespace
}  // namespace tw::nodeworld
