#include "games/world/rules/route_finder.hpp"

#include <algorithm>
#include <cassert>

namespace tw::world {
namespace {

// The low bits of a state hold the move that led there.
constexpr std::uint8_t kMoveBits = 0x07;
constexpr std::uint8_t kSeenBit = 0x08;
constexpr std::uint8_t kMarkedBit = 0x10;

}  // namespace

// The outermost nodes lie beyond the area, where nobody fits, so no step needs a check of range.
void RouteFinder::begin(const CellMap& cell_map, const MovementRules& movement,
                        const Position& from) {
    const WorldArea& area = cell_map.area();
    const Position start = cell_map.clamp_inside(from);
    const int column = (start.x + kPlayerHalfWidth) / movement.speed + 1;
    const int row = (start.y + kPlayerHalfHeight) / movement.speed + 1;
    cell_map_ = &cell_map;
    movement_ = movement;
    corner_ = {start.x - column * movement.speed, start.y - row * movement.speed};
    columns_ = area.size.width * kCell / movement.speed + 3;
    rows_ = area.size.height * kCell / movement.speed + 3;
    states_.assign(static_cast<std::size_t>(columns_) * rows_ * area.floors, 0);
    queue_.assign(1, (start.floor * rows_ + row) * columns_ + column);
    states_[queue_.front()] = kSeenBit;
    next_ = 0;
    marks_.clear();
    marks_sorted_ = false;
    awaited_.clear();
    awaited_count_ = 0;
}

Position RouteFinder::position_of(int node) const {
    const int line = node / columns_;
    return {corner_.x + node % columns_ * movement_.speed,
            corner_.y + line % rows_ * movement_.speed, line / rows_};
}

std::vector<int> RouteFinder::nodes_near(const Position& around, Fixed range) const {
    std::vector<int> nodes;
    if (around.floor >= cell_map_->area().floors) {
        return nodes;
    }
    const auto index = [&](Fixed length, int count) {
        return std::clamp(length / movement_.speed, 0, count - 1);
    };
    const Fixed x = around.x - corner_.x;
    const Fixed y = around.y - corner_.y;
    for (int row = index(y - range, rows_); row <= index(y + range, rows_); ++row) {
        for (int column = index(x - range, columns_); column <= index(x + range, columns_);
             ++column) {
            if (squared(column * movement_.speed - x) + squared(row * movement_.speed - y) <
                squared(range)) {
                nodes.push_back((around.floor * rows_ + row) * columns_ + column);
            }
        }
    }
    return nodes;
}

void RouteFinder::add_floor_goal(int goal, int floor) {
    const std::size_t nodes = step_of(RouteStep::Upstairs);
    for (std::uint8_t& state : std::span(states_).subspan(floor * nodes, nodes)) {
        state |= kMarkedBit;
    }
    add_mark(-1 - floor, goal);
}

void RouteFinder::add_mark(int node, int goal) {
    assert(!marks_sorted_);
    if (node >= 0) {
        states_[node] |= kMarkedBit;
    }
    marks_.emplace_back(node, goal);
    awaited_.resize(std::max<std::size_t>(awaited_.size(), goal + 1));
    awaited_count_ += awaited_[goal] ? 0 : 1;
    awaited_[goal] = true;
}

std::optional<int> RouteFinder::new_goal_at(int node) {
    if (!std::exchange(marks_sorted_, true)) {
        std::ranges::sort(marks_);
    }
    for (auto mark = std::ranges::lower_bound(marks_, std::pair(node, 0));
         mark != marks_.end() && mark->first == node; ++mark) {
        if (awaited_[mark->second]) {
            awaited_[mark->second] = false;
            --awaited_count_;
            return mark->second;
        }
    }
    return std::nullopt;
}

std::optional<int> RouteFinder::next_goal() {
    for (; next_ < queue_.size() && awaited_count_ > 0; ++next_) {
        const int node = queue_[next_];
        if ((states_[node] & kMarkedBit) != 0) {
            if (const std::optional<int> goal = new_goal_at(node)) {
                return goal;
            }
            if (const std::optional<int> goal = new_goal_at(-1 - position_of(node).floor)) {
                return goal;
            }
        }
        spread_from(node);
    }
    return std::nullopt;
}

int RouteFinder::step_of(RouteStep move) const {
    const auto way = static_cast<Direction>(move);
    return move == RouteStep::Upstairs ? columns_ * rows_ : across(way) + down(way) * columns_;
}

void RouteFinder::spread_from(int node) {
    const Position here = position_of(node);
    const auto visit = [&](RouteStep move, int next, const Position& there) {
        if ((states_[next] & kSeenBit) == 0) {
            states_[next] |= kSeenBit | static_cast<std::uint8_t>(move);
            if (cell_map_->fits_player(there)) {
                queue_.push_back(next);
            }
        }
    };
    // Spelled out, so that each step is a constant.
    visit(RouteStep::Up, node - columns_, here.moved(Direction::Up, movement_.speed));
    visit(RouteStep::Right, node + 1, here.moved(Direction::Right, movement_.speed));
    visit(RouteStep::Down, node + columns_, here.moved(Direction::Down, movement_.speed));
    visit(RouteStep::Left, node - 1, here.moved(Direction::Left, movement_.speed));
    const int floors = cell_map_->area().floors;
    if (floors > 1 && (!movement_.needs_stairs || cell_map_->has_stairs_under(here))) {
        visit(RouteStep::Upstairs,
              (node + step_of(RouteStep::Upstairs)) % static_cast<int>(states_.size()),
              {here.x, here.y, (here.floor + 1) % floors});
    }
}

std::vector<RouteStep> RouteFinder::route() const {
    assert(next_ < queue_.size());
    std::vector<RouteStep> moves;
    const auto nodes = static_cast<int>(states_.size());
    for (int node = queue_[next_]; node != queue_.front();) {
        moves.push_back(static_cast<RouteStep>(states_[node] & kMoveBits));
        node = (node - step_of(moves.back()) + nodes) % nodes;
    }
    return moves;
}

}  // namespace tw::world
