#include "games/nodeworld/season/season_view.hpp"

#include "games/nodeworld/base/base_map.hpp"

namespace tw::nodeworld {
namespace {

constexpr std::uint8_t kTerritoryOpacity = 0xb4;

// Guilds and members count from 1 in JSON, and nobody is null.
Json number_json(int index) {
    return index < 0 ? Json() : Json(index + 1);
}

Json time_json(Seconds time) {
    return time == kNever ? Json() : Json(time);
}

Json address_json(const Season& season, Tile tile) {
    return tile == kNoTile ? Json() : coord_json(season.nodes()[tile].setup.address);
}

std::string_view node_thing_kind(const Season& season, const GalaxyNode& node) {
    if (node.is_connected()) {
        return "capital";
    }
    return season.is_under_repair(node) ? "repairs" : kOutpost;
}

Json own_building_json(const Building& building) {
    return building_json(building)
        .set("ready_at", building.ready_at)
        .set("busy_until", building.busy_until);
}

Json member_json(const Season& season, const Member& member) {
    const Home& home = member.home;
    const QuestProgress& progress = home.progress();
    return Json::object({{"role", name_of(kRoles, member.role)},
                         {"weight", member.weight},
                         {"stock", amounts_json(home.stock())},
                         {"level", home.level()},
                         {"grows_at", time_json(home.grows_at())},
                         {"army", amounts_json(home.army())},
                         {"training", amounts_json(home.in_training())},
                         {"free_housing", home.free_housing()},
                         {"techs", amounts_json(home.ranks())},
                         {"xp", progress.experience},
                         {"tier", progress.tier},
                         {"next_quest_at", progress.next_quest_at},
                         {"items", amounts_json(progress.items)},
                         {"warps", member.warps},
                         {"next_warp_at", time_json(member.next_warp_at)},
                         {"node", address_json(season, member.node)},
                         {"next_connection_at", member.next_connection_at}});
}

Json guild_json(const Guild& guild) {
    return Json::object({{"points", guild.stats[GuildStat::Points]},
                         {"nodes", guild.nodes},
                         {"rival", number_json(guild.rival)},
                         {"next_rival_at", guild.next_rival_at}});
}

}  // namespace

void show_season(const Season& season, Frame& frame) {
    Area& area = frame.board.areas.front();
    Layer& territory = area.layer(kTintLayer);
    territory.clear();
    area.things.clear();
    for (const Tile tile : area.grid->tiles()) {
        const GalaxyNode& node = season.nodes()[tile];
        Thing& thing = area.things.emplace_back(
            node_thing(*area.grid, tile, node_thing_kind(season, node), season.level(node)));
        thing.seat = node.owner;
        thing.id = tile + 1;
        const Coord address = node.setup.address;
        frame.infos[{0, thing.id}] = {
            fmt::format("{} at node {},{}", node_thing_kind(season, node), address.x, address.y)};
        if (node.owner != kNoSeat) {
            territory.set(tile, tint_text(rgb(color_number(kPlayerColors[node.owner].value),
                                              kTerritoryOpacity)));
        }
    }
    frame.progress = map_to_vector(
        season.guilds(), [](const Guild& guild) { return guild.stats[GuildStat::Points]; });
    frame.holdings = map_to_vector(season.guilds(), [](const Guild& guild) {
        return fmt::format("{}, {}", count_of(guild.nodes, "node"),
                           count_of(std::ssize(guild.members), "member"));
    });
    // A film's clock takes each tick for the usual step.
    if (season.rules().step_seconds != kDefaultStep) {
        frame.caption =
            fmt::format("Day {}", std::min<Seconds>(season.now() / kDay + 1, season.rules().days));
    }
}

std::optional<BoardPlace> node_place(const Season& season, const Frame& frame, Point address) {
    const Grid& grid = *frame.board.areas.front().grid;
    for (const Tile tile : grid.tiles()) {
        const Coord own = season.nodes()[tile].setup.address;
        if (Point{1.0 * own.x, 1.0 * own.y} == address) {
            return BoardPlace{0, grid.center(tile)};
        }
    }
    return std::nullopt;
}

Event log_entry_event(const Season& season, const LogEntry& entry) {
    Json details = Json::object();
    details.set_unless_empty("member", number_json(entry.member));
    details.set_unless_empty("node", address_json(season, entry.node));
    details.set_unless_empty("against", number_json(entry.opponent));
    write_optional(details, "level", entry.level);
    if (entry.kind == LogKind::Quest) {
        details.set("won", entry.won);
    }
    if (entry.kind == LogKind::Captured || entry.kind == LogKind::Repelled ||
        entry.kind == LogKind::Quest) {
        details.set("lost", entry.lost).set("killed", entry.killed);
    }
    write_optional(details, "connected", entry.at_home);
    const bool is_key = entry.kind == LogKind::Rival || (entry.at_home && entry.won);
    return {season.step(), name_of(kLogKinds, entry.kind), entry.guild, details,
            is_key ? Weight::KeyMoment : Weight::Routine};
}

Json season_briefing(const Season& season) {
    const auto setup_json = [&](const GalaxyNode& node) {
        Json neighbors = Json::array();
        for (const Tile tile : node.setup.neighbors) {
            if (tile != kNoTile) {
                neighbors.push(address_json(season, tile));
            }
        }
        return Json::object({{"node", coord_json(node.setup.address)},
                             {"terrain", name_of(kNodeTerrains, node.setup.terrain)},
                             {"neighbors", neighbors}});
    };
    return Json::object({{"nodes", Json::array_of(season.nodes(), setup_json)}});
}

Json ObservationBuilder::changed_nodes(const Season& season) {
    reported_nodes_.resize(season.nodes().size());
    Json changed = Json::array();
    for (std::size_t tile = 0; tile < reported_nodes_.size(); ++tile) {
        const GalaxyNode& node = season.nodes()[tile];
        Defence defence = season.defence_of(node);
        const NodeView view{node.owner,       season.level(node),      node.connected_member,
                            node.repaired_at, std::move(defence.base), defence.garrison};
        if (view != reported_nodes_[tile]) {
            reported_nodes_[tile] = view;
            changed.push(
                Json::object({{"node", coord_json(node.setup.address)},
                              {"owner", number_json(view.owner)},
                              {"level", view.level},
                              {"connected", number_json(view.connected_member)},
                              {"repaired_at", view.repaired_at},
                              {"side", view.base.side},
                              {"buildings", Json::array_of(view.base.buildings, building_json)},
                              {"garrison", amounts_json(view.garrison)}}));
        }
    }
    return changed;
}

Json ObservationBuilder::members(const Season& season, int guild) {
    const std::vector<Member>& own = season.guilds()[guild].members;
    reported_buildings_.resize(own.size());
    Json all = Json::array();
    for (std::size_t number = 0; number < own.size(); ++number) {
        Json json = member_json(season, own[number]);
        std::vector<Building> buildings = own[number].home.base().buildings;
        // A harvest alone is no change worth telling.
        for (Building& building : buildings) {
            building.harvested_at = 0;
        }
        if (buildings != reported_buildings_[number]) {
            json.set("buildings", Json::array_of(buildings, own_building_json));
            reported_buildings_[number] = std::move(buildings);
        }
        all.push(std::move(json));
    }
    return all;
}

Json ObservationBuilder::observe(const Season& season, int guild) {
    Json targets = Json::array();
    for (const GalaxyNode& node : season.nodes()) {
        if (!season.check_target(guild, node)) {
            targets.push(coord_json(node.setup.address));
        }
    }
    return Json::object({{"time", season.now()},
                         {"guilds", Json::array_of(season.guilds(), guild_json)},
                         {"members", members(season, guild)},
                         {"nodes", changed_nodes(season)},
                         {"targets", targets},
                         {"log", std::exchange(log_, Json::array())}});
}

}  // namespace tw::nodeworld
