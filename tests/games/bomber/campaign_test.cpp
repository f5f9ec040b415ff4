#include "games/bomber/campaign/campaign.hpp"

#include <set>

#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

CampaignRules campaign_rules(Changes changes = {}) {
    return read_campaign_rules(settings_with(campaign_game(), changes).view());
}

Arena usual_stage() {
    return read_arena(campaign_game().generate_map("pillars", 0, 1));
}

// A monster that is walled in cannot move.
constexpr std::string_view kOneBalloom = R"(stages=[{"monsters": {"balloom": 1}, "item": "remote",
    "released": "oneal", "bonus": "doll"}, {"monsters": {}}])";

// From the start of "1...", bombs the fifth tile and comes back.
void bomb_the_fifth_tile(Campaign& campaign) {
    run(campaign, 64, {kRight});
    run(campaign, 1, {kBomb});
    run(campaign, 190, {kLeft});
}

std::size_t monsters_in(const Campaign& campaign) {
    return campaign.stage().monsters().size();
}

}  // namespace

TEST_CASE("each stage is laid out as its plan says, clear of the start") {
    const CampaignRules rules = campaign_rules();
    REQUIRE(rules.stages.size() == 50);
    Random random(1);
    for (int stage = 0; stage < 50; ++stage) {
        const auto [arena, spawns] = lay_out(usual_stage(), rules.stages[stage], random);
        CHECK(std::ranges::count(arena.blocks, BlockType::Soft) == 52 + 2 * (stage + 1));
        CHECK(std::ranges::count(arena.blocks, BlockType::Hard) == 70 + 2 * 31 + 2 * 11);
        for (const Pickup item : {Pickup::Door, rules.stages[stage].item}) {
            CHECK(arena.blocks.at(std::ranges::find(arena.items, item) - arena.items.begin()) ==
                  BlockType::Soft);
        }
        for (const Tile tile : {32, 33, 63}) {
            CHECK(arena.blocks[tile] == BlockType::Floor);
        }
        CHECK(std::ranges::all_of(spawns, [](Tile spawn) { return spawn % 31 >= 5; }));
    }
}

TEST_CASE("a difficulty scales the monsters, their speed and chasing, the flood and the clock") {
    const CampaignRules easy = campaign_rules({"difficulty=easy"});
    CHECK(easy.stages[0].monsters.size() == 4);
    CHECK(easy.stages[49].monsters.size() == 6);
    CHECK(easy.kinds[3].speed == 3 * kPixel / 4);
    CHECK(easy.kinds[7].chase_share == 400);
    CHECK(easy.crowd == 4);
    CHECK(easy.clock == 300 * 60);
    CHECK(campaign_rules({"difficulty=normal"}).stages[0].monsters.size() == 5);
}

TEST_CASE("kills within the window climb the ladder") {
    int five_ballooms = 0;
    for (int earlier = 0; earlier < 5; ++earlier) {
        five_ballooms += chain_score(100, earlier);
    }
    CHECK(five_ballooms == 2500);
    CHECK(chain_score(800, 0) + chain_score(200, 1) == 800 + 400);
    CHECK(chain_score(8000, 50) == 800'000);

    Campaign campaign(drawn("1...+M#D"),
                      campaign_rules({R"(stages=[{"monsters": {"balloom": 5}}])",
                                      "start_items=pierce", "start_reach=2"}),
                      1, 1);
    bomb_the_fifth_tile(campaign);
    CHECK(campaign.player(0).earnings.score == 2500);
}

TEST_CASE("the door works once no monster lives, and a cleared stage gives a life") {
    Campaign guarded(drawn("1...D#M#I"), campaign_rules({kOneBalloom}), 1, 1);
    bomb_the_fifth_tile(guarded);
    run(guarded, 200, {kRight});
    run(guarded, 1, {kBomb});
    CHECK(tile_of(guarded, 0) == std::pair(4, 0));
    CHECK(guarded.attempt() == 0);
    CHECK(guarded.round().field().bombs().empty());

    Campaign open(drawn("1...D"),
                  campaign_rules({R"(stages=[{"monsters": {}}, {"monsters": {}}])"}), 1, 1);
    bomb_the_fifth_tile(open);
    run(open, 90, {kRight});
    CHECK(open.stage_number() == 1);
    CHECK(open.lives() == 4);
}

TEST_CASE("bombing the door or the power-up tops the monsters up to ten, unharmed by that flame") {
    for (const std::string map : {"1...D#M#I", "1...I#M#D"}) {
        Campaign campaign(drawn(map), campaign_rules({kOneBalloom}), 1, 1);
        bomb_the_fifth_tile(campaign);
        CHECK(monsters_in(campaign) == 1);
        bomb_the_fifth_tile(campaign);
        CHECK(monsters_in(campaign) == 10);
        CHECK(campaign.stage().kind_of(campaign.stage().monsters().back()).name == "oneal");
        CHECK(campaign.stage().door().has_value() == (map[4] == 'D'));
    }
}

TEST_CASE("after 200 seconds ten Pontans take the place of all monsters") {
    Campaign campaign(drawn("1.#M#..D+I"), campaign_rules({kOneBalloom, "overtime_ticks=20"}), 1,
                      1);
    run(campaign, 11'999);
    CHECK(monsters_in(campaign) == 1);
    run(campaign, 1);
    CHECK(monsters_in(campaign) == 10);
    CHECK(campaign.stage().kind_of(campaign.stage().monsters().front()).name == "pontan");
    run(campaign, 20);
    CHECK(campaign.lives() == 2);
}

TEST_CASE("a death costs a life and the abilities, and the third ends the game") {
    Campaign campaign(drawn("1**.#M#D+I", {Pickup::Fire, Pickup::Wallpass}),
                      campaign_rules({kOneBalloom}), 1, 1);
    run(campaign, 43, {kRight});
    CHECK(campaign.player(0).kit.wallpass);
    run(campaign, 161, {kBomb});
    CHECK((campaign.attempt() == 1 && campaign.lives() == 2 && campaign.stage().clock() == 12'000));
    CHECK((campaign.player(0).kit.reach == 2 && !campaign.player(0).kit.wallpass));
    CHECK(campaign.player(0).earnings.score == 2000);
    run(campaign, 2 * 161, {kBomb});
    CHECK((campaign.finished() && !campaign.is_won()));
    CHECK(campaign.player(0).deaths == 3);
}

TEST_CASE("in a bonus stage nobody dies, and monsters keep coming for 32 seconds") {
    Campaign campaign(
        drawn("1...D"),
        campaign_rules({R"(stages=[{"monsters": {}, "bonus": "doll"}, {"monsters": {}}])"}), 1, 1);
    bomb_the_fifth_tile(campaign);
    while (campaign.attempt() == 0) {
        run(campaign, 1, {kRight});
    }
    run(campaign, 1919, {kBomb});
    CHECK((campaign.stage().is_bonus() && monsters_in(campaign) == 10));
    CHECK(campaign.round().field().rules().flame == 14);
    CHECK(campaign.player(0).earnings.monsters > 0);
    run(campaign, 1);
    CHECK((campaign.stage_number() == 1 && campaign.lives() == 4));
}

TEST_CASE("together, a stage goes on while one lives, and their flames spare each other") {
    Campaign campaign(drawn("1.#M#D+I"), campaign_rules({kOneBalloom}), 2, 1);
    run(campaign, 200, {kBomb});
    CHECK(campaign.attempt() == 0);
    CHECK((!campaign.round().bombers()[0].alive() && campaign.round().bombers()[1].alive()));
}

TEST_CASE("a late start has the lasting power-ups of the stages before") {
    const Kit kit = Campaign(usual_stage(), campaign_rules({"stage=8"}), 1, 1).player(0).kit;
    CHECK((kit.bombs == 4 && kit.reach == 3 && kit.speed == kPixel && !kit.remote));
    CHECK(Campaign(usual_stage(), campaign_rules({"stage=8", "earned_kit=false"}), 1, 1)
              .player(0)
              .kit.bombs == 1);
}

TEST_CASE("a campaign refuses more bombers than can be steered, and seats that it does not have") {
    CHECK_THROWS_WITH(Campaign(usual_stage(), campaign_rules(), 5, 1), contains("1 to 4 bombers"));
    CHECK_THROWS_WITH(Campaign(usual_stage(), campaign_rules(), 1, 1).player(1),
                      contains("no seat 1"));
}

TEST_CASE("a user's stages are checked") {
    CHECK_THROWS_WITH(campaign_rules({R"(stages=[{"monsters": {"balloom": 100, "doll": 29}}])"}),
                      contains("limit of 128 monsters"));
    CHECK_THROWS_WITH(campaign_rules({R"(stages=[{"monsters": {"baloom": 1}}])"}),
                      contains(R"(did you mean "balloom"?)"));
    CHECK_THROWS_WITH(campaign_rules({"stage=51"}), contains("1 to 50"));
    CHECK_THROWS_WITH(campaign_rules({"monsters.imp.sped=1"}),
                      contains(R"("monsters.imp.speed"?)"));
}
