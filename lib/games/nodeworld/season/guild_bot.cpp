#include "games/nodeworld/season/guild_bot.hpp"

#include "games/nodeworld/base/archiving.hpp"
#include "games/nodeworld/season/strategy.hpp"

namespace tw::nodeworld {
namespace {

// Each member takes a turn in every so many steps, and not all in the same one.
template <typename Act>
void for_members_due(const GuildTurn& turn, int interval, const Act& act) {
    for (int member = turn.season().step() % interval; member < turn.rules().guild.members;
         member += interval) {
        act(member);
    }
}

class StrategyBot final : public GuildBot {
public:
    StrategyBot(const Strategy& strategy, Random random) : strategy_(strategy), random_(random) {}

    void play(const GuildTurn& turn) override {
        for_members_due(turn, strategy_.interval, [&](int member) {
            turn.give({Verb::Harvest, member});
            lead_guild(turn, member);
            wage_war(turn, member, strategy_, random_);
            manage_home(turn, member, strategy_);
        });
    }

    void archive(Archive& archive) override { archive.random("random", random_); }

private:
    Strategy strategy_;
    Random random_;
};

// Tries any orders at all, most of which are refused.
class RandomBot final : public GuildBot {
public:
    explicit RandomBot(Random random) : random_(random) {}

    void play(const GuildTurn& turn) override {
        for_members_due(turn, kInterval, [&](int member) {
            turn.give({.verb = Verb::Build, .member = member, .building = BuildingKind::Capital});
            for (int attempt = 0; attempt < kAttempts; ++attempt) {
                turn.give(random_order(turn, member));
            }
        });
    }

    void archive(Archive& archive) override { archive.random("random", random_); }

private:
    static constexpr int kInterval = 3;
    static constexpr int kAttempts = 8;
    static constexpr int kMaxOrderCount = 10;
    static constexpr int kScrapThousandths = 20;

    Order random_order(const GuildTurn& turn, int member) {
        Order order{random_.pick(kVerbs).value, member, random_.pick(kBuildings).value};
        if (order.verb == Verb::Scrap && !random_.chance(kScrapThousandths)) {
            order.verb = Verb::Upgrade;
        }
        order.unit = random_.pick(kUnits).value;
        order.count = random_.between(1, kMaxOrderCount);
        order.tech = random_.pick(kTechs).value;
        order.tier = random_.between(1, turn.guild().members[member].home.progress().tier + 1);
        order.node = random_.pick(turn.season().nodes()).setup.address;
        order.guild = random_.below(static_cast<int>(turn.season().guilds().size()));
        order.to = random_.below(turn.rules().guild.members);
        order.weight = order.count;
        order.role = random_.pick(kRoles).value;
        order.side = random_.pick(kSides).value;
        order.priorities = {random_.pick(kPriorities).value};
        return order;
    }

    Random random_;
};

// Like a build order, it gives each order as soon as it can, and harvests while it waits.
class ScriptBot final : public GuildBot {
public:
    explicit ScriptBot(std::span<const Statement> script) : steps_(read_steps(script)) {}

    void play(const GuildTurn& turn) override {
        const Seconds now = turn.season().now();
        for (int member = 0; member < turn.rules().guild.members && now >= back_at_; ++member) {
            turn.give({Verb::Harvest, member});
        }
        MaybeRefusal blocked_by;
        while (!blocked_by && next_ < std::ssize(steps_)) {
            blocked_by = run_step(steps_[next_], turn);
            next_ += blocked_by ? 0 : 1;
        }
        if (blocked_by && blocked_by->awaited().empty()) {
            stop(blocked_by->reason());
        }
        if (blocked_by && turn.season().step() + 1 == turn.rules().steps()) {
            stop(fmt::format("{}, and the season is over", blocked_by->reason()));
        }
    }

    void archive(Archive& archive) override {
        archive.number("next", next_, {0, std::ssize(steps_)});
        archive.number("back_at", back_at_, kNotNegative);
    }

private:
    MaybeRefusal run_step(const ScriptStep& step, const GuildTurn& turn) {
        const Seconds now = turn.season().now();
        if (now < std::max(back_at_, step.time.value_or(0))) {
            return Refusal{"its time has not come"}.awaiting("time");
        }
        if (!step.order) {
            back_at_ = now + step.away;
            return {};
        }
        if (step.time && *step.time <= now - turn.rules().step_seconds) {
            return Refusal{"its time has passed: the orders before it take until {time}", now};
        }
        const int member = std::min(step.order->member, turn.rules().guild.members - 1);
        MaybeRefusal refusal =
            step.time ? MaybeRefusal()
                      : check_training_done(*step.order, turn.guild().members[member].home);
        refusal = refusal ? refusal : turn.give(*step.order);
        return refusal && step.time ? refusal->awaiting("") : refusal;
    }

    [[noreturn]] void stop(const std::string& reason) const {
        fail("{}: {}: {}", steps_[next_].place, printable(steps_[next_].text), reason);
    }

    std::vector<ScriptStep> steps_;
    int next_ = 0;
    Seconds back_at_ = 0;
};

}  // namespace

std::unique_ptr<GuildBot> make_guild_bot(const Bot& bot, Random random) {
    if (bot.kind == BotKind::Script) {
        return std::make_unique<ScriptBot>(bot.script);
    }
    if (bot.kind == BotKind::Outside || bot.name == "idle") {
        return nullptr;
    }
    if (bot.has_settings()) {
        return std::make_unique<StrategyBot>(read_strategy(bot.settings.view()), random);
    }
    return std::make_unique<RandomBot>(random);
}

}  // namespace tw::nodeworld
