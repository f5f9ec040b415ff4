#include "sim/protocol.hpp"

#include "core/hash.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

// Not the match's own seed, from which a bot could work out what is hidden from it.
std::int64_t seed_for_bot(Seed match_seed, int seat) {
    constexpr std::uint64_t kRange = std::uint64_t{1} << 31;
    return static_cast<std::int64_t>(Hasher().add("bot").add(match_seed).add(seat).value() %
                                     kRange);
}

Json parse_answer(std::string_view line) {
    if (!trim(line).starts_with('{')) {
        fail("expected a JSON object; anything else belongs on standard error");
    }
    return parse_json(line);
}

class JsonProtocol final : public Protocol {
public:
    std::string_view manual() const override { return "tilewright-protocol(7)"; }

    std::string greeting(Session& session, int seat, const BotLimits& limits) const override {
        const Fixture& fixture = session.fixture();
        Json message = Json::object({{"type", "start"},
                                     {"protocol", kProtocolVersion},
                                     {"game", session.game().facts().name},
                                     {"seat", seat + 1},
                                     {"seats", fixture.seats.size()},
                                     {"seed", seed_for_bot(fixture.seed, seat)},
                                     {"turn_ticks", session.match().turn_ticks()},
                                     {"turn_ms", limits.turn_ms},
                                     {"bank_ms", limits.bank_ms},
                                     {"rules", session.rules().view().json()}});
        return json_line(message.set("briefing", session.match().briefing(seat)));
    }

    bool answers_greeting() const override { return true; }

    std::string question(Match& match, const TurnInfo& turn) const override {
        return fmt::format(
            R"({{"type":"turn","turn":{},"tick":{},"bank_ms":{},"observation":{}}}{})", turn.number,
            match.ticks(), turn.bank.count(), json_text(match.observe(turn.seat)), '\n');
    }

    void check_ready(std::string_view line) const override {
        if (parse_answer(line) != Json::object({{"protocol", kProtocolVersion}})) {
            fail(R"(expected {{"protocol":{}}})", kProtocolVersion);
        }
    }

    // The turn's number keeps a spare line from ever answering a later question.
    BotAnswer answer(std::string_view line, const TurnInfo& turn) const override {
        const Json json = parse_answer(line);
        const Json* number = json.find("turn");
        if (number == nullptr || *number != Json(turn.number)) {
            fail(R"(expected one line for each turn, here {{"turn":{},"action":...}})",
                 turn.number);
        }
        JsonView(json).allow_only({"turn", "action", "log", "draw"});
        const auto member = [&](std::string_view key) {
            const Json* given = json.find(key);
            return given != nullptr ? *given : Json();
        };
        const Json log = member("log");
        const auto* text = log.get_if<std::string>();
        return {member("action"),
                text != nullptr ? *text
                : log.is_null() ? ""
                                : json_text(log),
                member("draw")};
    }

    std::string farewell(const Result& result, int /*seat*/) const override {
        const auto rank_of = [](const PlayerResult& player) { return player.rank; };
        return json_line(Json::object({{"type", "end"},
                                       {"tick", result.ticks},
                                       {"end", result.end},
                                       {"ranks", Json::array_of(result.players, rank_of)}}));
    }
};

}  // namespace

const Protocol& Game::protocol() const {
    static const JsonProtocol json;
    return json;
}

}  // namespace tw
