// The little linear algebra that ratings need.
#pragma once

#include <span>
#include <vector>

namespace tw {

class SquareMatrix {
public:
    explicit SquareMatrix(int size) : size_(size), cells_(static_cast<std::size_t>(size) * size) {}

    double& at(int row, int column) { return cells_[row * size_ + column]; }
    double at(int row, int column) const { return cells_[row * size_ + column]; }

    std::vector<double> times(std::span<const double> vector) const;

    // The matrix must be positive definite, so that no pivot is zero.
    SquareMatrix inverse() const;

private:
    int size_;
    std::vector<double> cells_;
};

}  // namespace tw
