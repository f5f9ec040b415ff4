
#include "core/rank.hpp"
#include "games/bomber/campaign/campaign.hpp"
#include "games/bomber/game.hpp"
#include "games/bomber/round_match.hpp"

namespace tw::bomber {

RoundContext context_of(const Campaign& campaign) {
    return {campaign.round(), campaign.attempt(), {}, &campaign.stage()};
}

namespace {

constexpr int kStageWidth = 31;
constexpr int kStageHeight = 13;

class CampaignMatch final : public RoundMatch<Campaign> {
public:
    explicit CampaignMatch(const MatchSetup& setup)
        : RoundMatch(setup, read_campaign_rules(setup.rules)) {}

    std::unique_ptr<Match> clone() override { return std::make_unique<CampaignMatch>(*this); }

    // They win or lose together, so the score alone ranks them.
    Outcome outcome() const override {
        const char* ended = play().is_won() ? "cleared" : "game-over";
        Outcome outcome{finished() ? ended : "unfinished", {}};
        outcome.lone_result = won_if(play().is_won());
        const auto score_of = [this](int seat) { return play().player(seat).earnings.score; };
        for (int seat = 0; seat < seat_count(); ++seat) {
            const Campaign::Player player = play().player(seat);
            outcome.standings.push_back({rank_by(score_of, seat, seat_count()),
                                         Json::object({{"stages", play().stages_cleared()},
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
        frame.progress.resize(seat_count());
        for (int seat = 0; seat < seat_count(); ++seat) {
            frame.progress[seat] = play().player(seat).earnings.score;
        }
        frame.caption = fmt::format(
            "{} {}, lives {}, time {}", play().stage().is_bonus() ? "Bonus after stage" : "Stage",
            play().stage_number() + 1, play().lives(), play().stage().clock() / kTicksPerSecond);
    }

private:
    std::int64_t current_score(int seat) const override {
        return play().player(seat).earnings.score;
    }
};

class CampaignGame final : public RoundGame<CampaignMatch, read_campaign_rules> {
public:
    CampaignGame()
        : RoundGame({.name = "campaign",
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

    // Each attempt draws its own soft blocks.
    Project generate_map(std::string_view name, Seed /*seed*/, int /*seats*/) const override {
        Arena arena = pillar_arena(kStageWidth, kStageHeight, BlockType::Floor);
        arena.starts.resize(1);
        Project map{.name = map_named(name), .theme = {.palette = std::string(kArenaPalette)}};
        write_arena(arena, map.areas.emplace_back(
                               rectangle_layout(TileShape::Square, arena.width, arena.height)));
        return map;
    }
};

}  // namespace

const Game& campaign_game() {
    static const CampaignGame game;
    return game;
}

}  // namespace tw::bomber
