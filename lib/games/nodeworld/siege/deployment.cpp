#include "games/nodeworld/siege/deployment.hpp"

#include "games/nodeworld/base/base_map.hpp"

namespace tw::nodeworld {
namespace {

constexpr int kMaxCoordinate = 10'000;

std::vector<std::string> priority_names(const Priorities& priorities) {
    std::vector<std::string> names;
    for (const Priority priority : priorities) {
        if (priority == Priority::Nearest) {
            break;
        }
        names.emplace_back(name_of(kPriorities, priority));
    }
    return names.empty() ? std::vector<std::string>{"nearest"} : names;
}

}  // namespace

Coord Deployment::landing(int number, int base_side, int margin) const {
    if (at) {
        return *at;
    }
    const int along = number % base_side;
    const int across = side == Side::North || side == Side::West ? -margin : base_side + margin - 1;
    return side == Side::North || side == Side::South ? Coord{along, across} : Coord{across, along};
}

MaybeRefusal Deployment::check(int base_side, const CombatRules& combat) const {
    if (tick >= combat.ticks) {
        return Refusal{"the last tick of a siege is {0}", combat.ticks - 1};
    }
    const Rect base = square_of(base_side);
    if (at && base.contains(*at)) {
        return Refusal{"units must land outside the base, whose tiles run from 0 to {0}",
                       base.high.x};
    }
    const Rect field = base.grown(combat.margin);
    if (at && !field.contains(*at)) {
        return Refusal{"units must land on the field, whose tiles run from {0} to {1}", field.low.x,
                       field.high.x};
    }
    return {};
}

Army army_of(std::span<const Deployment> deployments) {
    Army army;
    for (const Deployment& deployment : deployments) {
        army[deployment.unit] += deployment.count;
    }
    return army;
}

std::vector<Deployment> deploy_all(const Army& army, Side side, const Priorities& priorities,
                                   const Rules& rules) {
    std::vector<Deployment> deployments;
    for (const auto& [name, unit] : kUnits) {
        if (army[unit] > 0) {
            deployments.push_back({unit, army[unit], priorities, side});
        }
    }
    std::ranges::sort(deployments, {}, [&](const Deployment& deployment) {
        return std::pair(-rules.units[deployment.unit].health, deployment.unit);
    });
    return deployments;
}

Coord read_coord(JsonView json) {
    const std::vector<JsonView> pair = json.items(2);
    return {pair[0].integer(-kMaxCoordinate, kMaxCoordinate),
            pair[1].integer(-kMaxCoordinate, kMaxCoordinate)};
}

Priorities read_priorities(JsonView json) {
    const bool is_list = json.json().get_if<Json::Array>() != nullptr;
    Priorities priorities{};
    std::size_t count = 0;
    for (const JsonView item : is_list ? json.items() : std::vector{json}) {
        const Priority priority = item.choice(kPriorities, "priority");
        const std::span<const Priority> earlier(priorities.data(), count);
        if (std::ranges::count(earlier, priority) + std::ranges::count(earlier, Priority::Nearest) >
            0) {
            item.refuse("this priority could never apply; name each once, and nearest last");
        }
        priorities[count++] = priority;
    }
    return priorities;
}

Json priorities_json(const Priorities& priorities) {
    return Json::array_of(priority_names(priorities), std::identity());
}

Deployment read_deployment(JsonView json) {
    json.allow_only({"unit", "count", "priority", "side", "at", "tick"});
    Deployment deployment{.unit = json["unit"].choice(kUnits, "unit")};
    read_optional(json, "count", deployment.count, 1, kMaxUnits);
    read_optional(json, "priority", deployment.priorities, read_priorities);
    read_optional(json, "at", deployment.at, read_coord);
    if (const std::optional<JsonView> side = json.find("side")) {
        if (deployment.at) {
            side->refuse("units land at one tile or along a side; give one of the two");
        }
        deployment.side = side->choice(kSides, "side");
    }
    read_optional(json, "tick", deployment.tick, 0, kMaxSiegeTicks);
    return deployment;
}

std::vector<Deployment> read_deployments(JsonView list) {
    const std::vector<JsonView> items = list.items();
    if (std::ssize(items) > kMaxUnits) {
        list.refuse(fmt::format("a siege has at most {}", count_of(kMaxUnits, "deployment")));
    }
    return map_to_vector(items, read_deployment);
}

Json deployment_json(const Deployment& deployment) {
    Json json = Json::object({{"unit", name_of(deployment.unit)}, {"count", deployment.count}});
    if (deployment.at) {
        json.set("at", coord_json(*deployment.at));
    } else {
        json.set("side", name_of(kSides, deployment.side));
    }
    json.set("priority", priorities_json(deployment.priorities));
    return write_optional(json, "tick", deployment.tick);
}

std::string deployment_line(const Deployment& deployment) {
    const std::string place = deployment.at
                                  ? fmt::format("at={},{}", deployment.at->x, deployment.at->y)
                                  : fmt::format("side={}", name_of(kSides, deployment.side));
    return fmt::format("deploy {} {} {} priority={}{}\n", name_of(deployment.unit),
                       deployment.count, place, join(priority_names(deployment.priorities), ","),
                       deployment.tick > 0 ? fmt::format(" tick={}", deployment.tick) : "");
}

Json word_json(std::string_view word) {
    if (word.find(',') != std::string_view::npos) {
        return Json::array_of(split(word, ','), word_json);
    }
    const std::optional<std::int64_t> number = parse_integer(word);
    return number ? Json(*number) : Json(word);
}

}  // namespace tw::nodeworld
