#include "arena/matrix.hpp"

#include <utility>

namespace tw {

std::vector<double> SquareMatrix::times(std::span<const double> vector) const {
    std::vector<double> product(size_);
    for (int row = 0; row < size_; ++row) {
        for (int column = 0; column < size_; ++column) {
            product[row] += at(row, column) * vector[column];
        }
    }
    return product;
}

// Gauss-Jordan elimination in place.
SquareMatrix SquareMatrix::inverse() const {
    SquareMatrix result = *this;
    for (int pivot = 0; pivot < size_; ++pivot) {
        const double scale = 1 / std::exchange(result.at(pivot, pivot), 1);
        for (int column = 0; column < size_; ++column) {
            result.at(pivot, column) *= scale;
        }
        for (int row = 0; row < size_; ++row) {
            if (row == pivot) {
                continue;
            }
            const double factor = std::exchange(result.at(row, pivot), 0);
            for (int column = 0; column < size_; ++column) {
                result.at(row, column) -= factor * result.at(pivot, column);
            }
        }
    }
    return result;
}

}  // namespace tw
