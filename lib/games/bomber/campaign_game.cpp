#include <algorithm>

#include "games/bomber/campaign/campaign.hpp"
#include "games/bomber/game.hpp"
#include "games/bomber/round_match.hpp"

namespace tw::bomber {

Setting setting_of(const Campaign& campaign) {
    return {campaign.round(), campaign.attempt(), {}, &campaign.stage()};
}

namespace {

constexpr int kStageWidth = 31;
constexpr int kStageHeight = 13;

class CampaignMatch final : public RoundMatch<Campaign> {
public:
    explicit CampaignMatch(const MatchSetup& setup)
        : RoundMatch(setup, read_campaign_rules(setup.rules)) {}

    // They win or lose together, so the score alone ranks them.
    Outcome outcome() const override {
        const char* ended = play().is_won() ? "cleared" : "game-over";
        Outcome outcome{finished() ? ended : "unfinished", {}};
        outcome.lone_result = won_if(play().is_won());
        const std::vector<std::int64_t> all_scores = scores();
        for (int seat = 0; seat < seats(); ++seat) {
            const Campaign::Player player = play().player(seat);
            const auto ahead = std::ranges::count_if(
                all_scores, [&](std::int64_t score) { return score > player.earnings.score; });
            outcome.standings.push_back(
                {static_cast<int>(ahead) + 1, Json::object({{"stages", play().stages_cleared()},
                                                            {"score", player.earnings.score},
                                                            {"kills", player.earnings.monsters},
                                                            {"deaths", player.deaths},
                                                            {"suicides", player.record.suicides},
                                                            {"bombs", player.record.bombs},
                                                            {"items", player.record.items}})});
        }
        return outcome;
    }

    void show(Frame& frame) override {
        RoundMatch::show(frame);
        frame.progress = scores();
        frame.caption = fmt::format(
            "{} {}, lives {}, time {}", play().stage().is_bonus() ? "Bonus after stage" : "Stage",
            play().stage_number() + 1, play().lives(), play().stage().clock() / kTicksPerSecond);
    }

private:
    std::vector<std::int64_t> scores() const {
        std::vector<std::int64_t> all(seats());
        for (int seat = 0; seat < seats(); ++seat) {
            all[seat] = play().player(seat).earnings.score;
        }
        return all;
    }
};

class CampaignGame final : public Game {
public:
    CampaignGame()
        : Game({.name = "campaign",
                .summary = "Fifty stages of monsters and bombs, alone or together",
                .fewest_seats = 1,
                .most_seats = kMaxBombers,
                .maps = {"pillars"},
                .usual_bot = "normal",
                .pace = kBomberPace,
                .progress = "Score",
                .script = kScriptHelp,
                .needs_a_map = false,
                .palette = kArenaPalette}) {}

    void check_rules(JsonView rules) const override {
        read_campaign_rules(rules);
        read_turn_ticks(rules);
    }

    void check_bot(const Bot& bot) const override { check_profile(bot); }

    // Each attempt draws its own soft blocks.
    Project generate_map(std::string_view name, Seed /*seed*/, int /*seats*/) const override {
        Arena arena = pillar_arena(kStageWidth, kStageHeight, Block::Floor);
        arena.starts.resize(1);
        Project map{.name = map_named(name), .theme = {.palette = std::string(kArenaPalette)}};
        write_arena(arena, map.areas.emplace_back(
                               rectangle_layout(TileShape::Square, arena.width, arena.height)));
        return map;
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<CampaignMatch>(setup);
    }
};

}  // namespace

const Game& campaign_game() {
    static const CampaignGame game;
    return game;
}

}  // namespace tw::bomber
