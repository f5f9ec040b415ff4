// What plays a guild from inside the program: a built-in bot or a script. It sees the season as an
// outside program does, and gives the same orders.
#pragma once

#include <memory>

#include "games/nodeworld/season/season.hpp"
#include "sim/bot.hpp"

namespace tw::nodeworld {

// One guild's turn in one step.
class GuildTurn {
public:
    // The orders that are carried out are added to `record`, unless that is null.
    GuildTurn(Season& season, int guild, Json* record)
        : season_(season), guild_(guild), record_(record) {}

    const Season& season() const { return season_; }
    const SeasonRules& rules() const { return season_.rules(); }
    int seat() const { return guild_; }
    const Guild& guild() const { return season_.guilds()[guild_]; }

    // For trials, which change nothing.
    Battlefield& battlefield() const { return season_.battlefield(); }

    Verdict give(const Order& order) const {
        const Verdict refusal = season_.carry_out(guild_, order);
        if (!refusal && record_ != nullptr) {
            record_->push(order_json(order));
        }
        return refusal;
    }

private:
    Season& season_;
    int guild_;
    Json* record_;
};

class GuildPlayer {
public:
    virtual ~GuildPlayer() = default;

    virtual void play(const GuildTurn& turn) = 0;
    virtual void archive(Archive& archive) = 0;
};

// Null for a seat that gives no orders of its own accord.
std::unique_ptr<GuildPlayer> make_guild_player(const Bot& bot, Random random);

void check_guild_bot(const Bot& bot);

}  // namespace tw::nodeworld
