#include "games/rts/bots/expert/expert_bot.hpp"

#include "games/rts/bots/expert/hauls.hpp"

namespace tw::rts {

void ExpertBot::think(const SeatView& view, Orders& orders) {
    summary_.update(view);
    memory_.update(view, summary_);
    growth_.plan(view, summary_);
    growth_.spend(view, summary_, memory_.soldiers(), orders);
    look_for_sources(view, orders);
    digger_.dig(view, summary_, profile_.tunnel, orders);
    shorten_hauls(view, summary_, orders);
    harvest_.assign_workers(view, summary_, growth_.miner_quota(view, summary_), orders);
    commander_.command(view, summary_, memory_, orders);
}

// The scout explores around home. Finding the enemy is left to the raiding party.
void ExpertBot::look_for_sources(const SeatView& view, Orders& orders) {
    const bool is_wanted = growth_.needs_new_forest() || harvest_.lacks(view, Resource::Wood) ||
                           harvest_.lacks(view, Resource::Virelium);
    const auto next_destination = [&](Coord from) {
        return is_wanted ? explorer_.next_destination(view, from, summary_.home) : std::nullopt;
    };
    scout_.explore(view, summary_, is_wanted, next_destination, orders);
}

void ExpertBot::archive(Archive& archive, const PlaneLayout& layout) {
    archive.group("memory", [&] { memory_.archive(archive, layout); });
    archive.group("growth", [&] { growth_.archive(archive, layout); });
    archive.group("harvest", [&] { harvest_.archive(archive); });
    archive.group("commander", [&] { commander_.archive(archive, layout); });
    archive.group("explorer", [&] { explorer_.archive(archive, layout); });
    scout_.archive(archive);
    digger_.archive(archive);
}

}  // namespace tw::rts
