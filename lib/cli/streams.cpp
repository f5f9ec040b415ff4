#include "cli/streams.hpp"

#include "cli/console.hpp"
#include "cli/project_stream.hpp"
#include "core/limits.hpp"
#include "project/project_json.hpp"

namespace tw::cli {

void add_input_flags(Command& command, StreamFlags& streams) {
    command.argument("FILE", "Files to read; - or none for standard input", each(streams.inputs));
    add_keep_going_flag(command, streams);
}

void add_keep_going_flag(Command& command, StreamFlags& streams) {
    command.flag("--keep-going", "Report a bad document, do the rest, and exit with 1",
                 streams.keep_going);
}

void add_output_flag(Command& command, StreamFlags& streams) {
    command.option("-o,--output PATH", "Where to write; {n}, {name} or {seed} gives a file each",
                   path(streams.output));
}

void add_jobs_flag(Command& command, int& jobs) {
    command.option("-j,--jobs N", "Threads to use (default: all cores)",
                   integer(jobs, 1, kMaxJobs));
}

void add_json_flags(Command& command, StreamFlags& streams) {
    add_output_flag(command, streams);
    add_jobs_flag(command, streams.jobs);
    command.flag("--pretty", "Lay JSON out so that it diffs well", streams.pretty);
}

Option seed_option(std::optional<Seed>& seed) {
    return {"--seed S", "The first seed (default: a fresh one, recorded in the output)",
            integer(seed, 0, kMaxSafeInteger)};
}

void add_seed_flag(Command& command, std::optional<Seed>& seed) {
    add_options(command, {seed_option(seed)});
}

Seed first_seed(std::optional<Seed> given, std::int64_t count) {
    const Seed seed = given ? *given : default_seed();
    refuse_if(count - 1 > kMaxSafeInteger - seed,
              "the seeds would reach 2^53; choose a smaller --seed");
    return seed;
}

std::vector<std::string> input_paths(const StreamFlags& streams) {
    refuse_if(streams.inputs.empty() && File::standard_input().is_terminal(),
              "no input; name a file or pipe one in (see --help)");
    return streams.inputs;
}

DocumentLabel label_of(const Project& project, std::int64_t number) {
    return {number, project.name, project.seed()};
}

void convert_projects(const StreamFlags& streams, Content content,
                      const std::function<std::string(Input&)>& convert) {
    deliver_projects(streams, content, [&](Input& input) -> DocumentWriter {
        return [bytes = convert(input)](Output& output, const DocumentLabel& label) {
            output.write(label, bytes);
        };
    });
}

void deliver_projects(const StreamFlags& streams, Content content,
                      const std::function<DocumentWriter(Input&)>& prepare) {
    struct Converted {
        ProjectStream::PendingDocument pending;
        DocumentLabel label;
        DocumentWriter deliver;
    };
    Output output(streams.output, content);
    ProjectStream input(streams);
    Progress progress("document", std::nullopt, !output.is_terminal());
    const auto work = [&](ProjectStream::PendingDocument pending) {
        Converted result{std::move(pending)};
        ProjectStream::process(result.pending, [&](Input& source) {
            result.deliver = prepare(source);
            result.label = label_of(source.project, source.number);
            result.label.original = source.is_edited ? source.original : std::nullopt;
        });
        return result;
    };
    parallel_map(
        streams.jobs, [&] { return input.read(); }, work,
        [&](const Converted& result) {
            if (input.report(result.pending)) {
                result.deliver(output, result.label);
            }
            progress.advance();
        });
    input.finish(output);
}

void write_projects(const StreamFlags& streams, const std::vector<Project>& projects) {
    Output output(streams.output, Content::Lines);
    std::int64_t number = 0;
    for (const Project& project : projects) {
        output.write(label_of(project, ++number),
                     json_line(project_json(project), streams.style()));
    }
    output.finish();
}

ProjectWriter::ProjectWriter(const StreamFlags& streams, Output& output, Seed first)
    : streams_(streams), output_(output), first_(first) {}

void ProjectWriter::generate(std::int64_t count, const Generate& one,
                             std::optional<Original> original) {
    const Seed seed = first_seed(first_ + written_, count);
    Progress progress("map", count, !output_.is_terminal());
    const auto work = [&](std::int64_t index) {
        const Project project = one(seed + index);
        return std::pair(label_of(project, written_ + index + 1),
                         json_line(project_json(project), streams_.style()));
    };
    const auto jobs = static_cast<int>(std::min<std::int64_t>(streams_.jobs, count));
    parallel_map(jobs, numbers_below(count), work, [&](auto document) {
        document.first.original = original;
        output_.write(document.first, document.second);
        progress.advance();
    });
    written_ += count;
}

}  // namespace tw::cli
