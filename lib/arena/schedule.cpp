#include "arena/schedule.hpp"

#include <algorithm>
#include <cassert>
#include <numbers>
#include <numeric>

#include "arena/stages.hpp"
#include "core/limits.hpp"

namespace tw {
namespace {

// Far from the streams that games draw from the same seed.
constexpr std::uint64_t kSeatingStream = 1'000'000;

std::int64_t ways_to_choose(int chosen, int from) {
    std::int64_t ways = 1;
    for (int step = 1; step <= chosen; ++step) {
        ways = ways * (from - chosen + step) / step;
    }
    return ways;
}

// The circle method: in each pass every bot plays once, but for one if their number is odd.
std::vector<int> pair_on_circle(std::int64_t index, int bots) {
    const int positions = bots % 2 == 1 ? bots : bots - 1;
    const auto pass = static_cast<int>(index / (bots / 2));
    const int reach = static_cast<int>(index % (bots / 2)) + 1;
    const int middle = (pass + 1) * ((positions + 1) / 2) % positions;
    const bool plays_the_hub = reach > positions / 2;
    const int one = plays_the_hub ? middle : (middle + reach) % positions;
    const int other = plays_the_hub ? bots - 1 : (middle + positions - reach) % positions;
    return {std::min(one, other), std::max(one, other)};
}

// Steps of this length visit each of `count` numbers once, and are spread evenly from the start.
std::int64_t golden_stride(std::int64_t count) {
    auto stride = static_cast<std::int64_t>(static_cast<double>(count) / std::numbers::phi);
    while (std::gcd(stride, count) != 1) {
        ++stride;
    }
    return stride;
}

// Match n follows from n alone. Line-ups are numbered in dictionary order, so a gauntlet is the
// beginning of a round robin: those that hold the first bot.
class FixedSchedule final : public Schedule {
public:
    FixedSchedule(const SchedulePlan& plan, int bots)
        : plan_(plan),
          bots_(bots),
          line_ups_(plan.kind == ScheduleKind::Gauntlet ? ways_to_choose(plan.seats - 1, bots - 1)
                                                        : ways_to_choose(plan.seats, bots)) {}

    std::int64_t paired_matches() const override { return kMaxSafeInteger; }
    std::int64_t matches_per_round() const override { return line_ups_ * plan_.seats; }

    Pairing pairing(std::int64_t match) override {
        const std::int64_t block = match / plan_.seats;
        return seat_line_up(plan_, match, block / line_ups_, line_up_at(block % line_ups_));
    }

private:
    std::vector<int> line_up_at(std::int64_t position) const {
        if (!plan_.spreads_line_ups || (plan_.seats == 2 && plan_.kind == ScheduleKind::Gauntlet)) {
            return line_up(position);
        }
        if (plan_.seats == 2) {
            return pair_on_circle(position, bots_);
        }
        __extension__ using Wide = __int128;
        return line_up(
            static_cast<std::int64_t>(Wide{position} * golden_stride(line_ups_) % line_ups_));
    }

    std::vector<int> line_up(std::int64_t index) const {
        std::vector<int> chosen;
        for (int bot = 0; std::ssize(chosen) < plan_.seats; ++bot) {
            const int still_needed = plan_.seats - 1 - static_cast<int>(chosen.size());
            const std::int64_t with_this_bot = ways_to_choose(still_needed, bots_ - 1 - bot);
            if (index < with_this_bot) {
                chosen.push_back(bot);
            } else {
                index -= with_this_bot;
            }
        }
        return chosen;
    }

    SchedulePlan plan_;
    int bots_;
    std::int64_t line_ups_;
};

}  // namespace

Pairing Pairing::rotated_for(std::int64_t other_match) const {
    const std::int64_t seats = std::ssize(bots);
    assert(other_match / seats == block);
    Pairing other = *this;
    other.match = other_match;
    std::ranges::rotate(other.bots, other.bots.begin() + (other_match - match + seats) % seats);
    return other;
}

std::optional<Pairing> Schedule::follow(const ParsedResult& result) {
    const std::int64_t match = result.match.value_or(0);
    if (match >= paired_matches()) {
        return std::nullopt;
    }
    Pairing found = pairing(match);
    if (match == followed_) {
        record(result);
        ++followed_;
    }
    return found;
}

void check_bot_count(const SchedulePlan& plan, int bots) {
    if (bots < plan.seats || bots > kMaxBots) {
        fail("{} seats need from {} to {} bots, not {}; give each with --bot", plan.seats,
             plan.seats, kMaxBots, bots);
    }
}

std::unique_ptr<Schedule> make_schedule(const SchedulePlan& plan, int bots) {
    assert(plan.kind != ScheduleKind::League);
    check_bot_count(plan, bots);
    if (!plan.is_staged()) {
        return std::make_unique<FixedSchedule>(plan, bots);
    }
    return plan.kind == ScheduleKind::Swiss ? make_swiss(plan, bots) : make_knockout(plan, bots);
}

Pairing seat_line_up(const SchedulePlan& plan, std::int64_t match, std::int64_t round,
                     std::vector<int> line_up) {
    assert(std::ssize(line_up) == plan.seats);
    const std::int64_t block = match / plan.seats;
    Pairing pairing{match, block, round, plan.seed_of(block), std::move(line_up)};
    // Rotation alone would always seat the same bots side by side.
    if (plan.seats > 2) {
        Random(pairing.seed, kSeatingStream).shuffle(std::span(pairing.bots));
    }
    std::ranges::rotate(pairing.bots, pairing.bots.begin() + match % plan.seats);
    return pairing;
}

Shard Shard::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    const std::int64_t index = parse_integer(parts.empty() ? "" : parts.front()).value_or(-1);
    const std::int64_t count = parts.size() == 2 ? parse_integer(parts.back()).value_or(0) : 0;
    if (index < 0 || index >= count || count > kMost) {
        fail("expected I/N, with I from 0 to N - 1 and N at most {}, found {}", kMost, quote(text));
    }
    return {static_cast<int>(index), static_cast<int>(count)};
}

// Each run of `count` blocks starts at a random shard. Plain remainders would leave some line-ups
// to one machine, whenever their number shares a factor with `count`.
int Shard::of_block(std::int64_t block, int count) {
    const std::uint64_t first = mix_bits(block / count) % count;
    return static_cast<int>((block + first) % count);
}

}  // namespace tw
