#include "games/bomber/bots/seat_controllers.hpp"

#include <bit>

#include "core/ranges.hpp"
#include "games/bomber/bots/battle_bot.hpp"
#include "games/bomber/bots/campaign_bot.hpp"
#include "games/bomber/bots/search_bot.hpp"
#include "games/bomber/bots/simple_bots.hpp"
#include "games/bomber/maps/randomizer.hpp"

namespace tw::bomber {

namespace {

// Reads an action as Match::act takes it. If it names no direction, `held` stays.
Intent read_intent(JsonView action, Direction held) {
    action.allow_only({"move", "bomb", "action"});
    Intent intent{held};
    read_optional(action, "move", intent.move, kMoves, "move");
    read_optional(action, "bomb", intent.bomb);
    read_optional(action, "action", intent.action);
    return intent;
}

}  // namespace

Json intent_json(Intent intent, std::optional<Direction> held) {
    Json json = Json::object();
    if (intent.move != held) {
        json.set("move", name_of(kMoves, intent.move));
    }
    write_optional(json, "bomb", intent.bomb);
    return write_optional(json, "action", intent.action);
}

SeatControllers::SeatControllers(const MatchSetup& match, const RoundContext& context)
    : seed_(match.seed), danger_(context.round.field()) {
    bots_ = std::make_shared<std::vector<SeatBot>>(map_to_vector(match.seats, [](const Bot* bot) {
        const JsonView settings = bot->settings.view();
        return SeatBot{bot->kind, bot->name == "random",
                       bot->has_settings() ? std::optional(read_profile(settings)) : std::nullopt,
                       read_decisions(bot->script)};
    }));
    start(context);
}

SeatControllers::SeatControllers(const SeatControllers& other, const RoundContext& context)
    : seed_(other.seed_),
      bots_(other.bots_),
      round_(&context.round),
      stage_(context.stage),
      goals_(other.goals_),
      danger_(other.danger_),
      intents_(other.intents_),
      given_at_(other.given_at_),
      held_until_(other.held_until_),
      next_decision_(other.next_decision_) {
    std::ranges::transform(other.controllers_, controllers_.begin(), [&](const auto& controller) {
        return controller ? controller->clone(context.round) : nullptr;
    });
}

void SeatControllers::start(const RoundContext& context) {
    round_ = &context.round;
    stage_ = context.stage;
    goals_.assign(context.goals.begin(), context.goals.end());
    danger_.forecast(round_->field());
    intents_ = {};
    next_decision_ = 0;
    given_at_.fill(-1);
    held_until_.fill(0);
    for (int seat = 0; seat < std::ssize(*bots_); ++seat) {
        controllers_[seat] = new_controller(seat, context.number);
    }
}

std::unique_ptr<Controller> SeatControllers::new_controller(int seat, int round_number) const {
    const SeatBot& bot = (*bots_)[seat];
    const Random random = random_for(seed_, round_number, kFirstBotStream + seat);
    if (bot.kind == BotKind::Outside) {
        return nullptr;
    }
    if (!bot.profile) {
        return bot.is_random ? make_random_bot(random) : make_script_bot(bot.script);
    }
    if (stage_ != nullptr) {
        return std::make_unique<CampaignBot>(round_->field(), seat, *bot.profile, random);
    }
    if (bot.profile->rehearsals > 0) {
        return std::make_unique<SearchBot>(*round_, seat, *bot.profile, random);
    }
    return std::make_unique<BattleBot>(round_->field(), seat, *bot.profile, random);
}

void SeatControllers::act(int seat, JsonView action) {
    act(seat, read_intent(action, intents_[seat].move));
}

void SeatControllers::act(int seat, Intent intent) {
    const Tick now = round_->now();
    if (std::exchange(given_at_[seat], now) == now) {
        intent.bomb |= intents_[seat].bomb;
        intent.action |= intents_[seat].action;
    }
    intents_[seat] = intent;
    next_decision_ = now;
}

// Which seat is due is hard to predict, so the loops over all seats have no branches.
void SeatControllers::poll() {
    const Tick now = round_->now();
    for (int seat = 0; round_->controls_changed() && seat < kMaxBombers; ++seat) {
        if (controllers_[seat] && controllers_[seat]->reacts_to_controls()) {
            held_until_[seat] = now;
        }
    }
    unsigned due = 0;
    for (int seat = 0; seat < kMaxBombers; ++seat) {
        intents_[seat].bomb &= given_at_[seat] == now;
        intents_[seat].action &= given_at_[seat] == now;
        due |= unsigned{held_until_[seat] <= now} << seat;
    }
    for (; due != 0; due &= due - 1) {
        decide(std::countr_zero(due));
    }
    bool any_button = false;
    for (const Intent& intent : intents_) {
        any_button |= intent.bomb | intent.action;
    }
    next_decision_ = std::min(any_button ? now + 1 : kNever, std::ranges::min(held_until_));
}

void SeatControllers::decide(int seat) {
    if (!controllers_[seat] || !round_->bombers()[seat].alive()) {
        held_until_[seat] = kNever;
        return;
    }
    const Tick now = round_->now();
    if ((*bots_)[seat].profile) {
        danger_.update(round_->field());
    }
    const Decision decision =
        controllers_[seat]->decide({round_->field(), round_->bombers(), danger_, goals_, stage_});
    const Recorder& recorder = round_->recorder();
    if (std::vector<SeatInput>* log = recorder.watchers.inputs;
        log && decision.intent != intents_[seat]) {
        log->push_back(
            {recorder.start + now, seat, intent_json(decision.intent, intents_[seat].move)});
    }
    intents_[seat] = decision.intent;
    held_until_[seat] = now + decision.ticks;
}

void SeatControllers::archive(Archive& archive) {
    std::span intents(intents_.data(), bots_->size());
    archive.each("seats", intents, [&](Intent& intent) {
        const auto index = &intent - intents_.data();
        archive.number("move", intent.move, kAnyDirection);
        archive.flag("bomb", intent.bomb);
        archive.flag("action", intent.action);
        archive.number("given_at", given_at_[index]);
        archive.number("held_until", held_until_[index], kAnyTick);
        if (controllers_[index]) {
            archive.group("mind",
                          [&] { controllers_[index]->archive(archive, round_->field().grid()); });
        }
    });
}

}  // namespace tw::bomber
