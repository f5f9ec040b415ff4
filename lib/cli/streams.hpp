// The flags and loops of tools that read and write streams of documents.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "core/parallel.hpp"
#include "json/writer.hpp"
#include "project/project.hpp"

namespace tw {
struct Recording;
}

namespace tw::cli {

struct StreamFlags {
    std::vector<std::string> inputs;
    std::string output;
    int jobs = available_cores();
    bool pretty = false;
    bool keep_going = false;
    bool strict = false;          // A warning about a document fails it.
    bool is_for_drawing = false;  // Replays are then read with their films.

    JsonStyle style() const { return pretty ? JsonStyle::Pretty : JsonStyle::Compact; }
};

// The heading of these flags in a --help that has several.
constexpr std::string_view kStreamGroup = "Input and output";

// Each of these adds flags that fill in `streams`. The first adds FILE... and --keep-going.
void add_input_flags(Command& command, StreamFlags& streams);
void add_keep_going_flag(Command& command, StreamFlags& streams);
// This adds -o, --jobs and --pretty.
void add_json_flags(Command& command, StreamFlags& streams);
void add_output_flag(Command& command, StreamFlags& streams);
void add_jobs_flag(Command& command, int& jobs);

Option seed_option(std::optional<Seed>& seed);
void add_seed_flag(Command& command, std::optional<Seed>& seed);

// The given seed or a fresh one, checked so that `count` seeds from it stay below 2^53.
Seed first_seed(std::optional<Seed> given, std::int64_t count);

// The files to read. Refuses to wait for a terminal, unless told to with "-".
std::vector<std::string> input_paths(const StreamFlags& streams);

// A project from the input.
struct Input {
    Project project;
    std::int64_t number = 1;  // In the whole stream, from 1.
    std::string place;        // For messages.
    Warn warn;                // Puts the place before a warning, and keeps warnings in order.
    std::shared_ptr<Recording> recording;  // Of a replay, whose last frame `project` then is.
    Warn complain;            // For a fault that fails the run, but lets this document through.
    std::string_view format;  // The name of the format that it was stored in.
    std::optional<Original> original;  // If the project is all that its document holds.
    bool is_edited = false;            // To be set if what is written is this document, edited.
};

DocumentLabel label_of(const Project& project, std::int64_t number);

// Writes convert(input) for every project. Runs on all jobs; writes in order.
void convert_projects(const StreamFlags& streams, Content content,
                      const std::function<std::string(Input&)>& convert);

// The same, for a document that is more than one string: prepare(input) says how to write it.
using DocumentWriter = std::function<void(Output&, const DocumentLabel&)>;
void deliver_projects(const StreamFlags& streams, Content content,
                      const std::function<DocumentWriter(Input&)>& prepare);

void write_projects(const StreamFlags& streams, const std::vector<Project>& projects);

using Generate = std::function<Project(Seed)>;

// Writes new projects, each from the next seed.
class ProjectWriter {
public:
    ProjectWriter(const StreamFlags& streams, Output& output, Seed first);

    // Runs on all jobs; writes in order. Give `original` if the projects are edits of an input.
    void generate(std::int64_t count, const Generate& one, std::optional<Original> original = {});

private:
    const StreamFlags& streams_;
    Output& output_;
    Seed first_;
    std::int64_t written_ = 0;
};

}  // namespace tw::cli
