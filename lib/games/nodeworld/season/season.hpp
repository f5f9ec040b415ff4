// A season of guild war: the galaxy, the guilds and their members' homes. It knows the rules and
// nothing of who plays. In each step guilds give orders, and then the clock moves on.
#pragma once

#include <span>
#include <vector>

#include "games/nodeworld/player/home_orders.hpp"
#include "games/nodeworld/season/galaxy.hpp"

namespace tw::nodeworld {

struct GalaxyNode {
    NodeSetup setup;
    int owner = kNoSeat;
    Base base;
    Army garrison;
    int connected_member = kNobody;  // The owner's member whose base defends it.
    Seconds attacked_until = 0;
    Seconds repaired_at = 0;

    // The attackers that go home when the repairs are done, and whose they are.
    Army repair_crew;
    int captor = kNobody;

    bool is_connected() const { return connected_member != kNobody; }
};

struct Member {
    Home home;
    Role role = Role::Member;
    int weight = 1;
    int warps = 0;
    Seconds next_warp_at = kNever;
    Seconds attacking_until = 0;
    Tile node = kNoTile;  // The node that it is connected to.
    Seconds next_connection_at = 0;
};

enum class GuildStat : std::uint8_t {
    Points,
    Captured,
    Conquered,
    Encircled,
    Ceded,
    Failed,
    Held,
    Quests,
    Fortified,
    Lost,
};

inline constexpr auto kGuildStats =
    enum_names(GuildStat::Points, GuildStat::Lost,
               {"points", "captured", "conquered", "encircled", "ceded", "failed", "held", "quests",
                "fortified", "lost"});

struct Guild {
    std::vector<Member> members;
    int nodes = 0;
    int rival = kNoSeat;
    Seconds next_rival_at = 0;
    Seconds first_capture_at = kNever;
    Resources undivided;  // What the last split left over.
    EnumMap<kGuildStats, Amount> stats;
};

enum class LogKind : std::uint8_t { Captured, Repelled, Encircled, Connected, Rival, Quest };

inline constexpr auto kLogKinds =
    enum_names(LogKind::Captured, LogKind::Quest,
               {"captured", "repelled", "encircled", "connected", "rival", "quest"});

// An entry of the guilds' logs.
struct LogEntry {
    LogKind kind = LogKind::Captured;
    int guild = 0;
    int member = kNobody;
    Tile node = kNoTile;
    int opponent = kNoSeat;
    int level = 0;   // The level of the capital that was attacked.
    int lost = 0;    // The attacker's losses, in housing.
    int killed = 0;  // The defender's losses, in housing.
    bool won = false;
    bool at_home = false;  // A connected base defended.
};

class Season {
public:
    // `rules` must outlive the season.
    Season(const SeasonRules& rules, std::span<const NodeSetup> setups, int guilds, Seed seed);

    const SeasonRules& rules() const { return rules_; }
    int step() const { return step_; }
    Seconds now() const { return step_ * rules_.step_seconds; }
    const std::vector<GalaxyNode>& nodes() const { return nodes_; }
    const std::vector<Guild>& guilds() const { return guilds_; }
    BattleCache& battles() { return quest_context_.battles; }

    // Returns the log's entries since the last call.
    std::vector<LogEntry> take_log() { return std::exchange(log_, {}); }

    int level(const GalaxyNode& node) const { return node.base.capital_level(now()); }
    bool is_under_repair(const GalaxyNode& node) const { return node.repaired_at > now(); }
    Resources hourly_yield(const GalaxyNode& node) const;
    // How much more housing of units the node's garrison can take.
    int garrison_room(const GalaxyNode& node) const;
    int max_warps(const Member& member) const;
    int neighbors_held_by(const GalaxyNode& node, int guild) const;

    // The guild that holds all six neighbours, or kNoSeat for an edge node.
    int encircling_guild(const GalaxyNode& node) const;

    // What an attacker would meet there, and with what bonuses.
    Defence defence_of(const GalaxyNode& node) const;
    Bonuses bonuses_against(const GalaxyNode& node, int guild, const Member& member) const;

    // These say whether a guild may attack a node, and whether a member may warp or connect, now.
    MaybeRefusal check_target(int guild, const GalaxyNode& node) const;
    MaybeRefusal check_warp_ready(const Member& member) const;
    MaybeRefusal check_connection(const Member& member) const;

    // Carries out a member's order at once, fighting any battle that it begins.
    MaybeRefusal carry_out(int guild, const Order& order);

    // Moves the clock on by a step: finishes what is due, and on the hour pays and scores.
    void advance();

    void archive(Archive& archive);

private:
    // The member who gives an order, with its guild and its number there.
    struct Actor {
        int guild;
        int number;
        Member& member;
    };

    MaybeRefusal check_repaired(const GalaxyNode& node) const;
    MaybeRefusal act_at_home(const Actor& actor, const Order& order);
    MaybeRefusal act_on_node(const Actor& actor, const Order& order);
    MaybeRefusal recharge(Member& member) const;
    MaybeRefusal name_rival(const Actor& actor, int rival);
    MaybeRefusal change_member(const Actor& actor, const Order& order);

    MaybeRefusal warp(const Actor& actor, const Order& order, GalaxyNode& node);
    void remove_dead_guards(GalaxyNode& node, const Army& fallen);
    void apply_battle_result(const Actor& actor, GalaxyNode& node,
                             std::span<const Deployment> deployments, const BattleReport& report);
    void plunder(const Actor& actor, GalaxyNode& node);
    void occupy(const Actor& actor, GalaxyNode& node, std::span<const Deployment> deployments,
                const BattleReport& report);
    void transfer(GalaxyNode& node, int guild);
    void encircle(GalaxyNode& node);

    MaybeRefusal connect(const Actor& actor, GalaxyNode& node);
    MaybeRefusal reinforce(Member& member, const Order& order, GalaxyNode& node) const;
    MaybeRefusal fortify(const Actor& actor, const Order& order, GalaxyNode& node);
    MaybeRefusal repair(Member& member, GalaxyNode& node);

    void refill_warps(Member& member) const;
    void dismiss_repair_crew(GalaxyNode& node);
    void pay_and_score();
    void count_losses(int guild, const Army& units);
    Tile tile_of(const GalaxyNode& node) const { return static_cast<Tile>(&node - nodes_.data()); }

    void archive_node(Archive& archive, GalaxyNode& node);
    void archive_guild(Archive& archive, Guild& guild);
    void recount_from_nodes(const Archive& archive);

    const SeasonRules& rules_;
    int step_ = 0;
    std::vector<GalaxyNode> nodes_;
    std::vector<Guild> guilds_;
    QuestContext quest_context_;
    std::vector<LogEntry> log_;
};

}  // namespace tw::nodeworld
