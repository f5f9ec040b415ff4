// The rules of the galactic map: warps, captures, encirclement, connections and held nodes.

#include "games/nodeworld/season/season.hpp"

namespace tw::nodeworld {
namespace {

// Destroyed buildings come back a level lower, and none above the capital.
void rebuild_captured(Base& base, const BattleReport& report) {
    for (std::size_t index = 0; index < base.buildings.size(); ++index) {
        int& level = base.buildings[index].level;
        level = std::max(1, report.destroyed[index] ? level - 1 : level);
    }
    const int capital = base.capital_level(0);
    for (Building& building : base.buildings) {
        building.level = std::min(building.level, capital);
    }
}

}  // namespace

int Season::garrison_room(const GalaxyNode& node) const {
    return rules_.nodes.garrison_per_level * level(node) - rules_.housing(node.garrison);
}

int Season::neighbors_held_by(const GalaxyNode& node, int guild) const {
    return static_cast<int>(std::ranges::count_if(node.setup.neighbors, [&](Tile neighbor) {
        return neighbor != kNoTile && nodes_[neighbor].owner == guild;
    }));
}

int Season::encircling_guild(const GalaxyNode& node) const {
    const Tile first = node.setup.neighbors.front();
    const int guild = first == kNoTile ? kNoSeat : nodes_[first].owner;
    return neighbors_held_by(node, guild) == kNodeSides ? guild : kNoSeat;
}

Defence Season::defence_of(const GalaxyNode& node) const {
    return node.is_connected()
               ? home_defence(guilds_[node.owner].members[node.connected_member].home)
               : Defence{node.base.snapshot(now()), node.garrison};
}

Bonuses Season::bonuses_against(const GalaxyNode& node, int guild, const Member& member) const {
    return attack_bonuses(rules_, member.home.ranks(),
                          node.owner != kNoSeat && node.owner == guilds_[guild].rival);
}

MaybeRefusal Season::check_target(int guild, const GalaxyNode& node) const {
    if (node.owner == guild) {
        return Refusal{"the node is the guild's own"};
    }
    if (guilds_[guild].nodes > 0 && neighbors_held_by(node, guild) == 0) {
        return Refusal{"a guild with territory may warp only next to it"};
    }
    if (guilds_[guild].nodes == 0 && node.owner != kNoSeat && encircling_guild(node) != kNoSeat) {
        return Refusal{"it is no edge node: guild {0} holds all its neighbours",
                       encircling_guild(node) + 1};
    }
    if (node.attacked_until > now()) {
        return Refusal{"the node is under attack already"}.awaiting("node");
    }
    return check_repaired(node);
}

MaybeRefusal Season::check_repaired(const GalaxyNode& node) const {
    if (!is_under_repair(node)) {
        return {};
    }
    const Seconds left = node.repaired_at - now();
    return Refusal{"the node is under repair for another {time}", left}.awaiting("node");
}

MaybeRefusal Season::check_warp_ready(const Member& member) const {
    if (member.warps == 0 && member.next_warp_at == kNever) {
        return Refusal{"the member has no warps"};
    }
    if (member.warps == 0) {
        return Refusal{"the member has no warp for another {time}", member.next_warp_at - now()}
            .awaiting("warp");
    }
    if (member.attacking_until > now()) {
        return Refusal{"the member is in an attack already"}.awaiting("warp");
    }
    return {};
}

MaybeRefusal Season::check_connection(const Member& member) const {
    if (member.home.capital_level() == 0) {
        return Refusal{"a base needs a finished capital to connect"}.awaiting("capital");
    }
    if (member.next_connection_at > now()) {
        return Refusal{"the member cannot connect for another {time}",
                       member.next_connection_at - now()}
            .awaiting("connection");
    }
    return {};
}

MaybeRefusal Season::act_on_node(const Actor& actor, const Order& order) {
    const auto node = std::ranges::find(nodes_, order.node,
                                        [](const GalaxyNode& each) { return each.setup.address; });
    if (node == nodes_.end()) {
        return Refusal{"the galaxy has no node {0},{1}", order.node.x, order.node.y};
    }
    if (order.verb == Verb::Warp) {
        return warp(actor, order, *node);
    }
    if (node->owner != actor.guild) {
        return Refusal{"the node is not the guild's"};
    }
    if (order.verb == Verb::Connect) {
        return connect(actor, *node);
    }
    if (order.verb == Verb::Repair) {
        return repair(actor.member, *node);
    }
    if (const auto refusal = check_repaired(*node)) {
        return refusal;
    }
    if (node->is_connected()) {
        return Refusal{"the node is connected, so the base of member {0} defends it",
                       node->connected_member + 1};
    }
    return order.verb == Verb::Garrison ? reinforce(actor.member, order, *node)
                                        : fortify(actor, order, *node);
}

MaybeRefusal Season::warp(const Actor& actor, const Order& order, GalaxyNode& node) {
    Member& member = actor.member;
    if (const auto refusal = check_target(actor.guild, node)) {
        return refusal;
    }
    if (const auto refusal = check_warp_ready(member)) {
        return refusal;
    }
    const Defence defence = defence_of(node);
    const std::vector<Deployment> deployments = deployments_of(order, member.home);
    if (const auto refusal = check_attack(member.home, deployments, defence.base.side)) {
        return refusal;
    }
    const BattleReport& report = battles().fight(
        defence, bonuses_against(node, actor.guild, member), deployments, order.retreat);
    --member.warps;
    refill_warps(member);
    node.attacked_until = now() + (report.ticks + kTicksPerSecond - 1) / kTicksPerSecond;
    member.attacking_until = node.attacked_until;
    member.home.remove_units(report.lost);
    count_losses(actor.guild, report.lost);
    remove_dead_guards(node, report.guards_lost);
    log_.push_back({report.won() ? LogKind::Captured : LogKind::Repelled, actor.guild, actor.number,
                    tile_of(node), node.owner, defence.base.capital_level(0),
                    rules_.housing(report.lost), rules_.housing(report.guards_lost), report.won(),
                    node.is_connected()});
    apply_battle_result(actor, node, deployments, report);
    return {};
}

void Season::remove_dead_guards(GalaxyNode& node, const Army& fallen) {
    count_losses(node.owner, fallen);
    if (node.is_connected()) {
        guilds_[node.owner].members[node.connected_member].home.remove_units(fallen);
    } else {
        node.garrison -= fallen;
    }
}

void Season::apply_battle_result(const Actor& actor, GalaxyNode& node,
                                 std::span<const Deployment> deployments,
                                 const BattleReport& report) {
    ++guilds_[actor.guild].stats[report.won() ? GuildStat::Captured : GuildStat::Failed];
    if (!report.won()) {
        if (node.owner != kNoSeat) {
            ++guilds_[node.owner].stats[GuildStat::Held];
        }
        return;
    }
    Seconds& first = guilds_[actor.guild].first_capture_at;
    first = std::min(first, now());
    const bool was_connected = node.is_connected();
    if (was_connected) {
        plunder(actor, node);
    }
    transfer(node, actor.guild);
    if (!was_connected) {
        occupy(actor, node, deployments, report);
    }
    node.repaired_at = now() + rules_.nodes.repair_seconds_per_level * level(node);
    for (const Tile neighbor : node.setup.neighbors) {
        if (neighbor != kNoTile) {
            encircle(nodes_[neighbor]);
        }
    }
    encircle(node);
}

void Season::plunder(const Actor& actor, GalaxyNode& node) {
    Member& victim = guilds_[node.owner].members[std::exchange(node.connected_member, kNobody)];
    victim.node = kNoTile;
    victim.next_connection_at = now() + rules_.nodes.connect_seconds;
    const Resources loot = percent_of(victim.home.stock(), rules_.nodes.plunder_percent);
    fail_if_refused(victim.home.pay(loot));
    actor.member.home.receive(loot, IncomeSource::Plunder);
}

// The survivors stay to repair. Those that fit, in the order of their landing, stay for good.
void Season::occupy(const Actor& actor, GalaxyNode& node, std::span<const Deployment> deployments,
                    const BattleReport& report) {
    node.base = node.base.snapshot(now());
    rebuild_captured(node.base, report);
    node.repair_crew = army_of(deployments);
    node.repair_crew -= report.lost;
    node.captor = actor.number;
    actor.member.home.remove_units(node.repair_crew);
    for (const Deployment& deployment : deployments) {
        const UnitKind unit = deployment.unit;
        const int staying = std::min({deployment.count, node.repair_crew[unit],
                                      garrison_room(node) / rules_.units[unit].housing});
        node.garrison[unit] += staying;
        node.repair_crew[unit] -= staying;
    }
}

// Whoever is left on the node is lost with it.
void Season::transfer(GalaxyNode& node, int guild) {
    count_losses(node.owner, std::exchange(node.garrison, {}));
    count_losses(node.owner, std::exchange(node.repair_crew, {}));
    node.captor = kNobody;
    if (node.owner != kNoSeat) {
        --guilds_[node.owner].nodes;
        ++guilds_[node.owner].stats[GuildStat::Ceded];
        ++guilds_[guild].stats[GuildStat::Conquered];
    }
    node.owner = guild;
    ++guilds_[guild].nodes;
}

void Season::encircle(GalaxyNode& node) {
    const int guild = encircling_guild(node);
    if (guild == kNoSeat || guild == node.owner || node.is_connected()) {
        return;
    }
    log_.push_back({LogKind::Encircled, guild, kNobody, tile_of(node), node.owner, level(node)});
    ++guilds_[guild].stats[GuildStat::Encircled];
    transfer(node, guild);
    node.repaired_at = 0;
}

MaybeRefusal Season::connect(const Actor& actor, GalaxyNode& node) {
    if (node.is_connected()) {
        return Refusal{"member {0} is connected to the node already", node.connected_member + 1};
    }
    if (const auto refusal = check_connection(actor.member)) {
        return refusal;
    }
    const Tile left = std::exchange(actor.member.node, tile_of(node));
    actor.member.next_connection_at = now() + rules_.nodes.connect_seconds;
    node.connected_member = actor.number;
    log_.push_back({LogKind::Connected, actor.guild, actor.number, tile_of(node)});
    if (left != kNoTile) {
        nodes_[left].connected_member = kNobody;
        encircle(nodes_[left]);
    }
    return {};
}

MaybeRefusal Season::reinforce(Member& member, const Order& order, GalaxyNode& node) const {
    Army units;
    units[order.unit] = order.count;
    if (rules_.housing(units) > garrison_room(node)) {
        return Refusal{"it needs {0} housing, and the garrison has room for only {1}",
                       rules_.housing(units), std::max(0, garrison_room(node))};
    }
    if (const auto refusal = member.home.check_army(units)) {
        return refusal;
    }
    member.home.remove_units(units);
    node.garrison += units;
    return {};
}

MaybeRefusal Season::fortify(const Actor& actor, const Order& order, GalaxyNode& node) {
    const NamedBuilding named = find_building(order, node.base, now());
    if (named.refusal) {
        return named.refusal;
    }
    Building& building = node.base.mutable_building(*named.building);
    if (const auto refusal = node.base.check_upgrade(building, rules_.nodes.top_level, now())) {
        return refusal;
    }
    Home& home = actor.member.home;
    if (const auto refusal = home.pay(rules_.cost(building.kind, building.level + 1))) {
        return refusal;
    }
    ++building.level;
    building.ready_at = now() + home.build_time(building.kind, building.level);
    ++guilds_[actor.guild].stats[GuildStat::Fortified];
    return {};
}

MaybeRefusal Season::repair(Member& member, GalaxyNode& node) {
    int& kits = member.home.progress().items[Loot::RepairKit];
    if (kits == 0) {
        return Refusal{"the member has no repair kit"};
    }
    if (!is_under_repair(node)) {
        return Refusal{"the node is not under repair"};
    }
    --kits;
    node.repaired_at = now();
    if (node.captor != kNobody) {
        dismiss_repair_crew(node);
    }
    return {};
}

}  // namespace tw::nodeworld
