#include "cli/series.hpp"

#include "cli/project_stream.hpp"
#include "core/limits.hpp"

namespace tw::cli {

Series& declare_series(Command& command, int latest_generator) {
    auto& series = command.settings<Series>();
    add_seed_flag(command.group("Seeds and output"), series.seed);
    command.option("--count N", "How many maps, from seeds S, S+1, ...",
                   integer(series.count, 1, kMaxSafeInteger));
    command.option("--generator N", "The generator's version (default: the latest)",
                   integer(series.generator, 1, latest_generator));
    add_json_flags(command, series.streams);
    command.group("Options of this generator");
    return series;
}

void generate(const Series& series, const Generate& one) {
    Output output(series.streams.output, Content::Lines);
    ProjectWriter(series.streams, output, first_seed(series.seed, series.count))
        .generate(series.count, one);
    output.finish();
}

void generate_from_input(const Series& series, const std::function<Generate(Input&)>& prepare) {
    Output output(series.streams.output, Content::Lines);
    ProjectWriter writer(series.streams, output, first_seed(series.seed, series.count));
    ProjectStream input(series.streams);
    Generate one;
    std::optional<Original> original;
    const auto take = [&](Input& source) {
        one = prepare(source);
        original = source.is_edited ? source.original : std::nullopt;
    };
    while (input.take_next(take)) {
        writer.generate(series.count, one, original);
    }
    input.finish(output);
}

}  // namespace tw::cli
