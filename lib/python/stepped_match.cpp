#include "python/stepped_match.hpp"

#include "core/limits.hpp"
#include "replay/replay.hpp"
#include "sim/vector_env.hpp"

namespace tw::python {
namespace {

std::int64_t read_whole_number(std::string_view name, const Json& json) {
    return at_place(name,
                    [&] { return JsonView(json).long_integer(-kMaxSafeInteger, kMaxSafeInteger); });
}

}  // namespace

struct SteppedMatch::ActionLog {
    ActionLog(SeatInput newest, std::shared_ptr<ActionLog> rest)
        : input(std::move(newest)), earlier(std::move(rest)) {}

    // Without the loop, freeing a long log would overflow the stack.
    ~ActionLog() {
        while (earlier.use_count() == 1) {
            earlier = std::exchange(earlier->earlier, nullptr);
        }
    }

    SeatInput input;
    std::shared_ptr<ActionLog> earlier;
};

SteppedMatch::SteppedMatch(const MatchRequest& request)
    : bots_(request.bots), session_(request.game, request.rules, request.fixture) {}

SteppedMatch::SteppedMatch(const SteppedMatch& other, Session session)
    : bots_(other.bots_),
      session_(std::move(session)),
      log_(other.log_),
      is_observed_(other.is_observed_) {}

SteppedMatch SteppedMatch::briefed(MatchRequest request, const Json& briefing) {
    const auto seats = static_cast<int>(request.bots->size());
    request.fixture.map.given = std::make_shared<Project>(
        at_place("briefing", [&] { return request.game.briefed_map(JsonView(briefing), seats); }));
    SteppedMatch model(request);
    model.is_observed_ = true;
    return model;
}

void SteppedMatch::adopt(const Json& observation, const Json& tick) {
    const std::int64_t now =
        at_place("tick", [&] { return JsonView(tick).long_integer(0, kMaxSafeInteger / 2); });
    at_place("observation", [&] { match().adopt(JsonView(observation), now); });
}

SteppedMatch SteppedMatch::clone() {
    return {*this, session_.clone()};
}

void SteppedMatch::reset(const Json& seed) {
    refuse_if_observed("be reset");
    session_.reset(seed.is_null() ? session_.fixture().seed : read_seed(seed));
    log_.reset();
}

void SteppedMatch::act(const Json& seat, const Json& action) {
    const int index = index_of(seat);
    if (const Bot& bot = (*bots_)[index]; bot.kind != BotKind::Outside) {
        fail("seat {} is played by the bot {}; give None for a seat of yours", index + 1,
             quote(bot.label));
    }
    if (finished()) {
        fail("the match is over");
    }
    Json given = action.is_number() ? numbered_action(seat, action) : action;
    at_place("action", [&] { match().act(index, JsonView(given)); });
    if (!is_observed_) {
        log_ = std::make_shared<ActionLog>(SeatInput{tick(), index, std::move(given)}, log_);
    }
}

void SteppedMatch::step() {
    advance_turn(match());
}

// A replay needs the built-in bots' moves too, so the match is played again with those logged.
Json SteppedMatch::replay() {
    refuse_if_observed("have a replay");
    if (!finished()) {
        fail("a replay needs a finished match, and this one is at tick {}", tick());
    }
    std::vector<SeatInput> actions;
    for (const ActionLog* entry = log_.get(); entry != nullptr; entry = entry->earlier.get()) {
        actions.push_back(entry->input);
    }
    std::ranges::reverse(actions);
    LoggedInputs logged(actions);
    std::vector<SeatInput> inputs;
    Session again(session_.game(), session_.rules(), session_.fixture(), {.inputs = &inputs});
    const Result whole = again.play_out(&logged);
    return record_replay(again, inputs, whole);
}

std::vector<std::uint8_t> SteppedMatch::planes(const Json& seat) {
    std::vector<std::uint8_t> bytes(shape().observation_size());
    arrays().write_planes(std::array{index_of(seat)}, bytes);
    return bytes;
}

std::vector<std::uint8_t> SteppedMatch::mask(const Json& seat) {
    std::vector<std::uint8_t> bytes(shape().actions);
    arrays().write_mask(index_of(seat), bytes);
    return bytes;
}

Json SteppedMatch::numbered_action(const Json& seat, const Json& number) {
    const std::int64_t action = read_whole_number("action", number);
    check_action(shape(), action);
    return arrays().action_json(index_of(seat), static_cast<int>(action));
}

ArrayPlay& SteppedMatch::arrays() {
    return arrays_of(match(), session_.game());
}

int SteppedMatch::index_of(const Json& seat) {
    const std::int64_t number = read_whole_number("seat", seat);
    if (number < 1 || number > seats()) {
        fail("there is no seat {}: this match has seats 1 to {}", number, seats());
    }
    return static_cast<int>(number - 1);
}

void SteppedMatch::refuse_if_observed(std::string_view what) const {
    if (is_observed_) {
        fail("a match that was made from an observation has no beginning, so it cannot {}", what);
    }
}

}  // namespace tw::python
