#include "games/hypersonic/bots/planner.hpp"

#include "core/random.hpp"

namespace tw::hypersonic {
namespace {

// Work is counted in sprouts. Foreseeing a line takes about as long as weighing so many.
constexpr int kWorkOfNode = 8;

// Keeps the memory within bounds, whatever the budget.
constexpr int kWidestBeam = 20'000;

std::uint64_t key_of(const Field& field, Kit kit) {
    constexpr std::uint64_t kMultiplier = 0x9e3779b97f4a7c15U;
    std::uint64_t key = 0;
    const auto mix = [&](std::uint64_t word) { key = (std::rotr(key, 29) ^ word) * kMultiplier; };
    std::ranges::for_each(field.ground.boxes.words(), mix);
    std::ranges::for_each(field.ground.items.words(), mix);
    for (const Bomb& bomb : field.bombs()) {
        mix(((bomb.spot * kMostPlayers + bomb.owner) * kSpots + bomb.range) * kFuse + bomb.timer);
    }
    mix(kit.capacity * kSpots + kit.range);
    return scramble(key) | 1U;
}

}  // namespace

void Plan::claim(const State& state, int seat, Claims& claims) const {
    const Tiles left_by_others = Forecast(state.field).at(kFuse).ground.boxes;
    Field field = state.field;
    int range = state.players[seat].range;
    for (int turn = 0; turn < kLongestPlan + kFuse; ++turn) {
        const auto enter = [&](std::uint8_t& claim) {
            claim = std::min(claim, std::uint8_t(turn));
        };
        const Blast blast = field.coming_blast();
        (field.flames_of(seat, blast) & field.ground.boxes & left_by_others)
            .for_each([&](Spot spot) { enter(claims.boxes[spot]); });
        field.burn(blast);
        const Deed deed = turn < kLongestPlan ? deeds[turn] : Deed();
        if (deed.drop != 0) {
            field.add_fresh(deed.drop, seat, range);
        }
        if (deed.take != 0) {
            field.ground.items.remove(deed.take);
            range += state.range_prizes.contains(deed.take) ? 1 : 0;
            enter(claims.items[deed.take]);
        }
    }
}

Plan Planner::plan(const State& state, int seat, const Openings& openings, const Claims& rivals,
                   Effort effort) {
    prices_.set(state, rivals);
    seat_ = seat;
    work_ = 0;
    turn_ = 1;
    const std::size_t width =
        std::clamp(2 * effort.nodes / effort.turns, kMostOpenings, kWidestBeam);
    lines_.resize(std::max(lines_.size(), width));
    parents_.resize(lines_.size());
    open(state, openings);

    Plan best;
    const auto merit = [&](const Line& line) { return line.worth - rent_owed(line, line.age); };
    while (line_count_ > 0) {
        const bool is_last = turn_ == effort.turns || sprouts_.empty();
        if (is_last) {
            return std::ranges::max_element(std::span(lines_).first(line_count_), {}, merit)->plan;
        }
        best =
            std::ranges::max_element(std::span(lines_).first(line_count_), {}, &Line::worth)->plan;
        const int share = (effort.nodes - work_ / kWorkOfNode) / (effort.turns - turn_);
        grow(std::clamp<int>(share, kMostOpenings, static_cast<int>(width)));
    }
    return best;
}

void Planner::open(const State& state, const Openings& openings) {
    const Player& player = state.players[seat_];
    const Field next = Forecast(state.field).field_at(1);
    line_count_ = 0;
    sprouts_.clear();
    for (const auto& [given, worth] : openings) {
        Line& line = lines_[line_count_];
        line.places = Tiles::of(given.to);
        line.tried = {};
        line.kit = {state.capacity(seat_), player.range};
        line.worth = worth;
        line.plan = {given};
        Field field = next;
        if (given.bomb) {
            field.add_fresh(player.spot, seat_, player.range);
            line.plan.deeds[0].drop = std::uint8_t(player.spot);
        }
        if (field.ground.items.contains(given.to)) {
            field.ground.items.remove(given.to);
            line.worth += prices_.item(given.to, 0, line.kit);
            line.kit = prices_.with_item(line.kit, given.to);
            line.plan.deeds[0].take = std::uint8_t(given.to);
        }
        foresee(field, line);
        keep_line();
    }
}

// Makes the next turn's lines from the most promising sprouts.
void Planner::grow(int nodes) {
    ++turn_;
    std::swap(parents_, lines_);
    std::swap(ripe_, sprouts_);
    sprouts_.clear();
    line_count_ = 0;
    covers_.assign(std::bit_ceil(2 * std::min<std::size_t>(nodes, ripe_.size())), {});
    const int limit = work_ + nodes * kWorkOfNode;
    const auto is_better = [](const Sprout& one, const Sprout& other) {
        return one.priority() > other.priority();
    };
    const auto last = ripe_.begin() + std::min<std::ptrdiff_t>(nodes, std::ssize(ripe_));
    std::nth_element(ripe_.begin(), last, ripe_.end(), is_better);
    std::sort(ripe_.begin(), last, is_better);
    for (auto next = ripe_.begin(); next != last && work_ < limit; ++next) {
        admit(*next);
    }
}

void Planner::admit(const Sprout& sprout) {
    work_ += kWorkOfNode;
    const Line& parent = parents_[sprout.line];
    const auto [drop, take] = sprout.deed;
    const Forecast::Moment& moment = parent.forecast.at(parent.age);
    Field field = parent.forecast.field_at(parent.age + 1);
    Tiles places = take != 0 ? Tiles::of(take)
                             : moment.steps_from(drop != 0 ? Tiles::of(drop) : parent.places) -
                                   field.ground.items;
    const Kit kit = take != 0 ? prices_.with_item(parent.kit, take) : parent.kit;
    if (drop != 0) {
        field.add_fresh(drop, seat_, parent.kit.range);
    }
    field.ground.items.remove(take);
    places = uncovered(field, kit, places);
    if (places.empty()) {
        return;
    }
    Line& line = lines_[line_count_];
    if (drop == 0 && take == 0) {
        line = parent;
        line.age = std::min(parent.age + 1, kFuse);
        const Tiles weighed = bombs_in_hand(parent) > 0 ? parent.places : Tiles();
        line.tried = moment.flames.empty() ? parent.tried | weighed : Tiles();
    } else {
        line.worth = parent.worth - parent.still_due[std::min(parent.age + 1, kFuse)] +
                     (take != 0 ? prices_.item(take, turn_ - 1, parent.kit) : 0);
        line.tried = {};
        line.kit = kit;
        line.plan = parent.plan;
        line.plan.deeds[turn_ - 1] = sprout.deed;
        foresee(field, line);
    }
    line.places = places;
    if (line.forecast.spares(places, line.age)) {
        keep_line();
    }
}

Tiles Planner::uncovered(const Field& field, Kit kit, const Tiles& places) {
    const std::uint64_t key = key_of(field, kit);
    const std::size_t mask = covers_.size() - 1;
    std::size_t slot = (key >> 1U) & mask;
    while (covers_[slot].key != 0 && covers_[slot].key != key) {
        slot = (slot + 1) & mask;
    }
    Cover& cover = covers_[slot];
    cover.key = key;
    return places - std::exchange(cover.places, cover.places | places);
}

// Gives the line a new forecast, and adds what that brings to its worth.
void Planner::foresee(const Field& field, Line& line) const {
    Forecast& forecast = line.forecast;
    Tiles won;
    Tiles lost;
    forecast.foresee(field, [&](int owner, const Tiles& boxes) {
        won |= owner == seat_ ? boxes : Tiles();
        lost |= owner == seat_ ? Tiles() : boxes;
    });
    line.won = won;
    Worth due = 0;
    for (int age = kFuse - 1; age >= 0; --age) {
        const Tiles& flames = forecast.at(age).flames;
        if (const Tiles razed = flames & forecast.at(age).ground.boxes; !razed.empty()) {
            (razed & won).for_each([&](Spot spot) { due += prices_.box(spot, turn_ + age); });
            (razed & lost).for_each([&](Spot /*spot*/) { due -= prices_.rival_box(turn_ + age); });
        }
        line.still_due[age] = due;
    }
    line.age = 0;
    line.worth += due;
}

// Keeps the line being made, with a sprout for each thing worth doing in its next turn.
void Planner::keep_line() {
    const auto index = static_cast<std::uint16_t>(line_count_++);
    const Line& line = lines_[index];
    const Forecast::Moment& moment = line.forecast.at(line.age);
    const Worth promise = line.worth - rent_owed(line, line.age + 1);
    sprout(line, {promise, index}, moment.steps_from(line.places));
    if (bombs_in_hand(line) == 0 || moment.ground.boxes.empty()) {
        return;
    }
    (line.places - (line.tried | moment.flames | moment.ground.bombs)).for_each([&](Spot spot) {
        ++work_;
        if (const Worth gain = drop_promise(line, spot);
            gain != std::numeric_limits<Worth>::min()) {
            sprout(line, {promise + gain, index, {std::uint8_t(spot)}},
                   moment.steps_from(Tiles::of(spot)));
        }
    });
}

// One sprout for each item among the steps, and one for all the rest.
void Planner::sprout(const Line& line, Sprout sprout, const Tiles& steps) {
    const Tiles& items = line.forecast.at(line.age + 1).ground.items;
    if (!(steps - items).empty()) {
        sprouts_.push_back(sprout);
    }
    (steps & items).for_each([&](Spot spot) {
        sprouts_.push_back({sprout.promise + prices_.item(spot, turn_, line.kit),
                            sprout.line,
                            {sprout.deed.drop, std::uint8_t(spot)}});
    });
}

// A quick guess, which takes it that the bomb changes no other bomb's blast.
Worth Planner::drop_promise(const Line& line, Spot spot) const {
    const Forecast& forecast = line.forecast;
    const int explosion = forecast.next_hit(spot, line.age + 1, line.age + kFuse);
    const auto& [ground, flames] = forecast.at(explosion);
    const Tiles wanted = ground.boxes - line.won;
    if (!arms_of(spot, line.kit.range).meets(wanted)) {
        return std::numeric_limits<Worth>::min();
    }
    const int wait = explosion - line.age;
    const Tiles stolen = wanted - (forecast.at(kFuse).ground.boxes | flames);
    Worth gain = 0;
    (blast_of(spot, line.kit.range, ground.obstacles()) & wanted).for_each([&](Spot box) {
        gain += prices_.box(box, turn_ + wait) +
                (stolen.contains(box) ? prices_.rival_box(turn_ + wait) : 0);
    });
    return gain == 0 ? std::numeric_limits<Worth>::min() : gain - wait * prices_.rent(turn_);
}

// Without this, a line that keeps its bomb for a better place could never hold its own in the beam.
Worth Planner::rent_owed(const Line& line, int age) const {
    int turns = 0;
    line.forecast.for_each_explosion([&](const Bomb& bomb, int explosion) {
        turns += bomb.owner == seat_ ? std::max(0, explosion + 1 - age) : 0;
    });
    return turns * prices_.rent(turn_);
}

int Planner::bombs_in_hand(const Line& line) const {
    return line.kit.capacity - line.forecast.bombs_of(seat_, line.age);
}

}  // namespace tw::hypersonic
