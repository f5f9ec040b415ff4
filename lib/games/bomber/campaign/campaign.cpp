#include "games/bomber/campaign/campaign.hpp"

#include <algorithm>

#include "games/bomber/maps/randomizer.hpp"

namespace tw::bomber {
namespace {

// Bombs, reach and speed outlast a death; abilities do not.
Kit after_death(const Kit& kit, const Kit& starting_kit) {
    Kit kept = starting_kit;
    static_cast<KitLevels&>(kept) = kit;
    return kept;
}

Kit first_kit(const CampaignRules& rules) {
    Kit kit = rules.round.starting_kit;
    for (int stage = 0; rules.earned_kit && stage < rules.first_stage; ++stage) {
        kit.improve(rules.stages[stage].item, rules.round.upgrades);
    }
    return after_death(kit, rules.round.starting_kit);
}

// Checks every stage's map in advance, so that none fails once play is under way.
void check_stages(const Arena& map, const CampaignRules& rules) {
    for (int stage = rules.first_stage; stage <= rules.last_stage; ++stage) {
        const StagePlan& plan = rules.stages[stage];
        if (plan.map && (plan.map->width != map.width || plan.map->height != map.height)) {
            fail(
                "the map of stage {} is {} by {}, but the campaign's is {} by {}; give a map of "
                "that size",
                stage + 1, plan.map->width, plan.map->height, map.width, map.height);
        }
        if (plan.map && plan.map->starts.empty()) {
            fail("the map of stage {} has no start; put a 1 on the floor", stage + 1);
        }
    }
}

}  // namespace

Campaign::Campaign(Arena map, CampaignRules rules, int bomber_count, Seed seed, Watchers watchers)
    : map_(std::move(map)),
      rules_(std::make_shared<CampaignRules>(std::move(rules))),
      seed_(seed),
      watchers_(watchers),
      players_(bomber_count, {first_kit(*rules_)}),
      stage_number_(rules_->first_stage),
      lives_(rules_->lives),
      stage_(new_stage()) {
    check_stages(map_, *rules_);
}

void Campaign::drop_watchers() {
    watchers_ = {};
    stage_.drop_watchers();
}

Stage Campaign::new_stage() const {
    const StagePlan& plan = rules_->stages[stage_number_];
    const Arena& map = plan.map ? *plan.map : map_;
    Random random = random_for(seed_, attempt_, kLayoutStream);
    const std::vector<Kit> kits = map_to_vector(players_, &Player::kit);
    return at_place(fmt::format("stage {}", stage_number_ + 1), [&] {
        return Stage({*rules_, plan, in_bonus_,
                      in_bonus_ ? bonus_layout(map) : lay_out(map, plan, random), kits,
                      random_for(seed_, attempt_, kMonsterStream),
                      Recorder{watchers_, earlier_ticks_}});
    });
}

bool Campaign::step(const Intents& intents, Tick /*most_ticks*/) {
    stage_.step(intents);
    return finished() && finish_stage();
}

bool Campaign::withdraw(int seat) {
    round().check_seat(seat);
    players_[seat].withdrawn = true;
    if (finished()) {
        return false;
    }
    stage_.withdraw(seat);
    return finished() && finish_stage();
}

Campaign::Player Campaign::player(int seat) const {
    round().check_seat(seat);
    const Bomber& bomber = round().bombers()[seat];
    Player player = players_[seat];
    player.kit = bomber.alive() ? bomber.kit : after_death(bomber.kit, rules_->round.starting_kit);
    player.kit.lives = 0;
    player.earnings.score +=
        stage_.earnings(seat).score + std::int64_t{bomber.record.items} * rules_->item_score;
    player.earnings.monsters += stage_.earnings(seat).monsters;
    player.record.add(bomber.record);
    player.deaths += bomber.alive() || player.withdrawn ? 0 : 1;
    return player;
}

// Updates the lives after a stage. Returns false if the campaign is over.
bool Campaign::update_lives() {
    const bool cleared = stage_.end() == StageEnd::Cleared;
    lives_ += sum_of(round().bombers(), [](const Bomber& bomber) { return bomber.kit.lives; });
    lives_ = std::min(lives_ + (in_bonus_ ? 0 : cleared ? 1 : -1), kMaxLives);
    const char* type = in_bonus_ ? "bonus-over" : cleared ? "stage-clear" : "stage-lost";
    round().recorder().log_event(round().now(), type, kNoSeat,
                                 Json::object({{"stage", stage_number_ + 1}, {"lives", lives_}}),
                                 Weight::KeyMoment);
    return lives_ > 0 && !(cleared && stage_number_ == rules_->last_stage) &&
           !std::ranges::all_of(players_, &Player::withdrawn);
}

bool Campaign::finish_stage() {
    if (!update_lives()) {
        return false;
    }
    for (int seat = 0; seat < std::ssize(players_); ++seat) {
        players_[seat] = player(seat);
    }
    if (stage_.end() == StageEnd::Cleared) {
        in_bonus_ = !in_bonus_ && rules_->stages[stage_number_].bonus;
        stage_number_ += in_bonus_ ? 0 : 1;
    }
    earlier_ticks_ = ticks();
    ++attempt_;
    stage_ = new_stage();
    for (int seat = 0; seat < std::ssize(players_); ++seat) {
        if (players_[seat].withdrawn) {
            stage_.withdraw(seat);
        }
    }
    return true;
}

void Campaign::archive(Archive& archive) {
    archive.number("stage", stage_number_, {rules_->first_stage, rules_->last_stage});
    archive.flag("in_bonus", in_bonus_);
    archive.require(!in_bonus_ || stage_number_ < rules_->last_stage,
                    "no bonus follows the last stage");
    archive.number("attempt", attempt_, {0, kNever / 2});
    archive.number("lives", lives_, {0, kMaxLives});
    archive.number("earlier_ticks", earlier_ticks_, {0, kMaxSafeInteger / 2});
    archive.each("players", players_, [&](Player& player) {
        archive.group("kit", [&] { player.kit.archive(archive); });
        archive.group("record", [&] { player.record.archive(archive); });
        player.earnings.archive(archive);
        archive.number("deaths", player.deaths, {0, kNever / 2});
        archive.flag("withdrawn", player.withdrawn);
    });
    if (archive.loading()) {
        stage_ = new_stage();
    }
    archive.group("play", [&] { stage_.archive(archive); });
}

}  // namespace tw::bomber
