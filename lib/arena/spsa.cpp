#include "arena/spsa.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

// Both are shares of a range. The step shrinks with the square root of the trials, and the
// perturbation with their eighth root, once there have been about kSettlingTrials.
constexpr double kFirstStep = 0.06;
constexpr double kFirstPerturbation = 0.25;
constexpr double kSettlingTrials = 200;

// A position may run this far past its range, so that the mean can come to rest at an end.
constexpr double kOvershoot = 0.1;

}  // namespace

Spsa::Spsa(std::vector<Parameter> parameters) : parameters_(std::move(parameters)) {
    for (const Parameter& parameter : parameters_) {
        positions_.push_back(parameter.position_of(parameter.start));
    }
    means_ = positions_;
}

double Spsa::perturbation() const {
    return kFirstPerturbation / std::sqrt(std::sqrt(std::sqrt(1 + trials_ / kSettlingTrials)));
}

Spsa::Trial Spsa::propose(Random random) const {
    const double usual = perturbation();
    Trial trial{positions_};
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        const Parameter& parameter = parameters_[index];
        double centre = std::clamp(positions_[index], 0.0, 1.0);
        // Near an end, a full perturbation would be cut off on one side and bias the search.
        double reach = std::clamp(std::min(centre, 1 - centre), usual / 2, usual);
        if (parameter.is_whole) {
            // Rounding at random lets a position between two whole numbers try both.
            const double unit = 1 / (parameter.high - parameter.low);
            centre += unit * ((random.below(Random::kCertain) + 0.5) / Random::kCertain - 0.5);
            reach = std::max(reach, unit / 2);
        }
        const int direction = 2 * random.below(2) - 1;
        trial.directions.push_back(direction);
        trial.plus.push_back(parameter.value_at(centre + direction * reach));
        trial.minus.push_back(parameter.value_at(centre - direction * reach));
    }
    return trial;
}

void Spsa::learn(const Trial& trial, double advantage) {
    const double step = advantage * kFirstStep / std::sqrt(1 + trials_ / kSettlingTrials);
    // The step goes towards the winner from where the search is now, and not from the trial's
    // origin. Otherwise the trials that were in play together could carry it far past all of them.
    const double pull_back = std::abs(step) / perturbation();
    ++trials_;
    for (std::size_t index = 0; index < positions_.size(); ++index) {
        double& position = positions_[index];
        position += step * trial.directions[index] - pull_back * (position - trial.origin[index]);
        position = std::clamp(position, -kOvershoot, 1 + kOvershoot);
        // This gives trial n the weight n.
        means_[index] += (position - means_[index]) * 2 / (1 + trials_);
    }
}

std::vector<double> Spsa::values() const {
    std::vector<double> all(means_.size());
    std::ranges::transform(parameters_, means_, all.begin(), &Parameter::value_at);
    return all;
}

}  // namespace tw
