#include "games/rts/map/generator.hpp"

#include "games/rts/map/land_project.hpp"
#include "games/rts/map/measures.hpp"
#include "games/rts/map/stages.hpp"

namespace tw::rts {
namespace {

// Crowded maps need many attempts, and each attempt at a large one is slow.
constexpr int kMaxAttempts = 3000;
constexpr int kMaxAttemptedTiles = 200'000'000;
constexpr int kMaxCoverPercent = 80;

// The area that gets one river, and one jet away from any home.
constexpr int kAreaPerFeature = 8192;

MapSymmetry checked_symmetry(const MapOptions& options) {
    const bool can_turn = options.players == 2 || options.width == options.height;
    const bool has_even_players = options.players % 2 == 0;
    const MapSymmetry usual = can_turn ? MapSymmetry::Rotation : MapSymmetry::Mirror;
    const MapSymmetry symmetry =
        options.symmetry.value_or(has_even_players ? usual : MapSymmetry::None);
    if (symmetry != MapSymmetry::None && !has_even_players) {
        fail("{} symmetry needs 2 or 4 players, not {}; use symmetry none",
             name_of(kMapSymmetries, symmetry), options.players);
    }
    if (symmetry == MapSymmetry::Rotation && !can_turn) {
        fail("rotation for 4 players needs a square map; use symmetry mirror");
    }
    return symmetry;
}

}  // namespace

MapGenerator::MapGenerator(MapOptions options)
    : options_(std::move(options)), blank_(blank_project(options_.width, options_.height)) {
    const int cover = options_.rock + options_.ocean + options_.lakes + options_.forest;
    if (cover > kMaxCoverPercent) {
        fail("rock, ocean, lakes and forest would cover {}% of the map; leave them at most {}%",
             cover, kMaxCoverPercent);
    }
    const MapSymmetry symmetry = checked_symmetry(options_);
    const int players = options_.players;
    const int features = options_.width * options_.height / kAreaPerFeature;
    const int copies = symmetry == MapSymmetry::None ? 1 : players;
    const bool has_contested_jets =
        players == 2 && std::int64_t{options_.width} * options_.height >= squared(48);
    const int rivers = options_.rivers.value_or(std::clamp(features / copies, 1, 24));
    const int jets =
        options_.jets.value_or(1 + std::max(features / players, has_contested_jets ? 1 : 0));
    options_.symmetry = symmetry;
    options_.rivers = rivers;
    options_.jets = jets;
    blank_.name = options_.name;
    recorded_options_ =
        Json::object({{"size", fmt::format("{}x{}", options_.width, options_.height)},
                      {"players", players},
                      {"symmetry", name_of(kMapSymmetries, symmetry)},
                      {"rock", options_.rock},
                      {"ocean", options_.ocean},
                      {"lakes", options_.lakes},
                      {"forest", options_.forest},
                      {"density", options_.density},
                      {"rivers", rivers},
                      {"fords", options_.ford_spacing},
                      {"jets", jets},
                      {"virelium", options_.virelium},
                      {"huts", options_.huts},
                      {"bases", options_.bases}});
}

Project MapGenerator::generate(Seed seed) const {
    Random random(seed);
    const int attempts =
        std::min(kMaxAttempts, kMaxAttemptedTiles / options_.width / options_.height);
    Flaw flaw;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        MapBuilder builder(options_, random);
        shape_landscape(builder);
        flaw = place_features(builder);
        if (!flaw.empty()) {
            continue;
        }
        // The last attempt is measured in full, since the error names its worst flaw.
        const std::vector<StartMeasures> measures =
            even_out_and_measure(builder, attempt + 1 < attempts);
        flaw = find_flaw(measures, options_);
        if (flaw.empty()) {
            Project project = blank_;
            write_land(builder.land, project.areas.front());
            project.measures = Json::object({{"starts", measures_json(measures)}});
            project.origin.push_back({"rts", kLatestMapGenerator, seed, recorded_options_});
            return project;
        }
    }
    fail("seed {}: no good map in {} tries (in the last, {}); ask for a larger map or less on it",
         seed, attempts, flaw);
}

}  // namespace tw::rts
