// A starter bot for rts: it gathers, builds armories, and attacks with all its soldiers.
// Build it: g++ -std=c++20 -O1 rts.cpp -o rts
// Try it:   botarena check rts --bot exec:./rts

#include <iostream>
#include <random>

#include <nlohmann/json.hpp>

using Json = nlohmann::json;

constexpr int kArmories = 3;
constexpr int kArmy = 8;
constexpr int kHomeRadius = 9;

Json those(const Json& things, const char* key, const char* value) {
    Json chosen = Json::array();
    std::copy_if(things.begin(), things.end(), std::back_inserter(chosen),
                 [&](const Json& thing) { return thing[key] == value; });
    return chosen;
}

Json command(const char* verb, const Json& unit) {
    return {{"do", verb}, {"units", Json::array({unit["id"]})}};
}

int between(int lowest, int highest, std::mt19937& random) {
    return lowest + static_cast<int>(random() % (highest - lowest + 1));
}

// An order that cannot be carried out is refused without harm, so this simply tries.
void work(const Json& view, const Json& briefing, std::mt19937& random, Json& orders) {
    const Json workers = those(view["units"], "kind", "worker");
    for (const Json& worker : those(workers, "job", "idle")) {
        orders.push_back(command("cut", worker));
        if (worker["id"].get<int>() % 3 == 0) {
            orders.push_back(command("mine", worker));
        }
    }
    const std::size_t armories = those(view["buildings"], "kind", "armory").size();
    if (!workers.empty() && armories < kArmories && those(workers, "job", "build").empty()) {
        Json order = command("build", workers[0]);
        order["kind"] = "armory";
        for (const int middle : briefing["start"]) {
            order["at"].push_back(between(middle - kHomeRadius, middle + kHomeRadius, random));
        }
        orders.push_back(order);
    }
    if (view["caps"]["worker"] > workers.size()) {
        orders.push_back({{"do", "train"}, {"kind", "worker"}});
    } else if (armories > 0) {
        orders.push_back({{"do", "upgrade"}});
    }
}

void fight(const Json& view, const Json& briefing, std::mt19937& random, Json& orders) {
    orders.push_back({{"do", "train"}, {"kind", "soldier"}});
    const Json soldiers = those(view["units"], "kind", "soldier");
    const Json anywhere = {between(0, briefing["width"].get<int>() - 1, random),
                           between(0, briefing["height"].get<int>() - 1, random)};
    const Json& known = view["enemy_buildings"];
    for (const Json& soldier : soldiers) {
        if (soldiers.size() >= kArmy && soldier["job"] != "assault") {
            orders.push_back(command("assault", soldier));
            orders.back()["at"] = known.empty() ? anywhere : known[0]["at"];
        }
    }
}

// `log` and `draw` change nothing in the match. They show in its replay.
void add_notes(Json& answer) {
    const Json orders = answer["action"]["orders"];
    answer["log"] = "orders given: " + std::to_string(orders.size());
    for (const Json& order : orders) {
        if (order.contains("at")) {
            answer["draw"].push_back({{"text", order["do"]}, {"at", order["at"]}});
        }
    }
}

int main() try {
    std::string line;
    std::getline(std::cin, line);
    const Json start = Json::parse(line);
    std::mt19937 random(start["seed"].get<int>());
    std::cout << R"({"protocol":1})" << '\n' << std::flush;
    while (std::getline(std::cin, line)) {
        if (const Json message = Json::parse(line); message["type"] == "turn") {
            Json answer = {{"turn", message["turn"]}};
            work(message["observation"], start["briefing"], random, answer["action"]["orders"]);
            fight(message["observation"], start["briefing"], random, answer["action"]["orders"]);
            add_notes(answer);
            std::cout << answer << '\n' << std::flush;
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
