// A season as others see it: in pictures, in an outside program's observations, and in events.
#pragma once

#include "games/nodeworld/season/season.hpp"
#include "sim/match.hpp"

namespace tw::nodeworld {

// Brings the frame up to date. Territory is a tint, and each node has a thing with its level.
void show_season(const Season& season, Frame& frame);

Event log_entry_event(const Season& season, const LogEntry& entry);

// Where the frame shows the node of that address, if there is one.
std::optional<BoardPlace> node_place(const Season& season, const Frame& frame, Point address);

// The briefing holds the nodes' addresses, terrains and neighbours, which never change.
Json season_briefing(const Season& season);

// Builds one outside guild's observations. It remembers what it reported, and sends only changes.
class ObservationBuilder {
public:
    // Adds an entry to the log in the next observation.
    void log(Json entry) { log_.push(std::move(entry)); }

    Json observe(const Season& season, int guild);

private:
    // A node as an attacker would find it.
    struct NodeView {
        int owner = kNoSeat;
        int level = 0;
        int connected_member = kNobody;
        Seconds repaired_at = 0;
        Base base;
        Army garrison;

        bool operator==(const NodeView&) const = default;
    };

    Json changed_nodes(const Season& season);
    Json members(const Season& season, int guild);

    Json log_ = Json::array();
    std::vector<NodeView> reported_nodes_;
    std::vector<std::optional<std::vector<Building>>> reported_buildings_;  // By member.
};

}  // namespace tw::nodeworld
