// A starter bot for bomber: it flees from blasts, and bombs what is beside it.
// Build it: g++ -std=c++20 -O1 bomber.cpp -o bomber
// Try it:   botarena check bomber --bot exec:./bomber

#include <iostream>

#include <nlohmann/json.hpp>

using Json = nlohmann::json;
using Board = std::vector<std::string>;  // The map's symbols, and those below.

constexpr char kDanger = '!';
constexpr char kBlocked = '*';
constexpr std::array<std::tuple<const char*, int, int>, 4> kSteps = {
    {{"up", 0, -1}, {"right", 1, 0}, {"down", 0, 1}, {"left", -1, 0}}};

char symbol_at(const Board& board, int x, int y) {
    return y >= 0 && y < std::ssize(board) && x >= 0 && x < std::ssize(board[y]) ? board[y][x]
                                                                                 : '#';
}

Board with_blast(Board board, const Json& bomb) {
    for (const auto& [move, across, down] : kSteps) {
        for (int x = bomb["x"], y = bomb["y"], left = bomb["reach"];
             left >= 0 && symbol_at(board, x, y) != '#' && symbol_at(board, x, y) != '+';
             x += across, y += down, --left) {
            board[y][x] = board[y][x] == '.' ? kDanger : board[y][x];
        }
    }
    return board;
}

// The first move towards the nearest goal, over tiles whose symbols are `passable`.
std::string route(Board board, const Json& me, std::string_view passable, auto is_goal) {
    std::vector<std::tuple<int, int, std::string>> queue = {{me["x"], me["y"], "none"}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [x, y, first_move] = queue[next];
        if (next > 0 && is_goal(x, y)) {
            return first_move;
        }
        for (const auto& [move, across, down] : kSteps) {
            if (passable.find(symbol_at(board, x + across, y + down)) != std::string_view::npos) {
                board[y + down][x + across] = kBlocked;
                queue.emplace_back(x + across, y + down, next == 0 ? move : first_move);
            }
        }
    }
    return "none";
}

Json decide(const Json& view, const Json& seat, Board board) {
    const Json me = *std::find_if(view["bombers"].begin(), view["bombers"].end(),
                                  [&](const Json& bomber) { return bomber["seat"] == seat; });
    for (const char* kind : {"bombs", "flames", "falling"}) {
        for (const Json& thing : view[kind]) {
            board = thing.contains("reach") ? with_blast(board, thing) : board;
            board[thing["y"]][thing["x"]] = kBlocked;
        }
    }
    const auto is_target = [&](int x, int y) {
        return symbol_at(board, x - 1, y) == '+' || symbol_at(board, x + 1, y) == '+' ||
               symbol_at(board, x, y - 1) == '+' || symbol_at(board, x, y + 1) == '+';
    };
    if (symbol_at(board, me["x"], me["y"]) != '.') {
        return {{"move", route(board, me, ".!", [&](int x, int y) { return board[y][x] == '.'; })}};
    }
    const Board bombed = with_blast(board, me);
    const std::string escape =
        route(board, me, ".", [&](int x, int y) { return bombed[y][x] == '.'; });
    if (me["bombs"] > 0 && is_target(me["x"], me["y"]) && escape != "none") {
        return {{"move", escape}, {"bomb", true}};
    }
    return {{"move", route(board, me, ".", is_target)}};
}

int main() try {
    std::string line;
    std::getline(std::cin, line);
    const Json start = Json::parse(line);
    Board board = start["briefing"]["tiles"];
    std::cout << R"({"protocol":1})" << '\n' << std::flush;
    while (std::getline(std::cin, line)) {
        if (const Json message = Json::parse(line); message["type"] == "turn") {
            for (const Json& change : message["observation"]["changes"]) {
                board[change["y"]][change["x"]] = change["tile"].get<std::string>().front();
            }
            const Json action = decide(message["observation"], start["seat"], board);
            // `log` and `draw` change nothing in the match. They show in its replay.
            Json answer = {{"turn", message["turn"]}, {"action", action}, {"log", action["move"]}};
            for (const Json& bomb : message["observation"]["bombs"]) {
                answer["draw"].push_back({{"text", "avoid"}, {"at", {bomb["x"], bomb["y"]}}});
            }
            std::cout << answer << '\n' << std::flush;
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
