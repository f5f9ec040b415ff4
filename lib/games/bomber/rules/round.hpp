// Bombers on a bomb field: what a battle and a stage of the campaign have in common.
//
// Everyone acts at once. In a tick bombers move, the field runs, those on a deadly tile die, and
// the others pick up items. Then bombs are placed where their owners stood when the tick began,
// and last come kicks, punches and remotes, judged on where everyone now stands.
#pragma once

#include <span>
#include <vector>

#include "games/bomber/rules/bomber.hpp"
#include "games/bomber/rules/recorder.hpp"

namespace tw::bomber {

struct BomberSetup {
    Spot start = 0;
    Kit kit;
    int team = 0;
};

class Round {
public:
    // Fails unless there are 1 to kMaxBombers bombers. `seed` decides the diseases.
    Round(BombField field, const RoundRules& rules, std::span<const BomberSetup> setups, Seed seed,
          Recorder recorder = {});

    // Plays one tick. While nothing happens but walking, it may play up to `most_ticks` at once,
    // with the same result. Returns false if nobody can have died, changed tile or found an item.
    bool step(const Intents& intents, Tick most_ticks = 1);

    // Kills a bomber for a cause outside the round, such as a monster or a forfeit.
    // `by` has a bit for each seat whose flame did it.
    void kill(int seat, std::string_view cause, unsigned by = 0);
    void shield(int seat, Tick until);  // Protects it from flames and monsters until then.

    // Prepares a copy for a bot to play on, without hidden items, future diseases or watchers.
    void forget_hidden_state();

    // Makes a copy of a round report to nobody.
    void drop_watchers() { recorder_.watchers = {}; }

    // Replaces the field and the bombers with as many others.
    void resume(BombField field, std::vector<Bomber> bombers);

    // Says where other actors stand, so that they stop moving bombs too.
    void set_other_actors(std::span<const Spot> spots) {
        other_actors_.assign(spots.begin(), spots.end());
    }

    // The field's events of the latest step, if the field keeps any.
    std::span<const FieldEvent> field_events() const { return field_events_; }

    // Records the events of changes that were made through field() since the latest step.
    void flush_field_events();

    // Whether some bomber's speed or controls changed in the latest step.
    bool controls_changed() const { return controls_changed_at_ == field_.now(); }

    bool has_just_lost_a_bomber() const { return latest_death_ == field_.now(); }

    void check_seat(int seat) const;  // Fails unless that seat has a bomber.
    Tick now() const { return field_.now(); }
    BombField& field() { return field_; }
    const BombField& field() const { return field_; }
    const Recorder& recorder() const { return recorder_; }
    std::span<const Bomber> bombers() const { return bombers_; }

    void archive(Archive& archive);

private:
    // Where each seat places a bomb, or kNowhere.
    using Spots = std::array<Spot, kMaxBombers>;

    bool play_tick(const Intents& intents, bool changed);
    Tick quiet_ticks(const Intents& intents, Tick most_ticks) const;
    bool walk_quietly(const Intents& intents, Tick ticks, bool& changed);
    void resolve_contacts();
    void resolve_hazard(int seat);
    bool hurts(const Flame& flame, int seat) const;
    void kill_by_flames(int victim);
    void collect_items();
    void give_item(int seat, Pickup item);
    void log_event(std::string_view type, int seat, const char* key = nullptr,
                   std::string_view value = "", Weight weight = Weight::Routine);

    void apply_bomb_inputs(const Intents& intents, Spots bomb_spots);
    void place_bombs(Spots spots);
    void push_bomb(int seat, Spot bomb, Direction way, bool punch);
    void mark_obstacles();

    Intents impaired(Intents intents) const;
    void stun_struck_bombers();
    void update_diseases();
    void set_disease(int seat, Disease disease, Tick cured_at);
    void set_speed(Bomber& bomber);
    void extend_effects(Tick tick) { effects_until_ = std::max(effects_until_, tick); }

    int seats() const { return static_cast<int>(bombers_.size()); }

    RoundRules rules_;
    BombField field_;
    std::vector<Bomber> bombers_;
    Seed seed_;
    Recorder recorder_;
    Tick effects_until_ = 0;  // Until then, some bomber is sick, stunned or shielded.
    Tick controls_changed_at_ = -1;
    Tick latest_death_ = -1;
    std::vector<Spot> other_actors_;
    std::vector<Spot> obstacles_;
    std::vector<FieldEvent> field_events_;
};

}  // namespace tw::bomber
