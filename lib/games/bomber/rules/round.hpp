// Bombers on a bomb field: what a battle and a stage of the campaign have in common.
//
// Everyone acts at once. In a tick bombers move, the field runs, those on a deadly tile die, and
// the others pick up items. Then bombs are placed where their owners stood when the tick began,
// and last come kicks, punches and remotes, judged on where everyone now stands.
#pragma once

#include <span>
#include <vector>

#include "games/bomber/rules/bomber.hpp"
#include "games/bomber/rules/chronicle.hpp"

namespace tw::bomber {

struct Entrant {
    Spot start = 0;
    Kit kit;
    int team = 0;
};

class Round {
public:
    // `seed` decides the diseases.
    Round(BombField field, const RoundRules& rules, std::span<const Entrant> entrants, Seed seed,
          Chronicle chronicle = {});

    // False if nobody can have died, reached another tile or found anything.
    bool step(const Intents& intents);

    // For causes that a round does not know: a monster, a forfeit.
    void kill(int seat, std::string_view cause);
    void shield(int seat, Tick until);

    // For a copy that a bot plays on: hidden items and the diseases to come are forgotten, and
    // nobody watches.
    void keep_to_what_shows();

    // Other actors that stop bombs.
    void set_bystanders(std::span<const Spot> spots) {
        bystanders_.assign(spots.begin(), spots.end());
    }

    // The field's events of the latest step, if the field keeps any.
    std::span<const FieldEvent> field_events() const { return field_events_; }

    // Tells the chronicle of changes made through field() since the latest step.
    void pass_on_field_events();

    // Whether some bomber's speed or controls changed in the latest step.
    bool jolted() const { return jolted_at_ == field_.now(); }

    Tick now() const { return field_.now(); }
    BombField& field() { return field_; }
    const BombField& field() const { return field_; }
    const Chronicle& chronicle() const { return chronicle_; }
    std::span<const Bomber> bombers() const { return bombers_; }

    void archive(Archive& archive);

private:
    // By seat; kNowhere for none.
    using Spots = std::array<Spot, kMaxBombers>;

    bool step_all(const Intents& intents, bool changed);
    bool walk(Bomber& bomber, Direction way);
    void settle();
    void settle_death(int seat);
    bool hurts(const Flame& flame, int seat) const;
    void credit_flames(int victim);
    void collect_items();
    void give(int seat, Pickup item);
    void note(std::string_view type, int seat, const char* key = nullptr,
              std::string_view value = "", Weight weight = Weight::Routine);

    void use_hands(const Intents& intents, Spots bomb_spots);
    void place_bombs(Spots spots);
    void push_bomb(int seat, Spot bomb, Direction way, bool punch);
    void mark_obstacles();

    Intents hindered(Intents intents) const;
    void stun_the_struck();
    void run_diseases();
    void set_disease(int seat, Disease disease, Tick cured_at);
    void set_speed(Bomber& bomber);
    void trouble_until(Tick tick) { troubled_until_ = std::max(troubled_until_, tick); }

    int seats() const { return static_cast<int>(bombers_.size()); }

    RoundRules rules_;
    BombField field_;
    std::vector<Bomber> bombers_;
    Seed seed_;
    Chronicle chronicle_;
    Tick troubled_until_ = 0;  // Up to then, some bomber is sick, stunned or shielded.
    Tick jolted_at_ = -1;
    std::vector<Spot> bystanders_;
    std::vector<Spot> obstacles_;
    std::vector<FieldEvent> field_events_;
};

}  // namespace tw::bomber
