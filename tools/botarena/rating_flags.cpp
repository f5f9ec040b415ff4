#include "botarena/rating_flags.hpp"

namespace tw::cli {

void add_anchor_flag(Command& command, RatingOptions& options) {
    const auto take = [&options](const std::string& given) {
        constexpr double kMostElo = 1e6;
        // A label may have an equals sign of its own.
        const std::size_t equals = given.rfind('=');
        if (equals == std::string::npos) {
            fail("expected LABEL=ELO, as in normal=1000, found {}", quote(given));
        }
        options.anchor = {given.substr(0, equals),
                          checked_number(given.substr(equals + 1), -kMostElo, kMostElo)};
    };
    command.option("--anchor LABEL=ELO", "Fix one bot's rating, in place of a mean of zero",
                   {take});
}

MapLabels::MapLabels(std::span<const std::string> inputs) {
    for (int input = 0; input < std::ssize(inputs); ++input) {
        if (const RunDirectory directory(inputs[input]); directory.holds_run()) {
            pools_.emplace(input, runs_.emplace_back(directory.load()));
        }
    }
}

const std::string& MapLabels::next(const ParsedResult& result) {
    const auto pool = pools_.find(result.input);
    return result.is_scheduled && pool != pools_.end() ? pool->second.next(result) : result.map;
}

}  // namespace tw::cli
