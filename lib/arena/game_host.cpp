#include "arena/host.hpp"
#include "arena/records.hpp"
#include "core/json_text.hpp"

namespace tw {
namespace {

class GameHost final : public Host {
public:
    GameHost(const Game& game, const Tournament& tournament)
        : game_(game),
          tournament_(tournament),
          rules_(tournament.rules_for(game)),
          limits_(tournament.limits) {
        for (const Contestant& contestant : tournament.bots) {
            bots_.push_back(contestant.bot(game));
        }
    }

    void rehearse(const Warn& warn) const override {
        const Fixture fixture = fixture_of(tournament_.schedule()->pairing(0));
        for (const Bot& bot : bots_) {
            if (runs_outside(bot)) {
                try_starting(bot, game_, rules_, fixture, limits_, warn);
            }
        }
    }

    PlayedLines play(const Pairing& pairing) const override {
        OutsideMatch played = play_supervised(game_, rules_, fixture_of(pairing), limits_);
        played.result.place = {pairing.match, pairing.block};
        return {json_line(result_json(played.result)),
                played.reports.empty() ? "" : record_line(pairing.match, played)};
    }

private:
    Fixture fixture_of(const Pairing& pairing) const {
        Fixture fixture{tournament_.map_for(pairing), {}, pairing.seed};
        for (const int bot : pairing.bots) {
            fixture.seats.push_back(&bots_[bot]);
        }
        return fixture;
    }

    const Game& game_;
    const Tournament& tournament_;
    Settings rules_;
    BotLimits limits_;
    std::vector<Bot> bots_;
};

}  // namespace

std::unique_ptr<Host> make_game_host(const Game& game, const Tournament& tournament) {
    return std::make_unique<GameHost>(game, tournament);
}

}  // namespace tw
