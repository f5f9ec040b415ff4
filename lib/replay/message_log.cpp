#include "replay/message_log.hpp"

#include <algorithm>

namespace tw {

MessageLog::MessageLog(Session& session, int seat, std::span<const SeatInput> inputs,
                       const BotClocks& clocks)
    : protocol_(session.game().protocol()), inputs_(inputs), balances_(clocks.balances) {
    BotLimits limits = protocol_.usual_limits();
    limits.turn_ms = clocks.turn_ms.value_or(limits.turn_ms);
    limits.bank_ms = clocks.bank_ms.value_or(limits.bank_ms);
    turn_ = {seat, 0, std::chrono::milliseconds(limits.bank_ms)};
    text_ = protocol_.greeting(session, seat, limits);
}

std::int64_t MessageLog::next_turn(const Match& match) const {
    return std::min(next_question_, inputs_.next_turn(match));
}

// As in the match itself, the question is put before any input of its tick.
void MessageLog::take_turn(Match& match) {
    if (match.ticks() >= next_question_) {
        if (!match.forfeited_at(turn_.seat) && match.awaits(turn_.seat)) {
            for (const BotClocks::Balance& balance : balances_) {
                if (balance.seat == turn_.seat && balance.turn == turn_.number) {
                    turn_.bank = std::chrono::milliseconds(balance.bank_ms);
                }
            }
            text_ += protocol_.question(match, turn_);
            ++turn_.number;
        }
        next_question_ = turn_after(match);
    }
    inputs_.take_turn(match);
}

}  // namespace tw
