// Simultaneous perturbation stochastic approximation (Spall), with averaged iterates (Polyak).
//
// Each trial moves all parameters at once, in random directions, and compares that point with the
// opposite one. The search then takes a small step towards the better of the two. It works on
// positions within the ranges, so that one set of constants suits any bot. It uses only arithmetic
// that every processor rounds alike, since stored matches are played again from these values.
#pragma once

#include <vector>

#include "arena/parameter.hpp"
#include "core/random.hpp"

namespace tw {

class Spsa {
public:
    struct Trial {
        std::vector<double> origin;   // The positions that it was proposed from.
        std::vector<int> directions;  // 1 or -1 for each parameter.
        std::vector<double> plus;     // The values in those directions,
        std::vector<double> minus;    // and in the opposite ones.
    };

    explicit Spsa(std::vector<Parameter> parameters);

    // Several trials may be proposed before the first is learnt from.
    Trial propose(Random random) const;

    // `advantage` is the score of plus less that of minus in games between them, from -1 to 1.
    void learn(const Trial& trial, double advantage);

    // The best guess: a mean of the path, in which the later points weigh most.
    std::vector<double> values() const;

private:
    double perturbation() const;

    std::vector<Parameter> parameters_;
    std::vector<double> positions_;
    std::vector<double> means_;
    double trials_ = 0;
};

}  // namespace tw
