// A match that its caller steps from turn to turn. It keeps the caller's actions, so that it can
// record a replay. Seats count from 1 here, and every argument is checked.
#pragma once

#include "python/match_request.hpp"
#include "sim/array_play.hpp"

namespace tw::python {

class SteppedMatch {
public:
    explicit SteppedMatch(const MatchRequest& request);

    // A match that is only to adopt observations, and to be cloned.
    static SteppedMatch briefed(MatchRequest request, const Json& briefing);
    void adopt(const Json& observation, const Json& tick);

    SteppedMatch clone();
    void reset(const Json& seed);  // Null keeps the seed.

    // An action is one of the protocol's, or the number of one.
    void act(const Json& seat, const Json& action);
    void step();

    bool finished() { return match().finished(); }
    std::int64_t tick() { return match().ticks(); }
    int seats() { return match().seat_count(); }
    Seed seed() const { return session_.fixture().seed; }
    Project map() const { return session_.map(); }
    Json rules() const { return session_.rules().view().json(); }

    bool awaits(const Json& seat) { return match().awaits(index_of(seat)); }
    std::int64_t score(const Json& seat) { return match().score(index_of(seat)); }
    Json briefing(const Json& seat) { return match().briefing(index_of(seat)); }
    Json observe(const Json& seat) { return match().observe(index_of(seat)); }
    Json result() { return result_json(session_.result()); }
    Json replay();

    // These fail if the game has no ArrayPlay.
    ArrayShape shape() { return arrays().shape(); }
    std::vector<std::uint8_t> planes(const Json& seat);
    std::vector<std::uint8_t> mask(const Json& seat);
    Json numbered_action(const Json& seat, const Json& number);

private:
    // The caller's actions, newest first. Clones share those that they have in common.
    struct ActionLog;

    SteppedMatch(const SteppedMatch& other, Session session);

    Match& match() { return session_.match(); }
    ArrayPlay& arrays();
    int index_of(const Json& seat);
    void refuse_if_observed(std::string_view what) const;

    std::shared_ptr<const std::vector<Bot>> bots_;
    Session session_;
    std::shared_ptr<ActionLog> log_;
    bool is_observed_ = false;
};

}  // namespace tw::python
