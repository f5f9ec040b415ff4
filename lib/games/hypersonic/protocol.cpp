#include "games/hypersonic/protocol.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "json/writer.hpp"

namespace tw::hypersonic {
namespace {

constexpr std::string_view kExpectedOrder = "expected MOVE X Y or BOMB X Y";

// Removes the first word from `rest`.
std::string_view take_word(std::string_view& rest) {
    rest = trim(rest);
    const std::string_view word = rest.substr(0, rest.find_first_of(kWhiteSpace));
    rest.remove_prefix(word.size());
    return word;
}

// Every place far off the board in one direction leads to the same tile.
std::int64_t take_coordinate(std::string_view& rest) {
    const std::optional<std::int64_t> number = parse_integer(take_word(rest));
    if (!number) {
        fail("{}, where X and Y are whole numbers", kExpectedOrder);
    }
    return std::clamp(*number, -kMaxSafeInteger, kMaxSafeInteger);
}

class ContestProtocol final : public Protocol {
public:
    // The contest's limits. Its bots use all of their time, so on a busy machine they run over a
    // little on every turn, which the bank has to cover.
    BotLimits usual_limits() const override {
        return {.start_ms = 1000, .turn_ms = 100, .bank_ms = 6000};
    }

    std::string_view manual() const override { return "tilewright-hypersonic(6)"; }

    std::string greeting(Session& session, int seat, const BotLimits& /*limits*/) const override {
        const Json briefing = session.match().briefing(seat);
        const JsonView board(briefing);
        return fmt::format("{} {} {}\n", json_text(board["width"].json()),
                           json_text(board["height"].json()), seat);
    }

    bool answers_greeting() const override { return false; }
    void check_ready(std::string_view /*line*/) const override {}

    std::string question(Match& match, const TurnInfo& turn) const override {
        const Json observation = match.observe(turn.seat);
        std::string text =
            join(map_to_vector(JsonView(observation)["rows"].items(), &JsonView::text), "\n") +
            '\n';
        const std::vector<JsonView> entities = JsonView(observation)["entities"].items();
        text += fmt::format("{}\n", entities.size());
        for (const JsonView entity : entities) {
            for (const JsonView number : entity.items()) {
                text += json_text(number.json()) + ' ';
            }
            text.back() = '\n';
        }
        return text;
    }

    // What follows the place is a message to spectators.
    BotAnswer answer(std::string_view line, const TurnInfo& /*turn*/) const override {
        const std::string verb = to_lower(take_word(line));
        if (verb != "move" && verb != "bomb") {
            fail("{}; anything else belongs on standard error", kExpectedOrder);
        }
        const std::int64_t x = take_coordinate(line);
        const std::int64_t y = take_coordinate(line);
        Json order = Json::object({{"to", Json::array({x, y})}});
        return {verb == "bomb" ? order.set("bomb", true) : order, std::string(trim(line))};
    }

    std::string farewell(const Result& /*result*/, int /*seat*/) const override { return ""; }
};

}  // namespace

const Protocol& contest_protocol() {
    static const ContestProtocol protocol;
    return protocol;
}

}  // namespace tw::hypersonic
