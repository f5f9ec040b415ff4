#include "games/bomber/bots/crew.hpp"

#include "games/bomber/bots/battle_bot.hpp"
#include "games/bomber/bots/campaign_bot.hpp"
#include "games/bomber/bots/search_bot.hpp"
#include "games/bomber/bots/simple_bots.hpp"
#include "games/bomber/maps/dealing.hpp"

namespace tw::bomber {

Crew::Crew(const MatchSetup& match, const Setting& setting)
    : seed_(match.seed), danger_(setting.round.field()) {
    seats_.reserve(match.seats.size());
    for (const Bot* bot : match.seats) {
        const JsonView settings = bot->settings.view();
        seats_.push_back(
            {bot->kind, bot->name == "random",
             bot->has_settings() ? std::optional(read_profile(settings)) : std::nullopt,
             read_decisions(bot->script)});
    }
    start(setting);
}

void Crew::start(const Setting& setting) {
    round_ = &setting.round;
    stage_ = setting.stage;
    goals_.assign(setting.goals.begin(), setting.goals.end());
    danger_.forecast(round_->field());
    intents_ = {};
    next_decision_ = 0;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        seats_[seat].controller = new_controller(seat, setting.number);
        seats_[seat].given_at = -1;
        seats_[seat].held_until = 0;
    }
}

std::unique_ptr<Controller> Crew::new_controller(int seat, int round_number) const {
    const Seat& cast = seats_[seat];
    const Random random = random_for(seed_, round_number, kFirstBotStream + seat);
    if (cast.kind == BotKind::Outside) {
        return nullptr;
    }
    if (!cast.profile) {
        return cast.is_random ? make_random_bot(random) : make_script_bot(cast.script);
    }
    if (stage_ != nullptr) {
        return std::make_unique<CampaignBot>(round_->field(), seat, *cast.profile, random);
    }
    if (cast.profile->rehearsals > 0) {
        return std::make_unique<SearchBot>(*round_, seat, *cast.profile, random);
    }
    return std::make_unique<BattleBot>(round_->field(), seat, *cast.profile, random);
}

void Crew::give(int seat, Intent intent) {
    const Tick now = round_->now();
    if (std::exchange(seats_[seat].given_at, now) == now) {
        intent.bomb |= intents_[seat].bomb;
        intent.action |= intents_[seat].action;
    }
    intents_[seat] = intent;
    next_decision_ = now;
}

const DangerMap& Crew::danger() {
    danger_.update(round_->field());
    return danger_;
}

void Crew::ask() {
    const Tick now = round_->now();
    const View view{round_->field(), round_->bombers(), danger_, goals_, stage_};
    next_decision_ = kNever;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        Seat& cast = seats_[seat];
        Intent& intent = intents_[seat];
        if (cast.given_at != now) {
            intent = {intent.move};
        }
        if (!cast.controller || !view.bombers[seat].alive()) {
            cast.held_until = kNever;
        } else if (cast.held_until <= now || (round_->jolted() && cast.controller->minds_jolts())) {
            decide(seat, view);
        }
        next_decision_ =
            std::min(next_decision_, intent.bomb || intent.action ? now + 1 : cast.held_until);
    }
}

void Crew::decide(int seat, const View& view) {
    const Tick now = view.field.now();
    if (seats_[seat].profile) {
        danger_.update(view.field);
    }
    const Decision decision = seats_[seat].controller->decide(view);
    const Chronicle& chronicle = round_->chronicle();
    if (chronicle.watchers.inputs != nullptr && decision.intent != intents_[seat]) {
        chronicle.watchers.inputs->push_back(
            {chronicle.start + now, seat, intent_json(decision.intent, held(seat))});
    }
    intents_[seat] = decision.intent;
    seats_[seat].held_until = now + decision.ticks;
}

void Crew::archive(Archive& archive) {
    archive.each("seats", seats_, [&](Seat& seat) {
        Intent& intent = intents_[&seat - seats_.data()];
        archive.number("move", intent.move, kAnyDirection);
        archive.flag("bomb", intent.bomb);
        archive.flag("action", intent.action);
        archive.number("given_at", seat.given_at);
        archive.number("held_until", seat.held_until, kAnyTick);
        if (seat.controller) {
            archive.group("mind",
                          [&] { seat.controller->archive(archive, round_->field().grid()); });
        }
    });
}

Intent read_intent(JsonView action, Direction held) {
    action.allow_only({"move", "bomb", "action"});
    const std::optional<JsonView> move = action.find("move");
    const std::optional<JsonView> bomb = action.find("bomb");
    const std::optional<JsonView> pressed = action.find("action");
    return {move ? move->choice(kMoves, "move") : held, bomb && bomb->boolean(),
            pressed && pressed->boolean()};
}

Json intent_json(Intent intent, Direction held) {
    Json json = Json::object();
    if (intent.move != held) {
        json.set("move", name_of(kMoves, intent.move));
    }
    if (intent.bomb) {
        json.set("bomb", true);
    }
    if (intent.action) {
        json.set("action", true);
    }
    return json;
}

}  // namespace tw::bomber
