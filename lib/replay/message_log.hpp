// Writes down what one seat's bot is sent, while the logged inputs of its match are played again.
#pragma once

#include "sim/protocol.hpp"
#include "sim/transcript.hpp"

namespace tw {

class MessageLog final : public Outsiders {
public:
    // Begins with the greeting. The session must be at its start. All arguments must outlive this.
    MessageLog(Session& session, int seat, std::span<const SeatInput> inputs,
               const BotClocks& clocks);

    std::int64_t next_turn(const Match& match) const override;
    void take_turn(Match& match) override;

    const std::string& text() const { return text_; }

private:
    const Protocol& protocol_;
    LoggedInputs inputs_;
    std::span<const BotClocks::Balance> balances_;
    TurnInfo turn_;
    std::int64_t next_question_ = 0;
    std::string text_;
};

}  // namespace tw
