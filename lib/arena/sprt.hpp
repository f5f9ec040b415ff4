// The sequential test of whether one bot leads another by elo0 or by elo1: the exact generalised
// SPRT, after Michel Van den Bergh. Unlike an interval, it may be looked at after every block.
#pragma once

#include <span>

#include "arena/elo.hpp"

namespace tw {

enum class SprtModel : std::uint8_t { Normalized, Logistic };

constexpr NameTable<SprtModel, 2> kSprtModels = {
    {{"normalized", SprtModel::Normalized}, {"logistic", SprtModel::Logistic}}};

enum class SprtDecision : std::uint8_t { Continue, H0, H1 };

constexpr NameTable<SprtDecision, 3> kSprtDecisions = {
    {{"continue", SprtDecision::Continue}, {"H0", SprtDecision::H0}, {"H1", SprtDecision::H1}}};

struct Sprt {
    static constexpr double kUsualRisk = 0.05;

    double elo0 = 0;
    double elo1 = 0;
    SprtModel model = SprtModel::Normalized;
    double alpha = kUsualRisk;  // The risk of accepting H1 when H0 holds.
    double beta = kUsualRisk;   // The risk of accepting H0 when H1 holds.

    static Sprt read(JsonView json);
    Json json() const;

    // Fails unless the settings make a test.
    void check() const;

    // The test accepts H0 when the ratio falls to the lower bound, and H1 at the upper one.
    double lower_bound() const;
    double upper_bound() const;
    double log_likelihood_ratio(std::span<const PairScore> pair_scores) const;
};

struct SprtState {
    Sprt test;
    std::string bot;
    std::string against;
    double llr = 0;
    SprtDecision decision = SprtDecision::Continue;

    // A sentence or two for people.
    std::string text() const;
};

// Evaluates the test on the finished blocks of those two bots. They need not have met yet.
SprtState sprt_state(const Sprt& test, const Tally& tally, const std::string& bot,
                     const std::string& against);

}  // namespace tw
