#include "games/world/rules/wayfinder.hpp"

#include <algorithm>

namespace tw::world {
namespace {

// The low bits of a state hold the move that led there.
constexpr std::uint8_t kMoveBits = 0x07;
constexpr std::uint8_t kSeenBit = 0x08;
constexpr std::uint8_t kMarkedBit = 0x10;

}  // namespace

// The outermost nodes lie beyond the area, where nobody fits, so no step needs a check of range.
void Wayfinder::begin(const Ground& ground, const Gait& gait, const Place& from) {
    const Zone& zone = ground.zone();
    const Place start = ground.kept_inside(from);
    const int column = (start.x + kHeroHalfWidth) / gait.speed + 1;
    const int row = (start.y + kHeroHalfHeight) / gait.speed + 1;
    ground_ = &ground;
    gait_ = gait;
    corner_ = {start.x - column * gait.speed, start.y - row * gait.speed};
    columns_ = zone.size.width * kCell / gait.speed + 3;
    rows_ = zone.size.height * kCell / gait.speed + 3;
    states_.assign(static_cast<std::size_t>(columns_) * rows_ * zone.floors, 0);
    queue_.assign(1, (start.floor * rows_ + row) * columns_ + column);
    states_[queue_.front()] = kSeenBit;
    next_ = 0;
    marks_.clear();
    marks_sorted_ = false;
    awaited_.clear();
    awaited_count_ = 0;
}

Place Wayfinder::place_of(int node) const {
    const int line = node / columns_;
    return {corner_.x + node % columns_ * gait_.speed, corner_.y + line % rows_ * gait_.speed,
            line / rows_};
}

std::vector<int> Wayfinder::nodes_near(const Place& around, Fixed range) const {
    std::vector<int> nodes;
    if (around.floor >= ground_->zone().floors) {
        return nodes;
    }
    const auto index = [&](Fixed length, int count) {
        return std::clamp(length / gait_.speed, 0, count - 1);
    };
    const Fixed x = around.x - corner_.x;
    const Fixed y = around.y - corner_.y;
    for (int row = index(y - range, rows_); row <= index(y + range, rows_); ++row) {
        for (int column = index(x - range, columns_); column <= index(x + range, columns_);
             ++column) {
            if (squared(column * gait_.speed - x) + squared(row * gait_.speed - y) <
                squared(range)) {
                nodes.push_back((around.floor * rows_ + row) * columns_ + column);
            }
        }
    }
    return nodes;
}

void Wayfinder::mark_floor(int goal, int floor) {
    const std::size_t nodes = step_of(Move::Upstairs);
    for (std::uint8_t& state : std::span(states_).subspan(floor * nodes, nodes)) {
        state |= kMarkedBit;
    }
    add_mark(-1 - floor, goal);
}

void Wayfinder::add_mark(int node, int goal) {
    if (node >= 0) {
        states_[node] |= kMarkedBit;
    }
    marks_.emplace_back(node, goal);
    awaited_.resize(std::max<std::size_t>(awaited_.size(), goal + 1));
    awaited_count_ += awaited_[goal] ? 0 : 1;
    awaited_[goal] = true;
}

std::optional<int> Wayfinder::new_goal_at(int node) {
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

std::optional<int> Wayfinder::next_goal() {
    for (; next_ < queue_.size() && awaited_count_ > 0; ++next_) {
        const int node = queue_[next_];
        if ((states_[node] & kMarkedBit) != 0) {
            if (const std::optional<int> goal = new_goal_at(node)) {
                return goal;
            }
            if (const std::optional<int> goal = new_goal_at(-1 - place_of(node).floor)) {
                return goal;
            }
        }
        spread_from(node);
    }
    return std::nullopt;
}

int Wayfinder::step_of(Move move) const {
    const auto way = static_cast<Direction>(move);
    return move == Move::Upstairs ? columns_ * rows_ : across(way) + down(way) * columns_;
}

void Wayfinder::spread_from(int node) {
    const Place here = place_of(node);
    const auto visit = [&](Move move, int next, const Place& there) {
        if ((states_[next] & kSeenBit) == 0) {
            states_[next] |= kSeenBit | static_cast<std::uint8_t>(move);
            if (ground_->fits_hero(there)) {
                queue_.push_back(next);
            }
        }
    };
    // Spelled out, so that each step is a constant.
    visit(Move::Up, node - columns_, here.moved(Direction::Up, gait_.speed));
    visit(Move::Right, node + 1, here.moved(Direction::Right, gait_.speed));
    visit(Move::Down, node + columns_, here.moved(Direction::Down, gait_.speed));
    visit(Move::Left, node - 1, here.moved(Direction::Left, gait_.speed));
    const int floors = ground_->zone().floors;
    if (floors > 1 && (!gait_.needs_stairs || ground_->has_stairs_under(here))) {
        visit(Move::Upstairs, (node + step_of(Move::Upstairs)) % static_cast<int>(states_.size()),
              {here.x, here.y, (here.floor + 1) % floors});
    }
}

std::vector<Move> Wayfinder::route() const {
    std::vector<Move> moves;
    const auto nodes = static_cast<int>(states_.size());
    for (int node = queue_[next_]; node != queue_.front();) {
        moves.push_back(static_cast<Move>(states_[node] & kMoveBits));
        node = (node - step_of(moves.back()) + nodes) % nodes;
    }
    return moves;
}

}  // namespace tw::world
