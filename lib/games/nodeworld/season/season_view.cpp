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
    return tile == kNoTile ? Json() : spot_json(season.nodes()[tile].site.address);
}

std::string_view look_of(const Season& season, const GalaxyNode& node) {
    if (node.link != kNobody) {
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
    const Homestead& home = member.home;
    const Career& career = home.career();
    return Json::object({{"role", name_of(kRoles, member.role)},
                         {"weight", member.weight},
                         {"stock", amounts_json(home.stock())},
                         {"level", home.level()},
                         {"grows_at", time_json(home.grows_at())},
                         {"army", amounts_json(home.army())},
                         {"training", amounts_json(home.in_training())},
                         {"free_housing", home.free_housing()},
                         {"techs", amounts_json(home.ranks())},
                         {"xp", career.experience},
                         {"tier", career.tier},
                         {"next_quest_at", career.next_quest_at},
                         {"items", amounts_json(career.items)},
                         {"warps", member.warps},
                         {"next_warp_at", time_json(member.next_warp_at)},
                         {"node", address_json(season, member.node)},
                         {"next_connection_at", member.next_connection_at}});
}

Json guild_json(const Guild& guild) {
    return Json::object({{"points", guild.tallies[Tally::Points]},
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
            node_thing(*area.grid, tile, look_of(season, node), season.level(node)));
        thing.seat = node.owner;
        thing.id = tile + 1;
        if (node.owner != kNoSeat) {
            territory.set(tile, tint_text(rgb(color_number(kPlayerColors[node.owner].value),
                                              kTerritoryOpacity)));
        }
    }
    frame.progress.resize(season.guilds().size());
    std::ranges::transform(season.guilds(), frame.progress.begin(), &Guild::nodes);
    // A film's clock takes each tick for the usual step.
    if (season.rules().step_seconds != kUsualStep) {
        frame.caption =
            fmt::format("Day {}", std::min<Seconds>(season.now() / kDay + 1, season.rules().days));
    }
}

Event news_event(const Season& season, const News& news) {
    Json details = Json::object();
    details.set_unless_empty("member", number_json(news.member));
    details.set_unless_empty("node", address_json(season, news.node));
    details.set_unless_empty("against", number_json(news.opponent));
    if (news.level > 0) {
        details.set("level", news.level);
    }
    if (news.deed == Deed::Quest) {
        details.set("won", news.won);
    }
    if (news.deed == Deed::Captured || news.deed == Deed::Repelled || news.deed == Deed::Quest) {
        details.set("lost", news.lost).set("killed", news.killed);
    }
    if (news.at_home) {
        details.set("connected", true);
    }
    const bool is_key = news.deed == Deed::Rival || (news.at_home && news.won);
    return {season.step(), name_of(kDeeds, news.deed), news.guild, details,
            is_key ? Weight::KeyMoment : Weight::Routine};
}

Json season_briefing(const Season& season) {
    const auto site_json = [&](const GalaxyNode& node) {
        Json neighbors = Json::array();
        for (const Tile tile : node.site.neighbors) {
            if (tile != kNoTile) {
                neighbors.push(address_json(season, tile));
            }
        }
        return Json::object({{"node", spot_json(node.site.address)},
                             {"terrain", name_of(kLands, node.site.land)},
                             {"neighbors", neighbors}});
    };
    return Json::object({{"nodes", Json::array_of(season.nodes(), site_json)}});
}

Json Correspondent::changed_nodes(const Season& season) {
    told_nodes_.resize(season.nodes().size());
    Json changed = Json::array();
    for (std::size_t tile = 0; tile < told_nodes_.size(); ++tile) {
        const GalaxyNode& node = season.nodes()[tile];
        Defence defence = season.defence_of(node);
        const NodeView view{node.owner,       season.level(node),      node.link,
                            node.repaired_at, std::move(defence.base), defence.garrison};
        if (view != told_nodes_[tile]) {
            told_nodes_[tile] = view;
            changed.push(
                Json::object({{"node", spot_json(node.site.address)},
                              {"owner", number_json(view.owner)},
                              {"level", view.level},
                              {"connected", number_json(view.link)},
                              {"repaired_at", view.repaired_at},
                              {"side", view.base.side},
                              {"buildings", Json::array_of(view.base.buildings, building_json)},
                              {"garrison", amounts_json(view.garrison)}}));
        }
    }
    return changed;
}

Json Correspondent::members(const Season& season, int guild) {
    const std::vector<Member>& own = season.guilds()[guild].members;
    told_buildings_.resize(own.size());
    Json all = Json::array();
    for (std::size_t number = 0; number < own.size(); ++number) {
        Json json = member_json(season, own[number]);
        std::vector<Building> buildings = own[number].home.base().buildings;
        // A harvest alone is no change worth telling.
        for (Building& building : buildings) {
            building.harvested_at = 0;
        }
        if (buildings != told_buildings_[number]) {
            json.set("buildings", Json::array_of(buildings, own_building_json));
            told_buildings_[number] = std::move(buildings);
        }
        all.push(std::move(json));
    }
    return all;
}

Json Correspondent::observe(const Season& season, int guild) {
    Json targets = Json::array();
    for (const GalaxyNode& node : season.nodes()) {
        if (!season.check_target(guild, node)) {
            targets.push(spot_json(node.site.address));
        }
    }
    return Json::object({{"time", season.now()},
                         {"guilds", Json::array_of(season.guilds(), guild_json)},
                         {"members", members(season, guild)},
                         {"nodes", changed_nodes(season)},
                         {"targets", targets},
                         {"log", std::exchange(log_, Json::array())},
                         {"refused", std::exchange(refused_, Json::array())}});
}

}  // namespace tw::nodeworld
