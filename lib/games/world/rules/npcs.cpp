#include "games/world/rules/npcs.hpp"

#include <algorithm>

#include "games/world/rules/inventory.hpp"
#include "games/world/rules/item_rules.hpp"

namespace tw::world {
namespace {

// A weapon reaches so many cells more than its range.
constexpr int kWeaponSlack = 2;

// Updates one NPC within one tick.
class NpcUpdate {
public:
    NpcUpdate(WorldState& state, int area, int index)
        : state_(state),
          area_(area),
          area_state_(state.areas[area]),
          spec_(state.spec->areas[area].npcs[index]),
          npc_(area_state_.npcs[index]),
          rules_(state.rules().npc) {}

    void run() {
        npc_.cooldown = std::max(npc_.cooldown - 1, 0);
        if (npc_.mode == NpcMode::Dead ||
            (npc_.mode == NpcMode::Idle && spec_.kind != EntityKind::Hostile)) {
            return;
        }
        find_target();
        if (npc_.mode == NpcMode::Chase) {
            chase();
        } else if (npc_.mode == NpcMode::Attack) {
            set_mode(is_within(rules_.reach) ? NpcMode::Attack : NpcMode::Chase);
        } else {
            watch_for_players();
        }
        if (npc_.mode == NpcMode::Attack && npc_.cooldown == 0 && target_ != nullptr) {
            strike(*target_);
        }
    }

    void set_mode(NpcMode mode) {
        if (std::exchange(npc_.mode, mode) != mode) {
            state_.log("npc", kNoSeat, "id", spec_.id, "state", name_of(kNpcModes, mode));
        }
    }

    void take_hit(PlayerState& player, const ItemProperties& weapon) {
        npc_.hp = std::max(npc_.hp - weapon.damage, 0);
        state_.log("hit", player.seat, "npc", spec_.id, "damage", weapon.damage, "hp", npc_.hp);
        state_.log_sound(player, Sound::Sword);
        state_.add_burst(player, npc_.at, weapon.element);
        if (npc_.hp == 0) {
            die(player);
        } else if (npc_.mode == NpcMode::Idle || npc_.mode == NpcMode::Patrol) {
            set_mode(NpcMode::Chase);
        }
    }

private:
    // The distance is measured once, before it moves.
    void find_target() {
        for (const int seat : state_.order) {
            PlayerState& player = state_.players[seat];
            const std::int64_t gap = squared_distance(npc_.at, player.at);
            if (player.area == area_ && player.at.floor == npc_.at.floor && player.is_active() &&
                gap < squared_gap_) {
                target_ = &player;
                squared_gap_ = gap;
            }
        }
    }

    bool is_within(Fixed range) const { return squared_gap_ < squared(range); }

    void walk(Fixed x, Fixed y) {
        npc_.at = area_state_.cell_map.slide(npc_.at, x, y, &CellMap::fits_npc);
    }

    void watch_for_players() {
        if (npc_.mode == NpcMode::Patrol) {
            patrol();
        }
        if (spec_.kind == EntityKind::Hostile && is_within(rules_.sight)) {
            set_mode(NpcMode::Chase);
        }
    }

    void patrol() {
        npc_.rest_ticks = std::min(npc_.rest_ticks + 1, rules_.patrol_rest_ticks);
        if (npc_.rest_ticks < rules_.patrol_rest_ticks) {
            return;
        }
        const Fixed way =
            spec_.home.x + (npc_.heads_left ? -1 : 1) * rules_.patrol_reach - npc_.at.x;
        if (std::abs(way) <= kCell) {
            npc_.rest_ticks = 0;
            npc_.heads_left = !npc_.heads_left;
        } else {
            walk(std::clamp(way, -rules_.patrol_speed, rules_.patrol_speed), 0);
        }
    }

    void chase() {
        if (target_ == nullptr || squared_gap_ > squared(rules_.give_up)) {
            set_mode(NpcMode::Patrol);
        } else if (is_within(rules_.reach)) {
            set_mode(NpcMode::Attack);
        } else if (squared_gap_ > 0) {
            // A square root is rounded exactly, so all machines agree on it.
            const auto gap =
                static_cast<std::int64_t>(std::sqrt(static_cast<double>(squared_gap_)));
            const auto share = [&](std::int64_t way) {
                return static_cast<Fixed>(way * rules_.chase_speed / gap);
            };
            walk(share(target_->at.x - npc_.at.x), share(target_->at.y - npc_.at.y));
        }
    }

    void strike(PlayerState& player) {
        npc_.cooldown = rules_.attack_ticks;
        state_.log("struck", player.seat, "npc", spec_.id, "damage", spec_.damage);
        state_.log_sound(player, Sound::Hit);
        state_.add_burst(player, player.at, Particle::Sparks);
        change_hp(state_, player, -spec_.damage);
    }

    void die(PlayerState& player) {
        const LootTable& loot = state_.rules().loot_tables[static_cast<int>(spec_.kind)];
        const int gold = state_.random.between(loot.least_gold, loot.most_gold);
        player.gold = std::min(player.gold + gold, kMaxGold);
        ++player.stats.kills;
        set_mode(NpcMode::Dead);
        state_.log_sound(player, Sound::Explosion);
        state_.add_burst(player, npc_.at, Particle::Shatter);
        state_.log<Weight::KeyMoment>("killed", player.seat, "npc", spec_.id, "gold", gold);
        state_.show_message(player,
                            gold > 0 ? fmt::format("Defeated! {} gold", gold) : "Defeated!");
        for (const LootDrop& drop : loot.drops) {
            if (state_.random.chance(drop.thousandths)) {
                const int item = state_.spec->item_with_id(drop.item);
                state_.log("loot", player.seat, "item", drop.item);
                add_ground_item(state_, area_, npc_.at, item,
                                state_.item(item).properties.durability);
                return;
            }
        }
    }

    WorldState& state_;
    int area_;
    AreaState& area_state_;
    const NpcSpec& spec_;
    NpcState& npc_;
    const NpcRules& rules_;
    PlayerState* target_ = nullptr;
    std::int64_t squared_gap_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

void run_npcs(WorldState& state, int area) {
    for (int index = 0; index < std::ssize(state.areas[area].npcs); ++index) {
        NpcUpdate(state, area, index).run();
    }
}

int nearest_npc(const AreaState& area_state, const Position& at, Fixed range) {
    return nearest_index(area_state.npcs, at, range,
                         [](const NpcState& npc) { return npc.mode != NpcMode::Dead; });
}

int npc_hit_by(const WorldState& state, const PlayerState& player, const Swing& swing) {
    return nearest_npc(state.area_state(player), swing.at,
                       (state.item(swing.item).properties.range + kWeaponSlack) * kCell);
}

void resolve_swing(WorldState& state, PlayerState& player) {
    const Swing swing = std::exchange(player.swing, {});
    const int victim = swing.item == kNotFound ? kNotFound : npc_hit_by(state, player, swing);
    if (victim != kNotFound) {
        NpcUpdate(state, player.area, victim).take_hit(player, state.item(swing.item).properties);
    }
}

}  // namespace tw::world
