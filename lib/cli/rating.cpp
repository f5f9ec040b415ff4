#include "cli/rating.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/journal.hpp"
#include "arena/standings.hpp"
#include "cli/console.hpp"
#include "core/document_reader.hpp"

namespace tw::cli {
namespace {

// Results are tiny, so threads take many at a time.
constexpr std::size_t kResultsPerTask = 256;

std::vector<std::string> result_files(const Streams& streams, std::vector<std::string>& journals) {
    std::vector<std::string> files;
    for (const std::string& path : input_paths(streams)) {
        if (std::filesystem::is_directory(path)) {
            for (const std::string& file : journal_files(path)) {
                files.push_back(file);
                journals.push_back(file);
            }
        } else {
            files.push_back(path);
        }
    }
    return files;
}

std::vector<Finish> read_finishes(const std::vector<RawDocument>& documents) {
    std::vector<Finish> finishes;
    for (const RawDocument& document : documents) {
        at_place(document.place(), [&] {
            const Json json = document.json();
            // Passing over run.json lets DIR/* be given.
            if (const Json* kind = json.find("kind"); kind == nullptr || *kind != kTournamentKind) {
                finishes.push_back(read_finish(JsonView(json)));
            }
        });
    }
    return finishes;
}

Tally tally_results(const Streams& streams) {
    std::vector<std::string> journals;
    DocumentReader reader(result_files(streams, journals));
    const auto read_some = [&] {
        std::vector<RawDocument> documents;
        while (documents.size() < kResultsPerTask) {
            std::optional<RawDocument> document = reader.next();
            if (!document) {
                break;
            }
            // A run may be writing its journal's last line at this moment.
            if (!document->cut_short || std::ranges::count(journals, document->source) == 0) {
                documents.push_back(std::move(*document));
            }
        }
        return documents.empty() ? std::nullopt : std::optional(std::move(documents));
    };
    Tally tally;
    parallel_map(streams.jobs, read_some, read_finishes, [&](const std::vector<Finish>& finishes) {
        std::ranges::for_each(finishes, [&](const Finish& finish) { tally.add(finish); });
    });
    if (tally.repeats() > 0) {
        report_warning(fmt::format("left out {} of matches that were already counted",
                                   count_of(tally.repeats(), "repeat")));
    }
    return tally;
}

}  // namespace

void rate_results(const RateFlags& flags) {
    Output output(flags.streams.output, Content::Text);
    const Standings standings(tally_results(flags.streams), flags.prior_draws);
    output.write({.name = "ratings"}, flags.json || flags.streams.pretty
                                          ? json_line(standings.json(), flags.streams.style())
                                          : standings.text());
    output.finish();
}

}  // namespace tw::cli
