#include "games/rts/script.hpp"

#include <cmath>

#include "games/rts/actions.hpp"
#include "games/rts/rules/goals.hpp"

namespace tw::rts {
namespace {

// Which units an order is for. A group's members are picked when the order is given.
enum class Selection : std::uint8_t { Listed, Workers, Soldiers, Idle };

constexpr NameTable<Selection, 3> kSelections = {{{"workers", Selection::Workers},
                                                  {"soldiers", Selection::Soldiers},
                                                  {"idle", Selection::Idle}}};

// One line of a script: an order, a wait, or a goal to wait for.
struct ScriptLine {
    std::optional<Order> order;
    Selection selection = Selection::Listed;
    Time wait = 0;
    std::optional<Goal> until;
};

// The syntax of each OrderType, in the order of the enum.
constexpr std::array<Syntax, kOrderTypes.size()> kOrderSyntax = {{
    {"UNITS PLACE", 2, 2},
    {"UNITS", 1, 1},
    {"UNITS [PLACE]", 1, 2},
    {"UNITS [PLACE]", 1, 2},
    {"UNIT PLACE PLACE", 3, 3},
    {"UNIT base|armory PLACE [corner=nw|ne|sw|se]", 3, 3},
    {"UNITS [PLACE]", 1, 2},
    {"UNITS PLACE|ID", 2, 2},
    {"UNITS PLACE", 2, 2},
    {"UNITS PLACE", 2, 2},
    {"UNITS PLACE [PLACE]", 2, 3},
    {"worker|soldier [BUILDING]", 1, 2},
    {"worker|soldier [BUILDING]", 1, 2},
    {"[BUILDING]", 0, 1},
    {"[BUILDING]", 0, 1},
}};

Id parse_id(std::string_view text) {
    return static_cast<Id>(checked_integer(text, 1, std::numeric_limits<Id>::max()));
}

Coord parse_position(std::string_view text, Coord start) {
    return text.starts_with('@') ? start + parse_square(text.substr(1)) : parse_square(text);
}

void parse_units(const std::string& text, Order& order, Selection& selection) {
    if (text.find_first_of("0123456789") == std::string::npos) {
        selection = require_named(kSelections, text, "group").value;
        return;
    }
    for (const std::string_view id : split(text, ',')) {
        order.units.push_back(parse_id(id));
    }
}

ScriptLine parse_order(const Statement& statement, OrderType type, Coord start) {
    kOrderSyntax[static_cast<int>(type)].check(statement);
    std::span<const std::string> words = statement.words;
    const auto take = [&]() -> const std::string& {
        return std::exchange(words, words.subspan(1))[0];
    };
    Order order{.type = type};
    Selection selection = Selection::Listed;
    if (is_for_units(type)) {
        parse_units(take(), order, selection);
    } else if (names_a_trainee(type)) {
        order.trainee = require_named(kTrainees, take(), "unit").value;
    }
    if (type == OrderType::Build) {
        order.structure = require_named(kStructures, take(), "building").value;
        order.facing =
            require_named(kCorners, statement.setting("corner").value_or("nw"), "corner").value;
    }
    for (const std::string& word : words) {
        if (!is_for_units(type)) {
            order.building = parse_id(word);
        } else if (type == OrderType::Attack && word.find(',') == std::string::npos) {
            order.target = parse_id(word);
        } else {
            (order.at ? order.to : order.at) = parse_position(word, start);
        }
    }
    return {std::move(order), selection};
}

ScriptLine parse_line(const Statement& statement, Coord start) {
    constexpr double kMaxWait = 100'000;
    if (statement.verb == "wait") {
        Syntax{"SECONDS", 1, 1}.check(statement);
        return {.wait = std::llround(checked_number(statement.words[0], 0, kMaxWait) * kSecond)};
    }
    if (statement.verb == "until") {
        Syntax{"MEASURE [at-most] N", 2, 3}.check(statement);
        return {.until = parse_goal(statement.words)};
    }
    const Named<OrderType>* type = find_named(kOrderTypes, statement.verb);
    if (type == nullptr) {
        std::vector<std::string> names = names_in(kOrderTypes);
        names.insert(names.end(), {"wait", "until"});
        throw Error(unknown_name("command", statement.verb, names));
    }
    return parse_order(statement, type->value, start);
}

bool is_selected(const Unit& unit, Selection selection) {
    const bool is_worker = unit.kind == UnitKind::Worker;
    return (selection == Selection::Workers && is_worker) ||
           (selection == Selection::Soldiers && !is_worker) ||
           (selection == Selection::Idle && is_worker && unit.job <= Job::Hold);
}

// For a job that takes one worker, a group stands for its oldest.
Order with_selection(Order order, Selection selection, const SeatView& view) {
    const bool takes_one = is_for_one_worker(order.type);
    view.for_each_unit(
        [&](const Unit& unit) {
            if (is_selected(unit, selection) && (order.units.empty() || !takes_one)) {
                order.units.push_back(unit.id);
            }
        },
        [](const EnemyUnit&) {});
    return order;
}

class ScriptController final : public Controller {
public:
    explicit ScriptController(std::vector<ScriptLine> lines) : lines_(std::move(lines)) {}

    // An `until` is first tested a tick after the orders before it, once they have been given.
    void think(const SeatView& view, Orders& orders) override {
        for (; next_ < std::ssize(lines_) && view.now() >= resume_at_; ++next_) {
            const ScriptLine& line = lines_[next_];
            if (line.until && (!orders.empty() || !view.is_reached(*line.until))) {
                return;
            }
            if (line.order) {
                orders.push_back(with_selection(*line.order, line.selection, view));
            }
            resume_at_ = view.now() + line.wait;
        }
    }

    void archive(Archive& archive, const PlaneLayout& /*layout*/) override {
        archive.number("next", next_, {0, std::ssize(lines_)});
        archive.number("resume_at", resume_at_);
    }

private:
    std::vector<ScriptLine> lines_;
    int next_ = 0;
    Time resume_at_ = 0;
};

}  // namespace

Coord parse_square(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) {
        fail("expected X,Y, found {}", quote(text));
    }
    const auto coordinate = [](std::string_view part) {
        return static_cast<int>(checked_integer(part, -kMaxSide, kMaxSide));
    };
    return {coordinate(parts[0]), coordinate(parts[1])};
}

std::unique_ptr<Controller> script_controller(std::span<const Statement> script, Coord start) {
    if (script.empty()) {
        fail("the script has no orders; begin with one such as \"cut workers\"");
    }
    std::vector<ScriptLine> lines;
    lines.reserve(script.size());
    for (const Statement& statement : script) {
        lines.push_back(at_place(statement.place, [&] { return parse_line(statement, start); }));
    }
    return std::make_unique<ScriptController>(std::move(lines));
}

}  // namespace tw::rts
