// A season as others see it: in pictures, in an outside program's observations, and in events.
#pragma once

#include "games/nodeworld/season/season.hpp"
#include "sim/match.hpp"

namespace tw::nodeworld {

// Territory is a tint, and each node has a thing with its level.
void show_season(const Season& season, Frame& frame);

Event news_event(const Season& season, const News& news);

// The nodes' places and terrains, which never change.
Json season_briefing(const Season& season);

// What one outside guild has been told, so that it is told only what has changed.
class Correspondent {
public:
    // For the next observation.
    void log(Json entry) { log_.push(std::move(entry)); }
    void refused(Json entry) { refused_.push(std::move(entry)); }

    Json observe(const Season& season, int guild);

private:
    // A node as an attacker would find it.
    struct NodeView {
        int owner = kNoSeat;
        int level = 0;
        int link = kNobody;
        Seconds repaired_at = 0;
        Base base;
        Army garrison;

        bool operator==(const NodeView&) const = default;
    };

    Json changed_nodes(const Season& season);
    Json members(const Season& season, int guild);

    Json log_ = Json::array();
    Json refused_ = Json::array();
    std::vector<NodeView> told_nodes_;
    std::vector<std::optional<std::vector<Building>>> told_buildings_;  // By member.
};

}  // namespace tw::nodeworld
