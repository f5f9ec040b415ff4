// Plays the outside seats of one match, with a fresh process for each. All of them think at the
// same time, and one that fails forfeits while the others play on.
#pragma once

#include <deque>
#include <vector>

#include "outside/bot_process.hpp"
#include "outside/notebook.hpp"
#include "sim/protocol.hpp"

namespace tw {

// What was seen of one seat's process.
struct SeatReport {
    int seat = 0;
    Timing timing;
    Termination termination;
    std::optional<OpenedFiles> opened;
    std::string draw_error;  // See Notebook::draw_error.
};

class OutsideBots final : public Outsiders {
public:
    // Starts the programs. Both arguments must outlive this. Here and in the first turn, a program
    // that cannot be started is an Error.
    OutsideBots(Session& session, const BotLimits& limits);

    std::int64_t next_turn(const Match& match) const override;
    void take_turn(Match& match) override;
    void finish(Result& result) override;

    // Sends the greeting and waits for the bots to be ready. The first turn does so if need be.
    void greet();

    // A sentence for each bot that has failed so far.
    std::vector<std::string> failure_messages() const;

    // Ends the programs and makes their reports. finish() does so too.
    void stop();

    // All that the bots did, which LoggedInputs can do again.
    std::vector<SeatInput> take_inputs() { return std::move(inputs_); }

    // The bots' notes and clocks so far.
    Transcript transcript() const;

    // There is one for each outside seat after finish() or stop().
    const std::vector<SeatReport>& reports() const { return reports_; }

    // Whether a bot failed in a match during which we were suspended, so it may not be to blame.
    bool should_retry() const;

private:
    struct Player {
        Player(const Bot& seated, int seat, const BotLimits& limits, Poller& poller);

        const Bot& bot;
        Program program;
        BotProcess process;
        TurnInfo turn;
        bool awaited = false;
        BotAnswer answer;                   // Of this turn, once the match has taken its action.
        std::optional<std::int64_t> asked;  // This turn's number, if it was asked.
        Notebook notebook;
    };

    template <typename Accept>
    void await_answers(Accept accept);
    void ask(Player& player, Match& match);
    void log_turn(Match& match);
    void take_notes(Player& player, std::int64_t until);
    void send_farewell(const Result& result);

    Session& session_;
    const BotLimits& limits_;
    const Protocol& protocol_;
    Poller poller_;
    std::deque<Player> players_;
    bool greeted_ = false;
    std::int64_t next_turn_ = 0;
    std::vector<SeatInput> inputs_;
    std::vector<BotClocks::Balance> balances_;
    std::vector<SeatReport> reports_;
};

// Makes the value of PlayerResult::failure.
Json failure_json(std::string_view reason, std::string_view error_tail);

// Whether a program plays this bot.
bool runs_outside(const Bot& bot);

}  // namespace tw
