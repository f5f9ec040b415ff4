// What plays a guild from inside the program: a built-in bot or a script. It sees the season as an
// outside program does, and gives the same orders.
#pragma once

#include <memory>

#include "games/nodeworld/season/season.hpp"
#include "sim/bot.hpp"

namespace tw::nodeworld {

// What a bot may see and do in one step: read the season, and give orders for its guild.
class GuildTurn {
public:
    // The orders that are carried out are added to `record`, unless that is null.
    GuildTurn(Season& season, int guild, Json* record)
        : season_(season), guild_(guild), record_(record) {}

    const Season& season() const { return season_; }
    const SeasonRules& rules() const { return season_.rules(); }
    int seat() const { return guild_; }
    const Guild& guild() const { return season_.guilds()[guild_]; }

    // A bot may fight trial battles here, which change nothing.
    BattleCache& battles() const { return season_.battles(); }

    MaybeRefusal give(const Order& order) const {
        const MaybeRefusal refusal = season_.carry_out(guild_, order);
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

class GuildBot {
public:
    virtual ~GuildBot() = default;

    virtual void play(const GuildTurn& turn) = 0;
    virtual void archive(Archive& archive) = 0;
};

// Returns null for an outside program and for the bot `idle`. Fails on a bad setting.
std::unique_ptr<GuildBot> make_guild_bot(const Bot& bot, Random random);

}  // namespace tw::nodeworld
