// A season's clock, its payouts, and the orders that concern no node. The war is in season_war.cpp.

#include "games/nodeworld/season/season.hpp"

#include <cassert>

namespace tw::nodeworld {
namespace {

// Stream 0 of a seed generates its map.
constexpr std::uint64_t kDropStream = 1;

Guild new_guild(const SeasonRules& rules) {
    Guild guild;
    guild.members.assign(rules.guild.members, {.home = Home(rules), .warps = rules.stored_warps});
    for (int number = 1; number <= rules.guild.officers && number < rules.guild.members; ++number) {
        guild.members[number].role = Role::Officer;
    }
    guild.members.front().role = Role::Leader;
    return guild;
}

// Divides the yield among the connected members, by weight. With none of those, it is lost.
void divide_yield(Guild& guild, Resources yield) {
    const auto weight_of = [](const Member& member) {
        return member.node == kNoTile ? 0 : member.weight;
    };
    const int weights = sum_of(guild.members, weight_of);
    if (weights == 0) {
        return;
    }
    yield += guild.undivided;
    guild.undivided = yield;
    for (Member& member : guild.members) {
        Resources share = yield * weight_of(member);
        for (Amount& amount : share.values) {
            amount /= weights;
        }
        member.home.receive(share, IncomeSource::Nodes);
        guild.undivided -= share;
    }
}

}  // namespace

Season::Season(const SeasonRules& rules, std::span<const NodeSetup> setups, int guilds, Seed seed)
    : rules_(rules),
      guilds_(guilds, new_guild(rules)),
      quest_context_(rules, Random(seed, kDropStream)) {
    nodes_.reserve(setups.size());
    for (const NodeSetup& setup : setups) {
        nodes_.push_back({setup, setup.owner, neutral_base(rules, setup.level),
                          neutral_garrison(rules, setup.level)});
        if (setup.owner != kNoSeat) {
            ++guilds_[setup.owner].nodes;
        }
    }
}

Resources Season::hourly_yield(const GalaxyNode& node) const {
    return rules_.nodes.yields[node.setup.terrain] *
           (is_under_repair(node) ? 0 : squared(level(node)));
}

int Season::max_warps(const Member& member) const {
    return rules_.stored_warps + member.home.effect(Tech::WarpCapacity);
}

void Season::refill_warps(Member& member) const {
    const Seconds period =
        std::max(kMinute, rules_.warp_seconds - member.home.effect(Tech::WarpRecharge));
    for (; member.next_warp_at <= now() && member.warps < max_warps(member); ++member.warps) {
        member.next_warp_at += period;
    }
    if (member.warps >= max_warps(member)) {
        member.next_warp_at = kNever;
    } else if (member.next_warp_at == kNever) {
        member.next_warp_at = now() + period;
    }
}

void Season::advance() {
    ++step_;
    for (Guild& guild : guilds_) {
        for (Member& member : guild.members) {
            member.home.advance_to(now());
            refill_warps(member);
        }
    }
    for (GalaxyNode& node : nodes_) {
        if (node.captor != kNobody && !is_under_repair(node)) {
            dismiss_repair_crew(node);
        }
    }
    if (now() % kHour == 0) {
        pay_and_score();
    }
}

void Season::dismiss_repair_crew(GalaxyNode& node) {
    Home& home = guilds_[node.owner].members[node.captor].home;
    count_losses(node.owner, home.house_and_return_rest(std::exchange(node.repair_crew, {})));
    node.captor = kNobody;
}

void Season::pay_and_score() {
    std::array<Resources, kMaxPlayers> yields;
    for (const GalaxyNode& node : nodes_) {
        if (node.owner != kNoSeat && !is_under_repair(node)) {
            yields[node.owner] += hourly_yield(node);
            guilds_[node.owner].stats[GuildStat::Points] += level(node);
        }
    }
    for (std::size_t guild = 0; guild < guilds_.size(); ++guild) {
        divide_yield(guilds_[guild], yields[guild]);
    }
}

void Season::count_losses(int guild, const Army& units) {
    if (guild != kNoSeat) {
        guilds_[guild].stats[GuildStat::Lost] += rules_.housing(units);
    }
}

MaybeRefusal Season::carry_out(int guild, const Order& order) {
    assert(guild >= 0 && guild < std::ssize(guilds_));
    if (order.member >= rules_.guild.members) {
        return Refusal{"the guild has members 1 to {0}", rules_.guild.members};
    }
    const Actor actor{guild, order.member, guilds_[guild].members[order.member]};
    const Role needed = rules_.guild.rights[order.verb];
    if (actor.member.role < needed) {
        return Refusal{"it takes the role of {name}, which member {0} lacks",
                       name_of(kRoles, needed), order.member + 1};
    }
    switch (order.verb) {
        case Verb::Recharge:
            return recharge(actor.member);
        case Verb::Rival:
            return name_rival(actor, order.guild);
        case Verb::Split:
        case Verb::Appoint:
            return change_member(actor, order);
        default:
            return needs_guild(order.verb) ? act_on_node(actor, order) : act_at_home(actor, order);
    }
}

MaybeRefusal Season::act_at_home(const Actor& actor, const Order& order) {
    Home& home = actor.member.home;
    if (order.verb == Verb::Scrap && actor.member.node != kNoTile &&
        find_building(order, home.base(), now()).building ==
            home.base().find(BuildingKind::Capital)) {
        return Refusal{"a connected base must keep its capital"};
    }
    const MaybeRefusal refusal = carry_out_at_home(order, home, quest_context_);
    if (!refusal && order.verb == Verb::Quest) {
        const BattleReport& report = quest_context_.last_quest.battle;
        guilds_[actor.guild].stats[GuildStat::Quests] += report.won() ? 1 : 0;
        count_losses(actor.guild, report.lost);
        log_.push_back({LogKind::Quest, actor.guild, actor.number, kNoTile, kNoSeat, order.tier,
                        rules_.housing(report.lost), rules_.housing(report.guards_lost),
                        report.won()});
    }
    return refusal;
}

MaybeRefusal Season::recharge(Member& member) const {
    int& drives = member.home.progress().items[Loot::WarpDrive];
    if (drives == 0) {
        return Refusal{"the member has no warp drive"};
    }
    if (member.warps >= max_warps(member)) {
        return Refusal{"the member has all {0} warps", member.warps};
    }
    --drives;
    ++member.warps;
    refill_warps(member);
    return {};
}

MaybeRefusal Season::name_rival(const Actor& actor, int rival) {
    Guild& guild = guilds_[actor.guild];
    if (rival == actor.guild || rival >= std::ssize(guilds_)) {
        return Refusal{"a rival is another of the guilds 1 to {0}", std::ssize(guilds_)};
    }
    if (rival == guild.rival) {
        return Refusal{"guild {0} is the rival already", rival + 1};
    }
    if (guild.next_rival_at > now()) {
        return Refusal{"the rival cannot change for another {time}", guild.next_rival_at - now()}
            .awaiting("rival");
    }
    guild.rival = rival;
    guild.next_rival_at = now() + rules_.guild.rival_seconds;
    log_.push_back({LogKind::Rival, actor.guild, actor.number, kNoTile, rival});
    return {};
}

MaybeRefusal Season::change_member(const Actor& actor, const Order& order) {
    if (order.to >= rules_.guild.members) {
        return Refusal{"the guild has members 1 to {0}", rules_.guild.members};
    }
    Member& other = guilds_[actor.guild].members[order.to];
    if (order.verb == Verb::Split) {
        other.weight = order.weight;
        return {};
    }
    if (other.role == Role::Leader) {
        return Refusal{"a guild needs its leader; appoint another in their place"};
    }
    if (order.role == Role::Leader) {
        if (actor.member.role != Role::Leader) {
            return Refusal{"only the leader can hand the guild over"};
        }
        actor.member.role = Role::Officer;
    }
    other.role = order.role;
    return {};
}

}  // namespace tw::nodeworld
