#include "outside/outside_bots.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "json/writer.hpp"
#include "outside/sandbox.hpp"

namespace tw {
namespace {

// A bot has this long after the match to write its own logs.
constexpr std::chrono::milliseconds kExitGrace{250};

Program program_for(const Bot& bot, const BotLimits& limits) {
    return at_place(fmt::format("bot {}", quote(bot.label)), [&] {
        Program program =
            limits.sandbox ? sandboxed_program(bot.command, limits) : program_of(bot.command);
        program.is_observed = limits.observes_files;
        return program;
    });
}

}  // namespace

OutsideBots::Player::Player(const Bot& seated, int seat, const BotLimits& limits, Poller& poller)
    : bot(seated),
      program(program_for(seated, limits)),
      process(program, limits, poller),
      turn{seat, 0, std::chrono::milliseconds(limits.bank_ms)} {}

OutsideBots::OutsideBots(Session& session, const BotLimits& limits)
    : session_(session), limits_(limits), protocol_(session.game().protocol()) {
    const std::vector<const Bot*>& seats = session.fixture().seats;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (runs_outside(*seats[seat])) {
            players_.emplace_back(*seats[seat], seat, limits, poller_);
        }
    }
}

std::int64_t OutsideBots::next_turn(const Match& /*match*/) const {
    return players_.empty() ? kMaxSafeInteger : next_turn_;
}

// Calls accept(player, line) as the awaited players answer.
template <typename Accept>
void OutsideBots::await_answers(Accept accept) {
    while (true) {
        const Duration now = poller_.now();
        Duration deadline = Duration::max();
        for (Player& player : players_) {
            try {
                player.awaited = player.awaited && !player.process.poll_answer(now, [&](auto line) {
                    return accept(player, line);
                });
            } catch (const Error& error) {
                fail("bot {}: {}", quote(player.bot.label), error.what());
            }
            deadline = player.awaited ? std::min(deadline, player.process.deadline()) : deadline;
        }
        if (deadline == Duration::max()) {
            return;
        }
        poller_.wait(deadline);
    }
}

void OutsideBots::greet() {
    greeted_ = true;
    for (Player& player : players_) {
        player.process.ask(protocol_.greeting(session_, player.turn.seat, limits_),
                           BotProcess::Phase::Start, std::nullopt);
        player.awaited = protocol_.answers_greeting();
    }
    await_answers([&](Player& /*player*/, std::string_view line) {
        protocol_.check_ready(line);
        return std::size_t{0};
    });
}

void OutsideBots::ask(Player& player, Match& match) {
    TurnInfo& turn = player.turn;
    const auto bank = std::chrono::floor<std::chrono::milliseconds>(player.process.bank());
    if (std::exchange(turn.bank, bank) != bank) {
        balances_.push_back({turn.seat, turn.number, bank.count()});
    }
    const bool is_starting = turn.number == 0 && !protocol_.answers_greeting();
    player.asked = turn.number;
    player.process.ask(protocol_.question(match, turn),
                       is_starting ? BotProcess::Phase::Start : BotProcess::Phase::TurnInfo,
                       turn.number);
}

void OutsideBots::take_turn(Match& match) {
    if (!greeted_) {
        greet();
    }
    for (Player& player : players_) {
        player.awaited = !player.process.failure() && match.awaits(player.turn.seat);
        if (player.awaited) {
            ask(player, match);
        }
    }
    // Every question has been put, so no answer can show in another seat's view.
    await_answers([&](Player& player, std::string_view line) {
        BotAnswer answer = protocol_.answer(line, player.turn);
        ++player.turn.number;
        if (!answer.action.is_null()) {
            at_place("its action", [&] { match.act(player.turn.seat, JsonView(answer.action)); });
        }
        const bool has_notes = !answer.log.empty() || !answer.draw.is_null();
        const std::size_t kept = has_notes ? json_text(answer.action).size() : line.size();
        player.answer = std::move(answer);
        return line.size() - std::min(kept, line.size());
    });
    next_turn_ = turn_after(match);
    log_turn(match);
    for (Player& player : players_) {
        take_notes(player, next_turn_);
    }
}

void OutsideBots::take_notes(Player& player, std::int64_t until) {
    BotAnswer answer = std::exchange(player.answer, {});
    player.notebook.add({.seat = player.turn.seat,
                         .turn = std::exchange(player.asked, {}).value_or(player.turn.number),
                         .tick = session_.match().ticks(),
                         .until = until,
                         .log = std::move(answer.log),
                         .errors = player.process.process().take_error_lines()},
                        answer.draw);
}

Transcript OutsideBots::transcript() const {
    if (players_.empty()) {
        return {};
    }
    const auto if_unusual = [&](std::int64_t BotLimits::* limit) {
        return limits_.*limit != protocol_.usual_limits().*limit ? std::optional(limits_.*limit)
                                                                 : std::nullopt;
    };
    Transcript made{{if_unusual(&BotLimits::turn_ms), if_unusual(&BotLimits::bank_ms), balances_}};
    for (const Player& player : players_) {
        std::ranges::move(player.notebook.notes(), std::back_inserter(made.notes));
    }
    std::ranges::stable_sort(made.notes, {}, &BotNote::tick);
    return made;
}

// Inputs are logged in seat order, so that the log does not depend on who answered first.
void OutsideBots::log_turn(Match& match) {
    for (Player& player : players_) {
        if (Json& action = player.answer.action; !action.is_null()) {
            inputs_.push_back({match.ticks(), player.turn.seat, std::move(action)});
        }
    }
    for (const Player& player : players_) {
        if (player.process.failure() && !match.forfeited_at(player.turn.seat)) {
            match.forfeit(player.turn.seat);
            inputs_.push_back({match.ticks(), player.turn.seat, {}});
        }
    }
}

void OutsideBots::stop() {
    for (Player& player : players_) {
        Process& process = player.process.process();
        SeatReport report{player.turn.seat, player.process.final_timing(), process.stop(),
                          process.opened_files(), player.notebook.draw_error()};
        if (report.opened) {
            report.opened->bot = player.bot.label;
        }
        reports_.push_back(std::move(report));
    }
}

void OutsideBots::finish(Result& result) {
    send_farewell(result);
    stop();
    for (Player& player : players_) {
        take_notes(player, result.ticks + 1);
        const Process& process = player.process.process();
        if (const std::optional<BotFailure>& failure = player.process.failure()) {
            PlayerResult& entry = result.players[player.turn.seat];
            entry.status = failure->status;
            entry.failure = failure_json(failure->reason, process.error_tail());
        }
    }
}

void OutsideBots::send_farewell(const Result& result) {
    for (Player& player : players_) {
        Process& process = player.process.process();
        const std::string farewell = protocol_.farewell(result, player.turn.seat);
        if (farewell.empty()) {
            process.stop();
        } else {
            process.send(farewell);
            process.close_input();
        }
    }
    const auto has_exited = [](Player& player) {
        return player.process.process().termination().has_value();
    };
    const Duration deadline = poller_.now() + kExitGrace;
    while (!std::ranges::all_of(players_, has_exited) && poller_.now() < deadline) {
        poller_.wait(deadline);
    }
}

std::vector<std::string> OutsideBots::failure_messages() const {
    std::vector<std::string> sentences;
    for (const Player& player : players_) {
        if (const std::optional<BotFailure>& failure = player.process.failure()) {
            const std::string words = last_error_line(player.process.process());
            sentences.push_back(fmt::format("bot {} {}{}", quote(player.bot.label), failure->reason,
                                            words.empty() ? "" : fmt::format(" ({})", words)));
        }
    }
    return sentences;
}

bool OutsideBots::should_retry() const {
    return poller_.was_suspended() && !failure_messages().empty();
}

Json failure_json(std::string_view reason, std::string_view error_tail) {
    return Json::object({{"reason", reason}, {"stderr", error_tail}});
}

bool runs_outside(const Bot& bot) {
    return !bot.command.empty();
}

}  // namespace tw
