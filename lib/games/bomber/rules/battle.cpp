#include "games/bomber/rules/battle.hpp"

#include <algorithm>

#include "core/rank.hpp"

namespace tw::bomber {
namespace {

std::vector<BomberSetup> bomber_setups(const Arena& arena, const BattleRules& rules, int count) {
    if (arena.starts.empty()) {
        fail("the map has no starts; add some, or go on from a snapshot with simbattle resume");
    }
    if (count > std::ssize(arena.starts)) {
        fail("the map has {} for {} players; use fewer bots or another map",
             count_of(std::ssize(arena.starts), "start"), count);
    }
    if (!rules.teams.empty() && std::ssize(rules.teams) != count) {
        fail("the rule teams names {} for {} players; give one for each",
             count_of(std::ssize(rules.teams), "team"), count);
    }
    if (rules.goal.is_a_race && arena.hinted(Hint::Goal).empty()) {
        fail("a race needs a goal tile; put a G on the map");
    }
    std::vector<BomberSetup> setups(count);
    for (int seat = 0; seat < count; ++seat) {
        setups[seat] = {arena.spot(arena.starts[seat]), rules.round.starting_kit,
                        rules.teams.empty() ? seat + 1 : rules.teams[seat]};
    }
    return setups;
}

}  // namespace

Battle::Battle(Arena arena, const BattleRules& rules, int bomber_count, Luck luck,
               Recorder recorder)
    : arena_(std::make_shared<Arena>(std::move(arena))),
      round_(arena_->field(rules.round.field), rules.round,
             bomber_setups(*arena_, rules, bomber_count), luck.diseases, recorder),
      length_(rules.length),
      pressure_(rules.pressure),
      goal_(rules.goal),
      spiral_(pressure_spiral(field(), pressure_.rings, luck.spiral)) {
    if (goal_.is_a_race) {
        goals_ = map_to_vector(arena_->hinted(Hint::Goal),
                               [&](Tile tile) { return arena_->spot(tile); });
    }
    schedule_next_block();
}

void Battle::withdraw(int seat) {
    round_.kill(seat, "forfeit");
    update_end();
}

void Battle::resume(BombField field, std::vector<Bomber> bombers) {
    round_.resume(std::move(field), std::move(bombers));
    const Tick last_drop = std::min(round_.now(), length_ - 1);
    const int due =
        last_drop < pressure_.start ? 0 : (last_drop - pressure_.start) / pressure_.interval + 1;
    dropped_ = std::min(due, static_cast<int>(spiral_.size()));
    if (!has_followed(spiral_)) {
        infer_spiral();
    }
    end_ = BattleEnd::NotYet;
    schedule_next_block();
    update_end();
}

// Whether the blocks that have landed, and then those that fall, are the start of this path.
bool Battle::has_followed(std::span<const Spot> spiral) const {
    const std::span<const FallingBlock> falling = field().falling_blocks();
    const std::span<const Spot> dropped = spiral.first(dropped_);
    const auto is_hard = [this](Spot spot) { return field().is_hard(spot); };
    const std::span<const Spot> rest(std::ranges::find_if_not(dropped, is_hard), dropped.end());
    return std::ranges::equal(rest, falling, {}, {}, &FallingBlock::spot);
}

void Battle::infer_spiral() {
    const BombField opening = arena_->field(field().rules());
    for (const Mirroring mirroring :
         {Mirroring{false, false}, {false, true}, {true, false}, {true, true}}) {
        spiral_ = pressure_spiral(opening, pressure_.rings, mirroring);
        if (has_followed(spiral_)) {
            return;
        }
    }
}

void Battle::update_end() {
    if (round_.now() == next_deadline_ && round_.now() < length_) {
        drop_pressure_block();
    }
    unsigned teams_alive = 0;
    bool goal_met = false;
    for (int seat = 0; seat < std::ssize(bombers()); ++seat) {
        teams_alive |= bombers()[seat].alive() ? 1U << bombers()[seat].team : 0U;
        goal_met |= meets_goal(seat);
    }
    if (goal_met) {
        end_ = BattleEnd::Goal;
    } else if ((teams_alive & (teams_alive - 1)) == 0) {
        end_ = teams_alive == 0 ? BattleEnd::AllDead : BattleEnd::LastStanding;
    } else if (round_.now() >= length_) {
        end_ = BattleEnd::Time;
    }
}

bool Battle::meets_goal(int seat) const {
    return goal_.is_met && bombers()[seat].alive() && goal_.is_met(round_, *arena_, seat);
}

void Battle::drop_pressure_block() {
    if (dropped_ == 0) {
        round_.recorder().log_event(round_.now(), "sudden-death", kNoSeat, {}, Weight::KeyMoment);
    }
    round_.field().drop_block(spiral_[dropped_++], round_.now() + pressure_.warning);
    round_.flush_field_events();
    schedule_next_block();
}

void Battle::schedule_next_block() {
    const Tick next_drop = pressure_.start + dropped_ * pressure_.interval;
    next_deadline_ = dropped_ < std::ssize(spiral_) ? std::min(next_drop, length_) : length_;
}

int Battle::rank(int seat) const {
    round_.check_seat(seat);
    const auto team_merit = [&](int member) {
        std::pair<bool, Tick> best{false, 0};
        for (int other = 0; other < std::ssize(bombers()); ++other) {
            if (bombers()[other].team == bombers()[member].team) {
                best = std::max(best, {meets_goal(other), bombers()[other].died_at});
            }
        }
        return best;
    };
    return rank_by(team_merit, seat, std::ssize(bombers()));
}

void Battle::archive(Archive& archive) {
    round_.archive(archive);
    archive.number("pressure_blocks", dropped_, {0, std::ssize(spiral_)});
    archive.number("end", end_, {0, kBattleEnds.size() - 1});
    schedule_next_block();
    archive.require(finished() || round_.now() < next_deadline_, "the round is overdue");
}

}  // namespace tw::bomber
