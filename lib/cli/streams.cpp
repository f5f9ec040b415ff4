#include "cli/streams.hpp"

#include "cli/console.hpp"
#include "core/limits.hpp"
#include "formats/import.hpp"
#include "project/project_json.hpp"

namespace tw::cli {
namespace {

// A document on its way through, with what is to be said about it when its turn comes.
struct Passage {
    RawDocument raw;
    DocumentLabel label;
    std::string bytes;
    std::vector<std::string> warnings;
    std::exception_ptr failure;
};

class Pipeline {
public:
    Pipeline(const Streams& streams, Output& output)
        : streams_(streams),
          reader_(input_paths(streams)),
          output_(output),
          progress_("document", std::nullopt, !output.is_terminal()) {}

    // `work` runs on any thread; `deliver` in order, for documents that did not fail.
    void run(int jobs, const std::function<void(Input&, Passage&)>& work,
             const std::function<void(const Passage&)>& deliver) {
        parallel_map(
            jobs, [&] { return read(); },
            [&](Passage passage) { return process(std::move(passage), work); },
            [&](const Passage& passage) {
                if (report(passage)) {
                    deliver(passage);
                }
                progress_.advance();
            });
        if (succeeded_) {
            output_.finish();
        }
        if (failed_) {
            throw Exit(ExitStatus::BadInput);
        }
    }

private:
    std::optional<Passage> read() {
        Passage passage;
        try {
            std::optional<RawDocument> raw = reader_.next();
            if (!raw) {
                return std::nullopt;
            }
            passage.raw = std::move(*raw);
            passage.label.number = ++count_;
        } catch (const Error&) {
            passage.failure = std::current_exception();
        }
        return passage;
    }

    static Passage process(Passage passage, const std::function<void(Input&, Passage&)>& work) {
        if (passage.failure) {
            return passage;
        }
        try {
            const Warn keep = [&](const std::string& text) { passage.warnings.push_back(text); };
            const std::string place = passage.raw.place();
            Input input{import_project(passage.raw, keep), passage.label.number, place,
                        warn_at(place, keep)};
            at_place(place, [&] { work(input, passage); });
        } catch (const Error&) {
            passage.failure = std::current_exception();
        }
        return passage;
    }

    // False for a failed document that the stream goes on without.
    bool report(const Passage& passage) {
        if (!passage.failure) {
            std::ranges::for_each(passage.warnings, report_warning);
            succeeded_ = true;
            return true;
        }
        try {
            std::rethrow_exception(passage.failure);
        } catch (const Error& error) {
            if (!streams_.keep_going) {
                throw;
            }
            report_error(error.what());
            failed_ = true;
        }
        return false;
    }

    const Streams& streams_;
    DocumentReader reader_;
    Output& output_;
    Progress progress_;
    std::int64_t count_ = 0;
    bool succeeded_ = false;
    bool failed_ = false;
};

}  // namespace

void add_input_flags(Command& command, Streams& streams) {
    command.argument("FILE", "Files to read; - or none for standard input", each(streams.inputs));
    command.flag("--keep-going", "Report a bad document, do the rest, and exit with 1",
                 streams.keep_going);
}

void add_output_flag(Command& command, Streams& streams) {
    command.option("-o,--output PATH", "Where to write; {n}, {name} or {seed} gives a file each",
                   path(streams.output));
}

void add_jobs_flag(Command& command, int& jobs) {
    command.option("-j,--jobs N", "Threads to use (default: all cores)",
                   integer(jobs, 1, kMaxJobs));
}

void add_json_flags(Command& command, Streams& streams) {
    add_output_flag(command, streams);
    add_jobs_flag(command, streams.jobs);
    command.flag("--pretty", "Lay JSON out so that it diffs well", streams.pretty);
}

void add_seed_flag(Command& command, std::optional<Seed>& seed) {
    command.option("--seed S", "The first seed (default: a fresh one, recorded in the output)",
                   integer(seed, 0, kMaxSafeInteger));
}

Seed first_seed(std::optional<Seed> given, std::int64_t count) {
    const Seed seed = given ? *given : draw_seed();
    if (count - 1 > kMaxSafeInteger - seed) {
        throw UsageError("the seeds would reach 2^53; choose a smaller --seed");
    }
    return seed;
}

std::vector<std::string> input_paths(const Streams& streams) {
    if (streams.inputs.empty() && File::standard_input().is_terminal()) {
        throw UsageError("no input; name a file or pipe one in (see --help)");
    }
    return streams.inputs;
}

DocumentLabel label_of(const Project& project, std::int64_t number) {
    return {number, project.name, project.seed()};
}

void convert_projects(const Streams& streams, Content content,
                      const std::function<std::string(Input&)>& convert) {
    Output output(streams.output, content);
    const auto work = [&](Input& input, Passage& passage) {
        passage.bytes = convert(input);
        passage.label = label_of(input.project, input.number);
    };
    const auto deliver = [&](const Passage& passage) {
        output.write(passage.label, passage.bytes);
    };
    Pipeline(streams, output).run(streams.jobs, work, deliver);
}

void visit_projects(const Streams& streams, Output& output,
                    const std::function<void(Input&)>& visit) {
    const auto work = [&](Input& input, Passage& /*passage*/) { visit(input); };
    Pipeline(streams, output).run(1, work, [](const Passage& /*passage*/) {});
}

void generate_projects(const Streams& streams, Seed first, std::int64_t count,
                       const std::function<Project(Seed)>& generate) {
    Output output(streams.output, Content::Lines);
    Progress progress("map", count, !output.is_terminal());
    const auto work = [&](std::int64_t index) {
        const Project project = generate(first + index);
        return std::pair(label_of(project, index + 1),
                         json_line(project_json(project), streams.style()));
    };
    parallel_map(streams.jobs, numbers_below(count), work, [&](const auto& document) {
        output.write(document.first, document.second);
        progress.advance();
    });
    output.finish();
}

}  // namespace tw::cli
