// The work of `botarena run`.
#pragma once

#include "cli/games.hpp"
#include "cli/streams.hpp"

namespace tw::cli {

constexpr std::int64_t kUsualTournamentMatches = 1000;

struct TournamentFlags {
    std::string directory;
    std::vector<std::string> maps;
    std::int64_t matches = kUsualTournamentMatches;
    int seats = 2;
    int jobs = available_cores();
};

void run_tournament(const Game& game, const PlayFlags& play_flags, const TournamentFlags& flags);

}  // namespace tw::cli
