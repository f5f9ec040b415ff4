// A season of guild war: the galaxy, the guilds and their members' homes. It knows the rules and
// nothing of who plays. In each step guilds give orders, and then the clock moves on.
#pragma once

#include <span>
#include <vector>

#include "games/nodeworld/player/home_orders.hpp"
#include "games/nodeworld/season/galaxy.hpp"

namespace tw::nodeworld {

struct GalaxyNode {
    Site site;  // As the season began.
    int owner = kNoSeat;
    Base fort;
    Army garrison;
    int link = kNobody;  // The owner's member whose base defends it.
    Seconds attacked_until = 0;
    Seconds repaired_at = 0;

    // The attackers that go home when the repairs are done, and whose they are.
    Army labourers;
    int captor = kNobody;
};

struct Member {
    Homestead home;
    Role role = Role::Member;
    int weight = 1;
    int warps = 0;
    Seconds next_warp_at = kNever;
    Seconds attacking_until = 0;
    Tile node = kNoTile;  // The one that it is connected to.
    Seconds next_connection_at = 0;
};

enum class Tally : std::uint8_t {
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

inline constexpr NameTable<Tally, 10> kTallies = {{{"points", Tally::Points},
                                                   {"captured", Tally::Captured},
                                                   {"conquered", Tally::Conquered},
                                                   {"encircled", Tally::Encircled},
                                                   {"ceded", Tally::Ceded},
                                                   {"failed", Tally::Failed},
                                                   {"held", Tally::Held},
                                                   {"quests", Tally::Quests},
                                                   {"fortified", Tally::Fortified},
                                                   {"lost", Tally::Lost}}};

struct Guild {
    std::vector<Member> members;
    int nodes = 0;
    int rival = kNoSeat;
    Seconds next_rival_at = 0;
    Seconds first_capture_at = kNever;
    Resources undivided;  // What the last split left over.
    Per<kTallies, Amount> tallies;
};

enum class Deed : std::uint8_t { Captured, Repelled, Encircled, Connected, Rival, Quest };

inline constexpr NameTable<Deed, 6> kDeeds = {{{"captured", Deed::Captured},
                                               {"repelled", Deed::Repelled},
                                               {"encircled", Deed::Encircled},
                                               {"connected", Deed::Connected},
                                               {"rival", Deed::Rival},
                                               {"quest", Deed::Quest}}};

// An entry of the guilds' logs.
struct News {
    Deed deed = Deed::Captured;
    int guild = 0;
    int member = kNobody;
    Tile node = kNoTile;
    int opponent = kNoSeat;
    int level = 0;   // Of the capital that was attacked.
    int lost = 0;    // In housing, by the attacker,
    int killed = 0;  // and by the defender.
    bool won = false;
    bool at_home = false;  // A connected base defended.
};

class Season {
public:
    // `rules` must outlive the season.
    Season(const SeasonRules& rules, std::span<const Site> sites, int guilds, Seed seed);

    const SeasonRules& rules() const { return rules_; }
    int step() const { return step_; }
    Seconds now() const { return step_ * rules_.step_seconds; }
    const std::vector<GalaxyNode>& nodes() const { return nodes_; }
    const std::vector<Guild>& guilds() const { return guilds_; }
    Battlefield& battlefield() { return adventures_.battlefield; }

    // What has happened since the last call.
    std::vector<News> take_news() { return std::exchange(news_, {}); }

    int level(const GalaxyNode& node) const { return node.fort.capital_level(now()); }
    bool is_under_repair(const GalaxyNode& node) const { return node.repaired_at > now(); }
    Resources hourly_yield(const GalaxyNode& node) const;
    int garrison_room(const GalaxyNode& node) const;
    int most_warps(const Member& member) const;
    int neighbors_held_by(const GalaxyNode& node, int guild) const;

    // The guild that holds all six neighbours, or kNoSeat for an edge node.
    int surrounder(const GalaxyNode& node) const;

    // What an attacker would meet there, and with what bonuses.
    Defence defence_of(const GalaxyNode& node) const;
    Bonuses bonuses_against(const GalaxyNode& node, int guild, const Member& member) const;

    Verdict check_target(int guild, const GalaxyNode& node) const;
    Verdict check_warp_ready(const Member& member) const;
    Verdict check_connection(const Member& member) const;

    Verdict carry_out(int guild, const Order& order);

    // Moves the clock on by a step: finishes what is due, and on the hour pays and scores.
    void advance();

    void archive(Archive& archive);

private:
    // Who gives an order.
    struct Actor {
        int guild;
        int number;
        Member& member;
    };

    Verdict act_at_home(const Actor& actor, const Order& order);
    Verdict act_on_node(const Actor& actor, const Order& order);
    Verdict recharge(Member& member) const;
    Verdict name_rival(const Actor& actor, int rival);
    Verdict manage(const Actor& actor, const Order& order);

    Verdict warp(const Actor& actor, const Order& order, GalaxyNode& node);
    void bury_guards(GalaxyNode& node, const Army& fallen);
    void settle(const Actor& actor, GalaxyNode& node, std::span<const Deployment> deployments,
                const BattleReport& report);
    void plunder(const Actor& actor, GalaxyNode& node);
    void occupy(const Actor& actor, GalaxyNode& node, std::span<const Deployment> deployments,
                const BattleReport& report);
    void transfer(GalaxyNode& node, int guild);
    void encircle(GalaxyNode& node);

    Verdict connect(const Actor& actor, GalaxyNode& node);
    Verdict reinforce(Member& member, const Order& order, GalaxyNode& node) const;
    Verdict fortify(const Actor& actor, const Order& order, GalaxyNode& node);
    Verdict repair(Member& member, GalaxyNode& node);

    void refill_warps(Member& member) const;
    void dismiss_labourers(GalaxyNode& node);
    void pay_and_score();
    void count_losses(int guild, const Army& units);
    Tile tile_of(const GalaxyNode& node) const { return static_cast<Tile>(&node - nodes_.data()); }

    void archive_node(Archive& archive, GalaxyNode& node);
    void archive_guild(Archive& archive, Guild& guild);
    void count_holdings(const Archive& archive);

    const SeasonRules& rules_;
    int step_ = 0;
    std::vector<GalaxyNode> nodes_;
    std::vector<Guild> guilds_;
    Adventures adventures_;
    std::vector<News> news_;
};

}  // namespace tw::nodeworld
