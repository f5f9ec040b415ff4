// Finds which of many boxes lie near a place, without looking at them all.

#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "grid/geometry.hpp"

namespace tw {

class BoxIndex {
public:
    // It works best if `cell_size` is about the size of a search.
    explicit BoxIndex(double cell_size) : cell_size_(cell_size) {}

    void add(const Box& box, int number) {
        for_each_cell(box, [&](std::vector<int>& numbers) { numbers.push_back(number); });
    }

    // Calls visit(number) at least once for every box that touches `place`, and for some others
    // nearby. A box for which it returns true may not be offered again.
    template <typename Visit>
    void search(const Box& place, Visit visit) {
        for_each_cell(place, [&](std::vector<int>& numbers) { std::erase_if(numbers, visit); });
    }

private:
    template <typename Visit>
    void for_each_cell(const Box& box, Visit visit) {
        const auto cell = [this](double at) { return std::llround(std::floor(at / cell_size_)); };
        for (std::int64_t row = cell(box.low.y); row <= cell(box.high.y); ++row) {
            for (std::int64_t column = cell(box.low.x); column <= cell(box.high.x); ++column) {
                visit(cells_[{row, column}]);
            }
        }
    }

    double cell_size_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<int>> cells_;
};

}  // namespace tw
