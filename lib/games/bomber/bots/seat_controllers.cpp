#include "games/bomber/bots/seat_controllers.hpp"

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
    seats_.reserve(match.seats.size());
    for (const Bot* bot : match.seats) {
        const JsonView settings = bot->settings.view();
        seats_.push_back(
            {bot->kind, bot->name == "random",
             bot->has_settings() ? std::optional(read_profile(settings)) : std::nullopt,
             read_decisions(bot->script)});
    }
    start(context);
}

SeatControllers::SeatControllers(const SeatControllers& other, const RoundContext& context)
    : seed_(other.seed_),
      seats_(other.seats_),
      round_(&context.round),
      stage_(context.stage),
      goals_(other.goals_),
      danger_(other.danger_),
      intents_(other.intents_),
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
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        controllers_[seat] = new_controller(seat, context.number);
        seats_[seat].given_at = -1;
        seats_[seat].held_until = 0;
    }
}

std::unique_ptr<Controller> SeatControllers::new_controller(int seat, int round_number) const {
    const SeatState& state = seats_[seat];
    const Random random = random_for(seed_, round_number, kFirstBotStream + seat);
    if (state.kind == BotKind::Outside) {
        return nullptr;
    }
    if (!state.profile) {
        return state.is_random ? make_random_bot(random) : make_script_bot(state.script);
    }
    if (stage_ != nullptr) {
        return std::make_unique<CampaignBot>(round_->field(), seat, *state.profile, random);
    }
    if (state.profile->rehearsals > 0) {
        return std::make_unique<SearchBot>(*round_, seat, *state.profile, random);
    }
    return std::make_unique<BattleBot>(round_->field(), seat, *state.profile, random);
}

void SeatControllers::act(int seat, JsonView action) {
    act(seat, read_intent(action, intents_[seat].move));
}

void SeatControllers::act(int seat, Intent intent) {
    const Tick now = round_->now();
    if (std::exchange(seats_[seat].given_at, now) == now) {
        intent.bomb |= intents_[seat].bomb;
        intent.action |= intents_[seat].action;
    }
    intents_[seat] = intent;
    next_decision_ = now;
}

void SeatControllers::poll() {
    const Tick now = round_->now();
    const View view{round_->field(), round_->bombers(), danger_, goals_, stage_};
    next_decision_ = kNever;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        SeatState& state = seats_[seat];
        Intent& intent = intents_[seat];
        if (state.given_at != now) {
            intent = {intent.move};
        }
        if (!controllers_[seat] || !view.bombers[seat].alive()) {
            state.held_until = kNever;
        } else if (state.held_until <= now ||
                   (round_->controls_changed() && controllers_[seat]->reacts_to_controls())) {
            decide(seat, view);
        }
        next_decision_ =
            std::min(next_decision_, intent.bomb || intent.action ? now + 1 : state.held_until);
    }
}

void SeatControllers::decide(int seat, const View& view) {
    const Tick now = view.field.now();
    if (seats_[seat].profile) {
        danger_.update(view.field);
    }
    const Decision decision = controllers_[seat]->decide(view);
    const Recorder& recorder = round_->recorder();
    if (decision.intent != intents_[seat]) {
        recorder.watchers.log_input(recorder.start + now, seat, [&] {
            return intent_json(decision.intent, intents_[seat].move);
        });
    }
    intents_[seat] = decision.intent;
    seats_[seat].held_until = now + decision.ticks;
}

void SeatControllers::archive(Archive& archive) {
    archive.each("seats", seats_, [&](SeatState& seat) {
        const auto index = &seat - seats_.data();
        Intent& intent = intents_[index];
        archive.number("move", intent.move, kAnyDirection);
        archive.flag("bomb", intent.bomb);
        archive.flag("action", intent.action);
        archive.number("given_at", seat.given_at);
        archive.number("held_until", seat.held_until, kAnyTick);
        if (controllers_[index]) {
            archive.group("mind",
                          [&] { controllers_[index]->archive(archive, round_->field().grid()); });
        }
    });
}

}  // namespace tw::bomber
