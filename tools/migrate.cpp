// migrate: checks, describes and converts maps.

#include "cli/streams.hpp"
#include "cli/tool.hpp"
#include "formats/views.hpp"
#include "project/project_json.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

enum class Target : std::uint8_t { Project, Tiles, Text };

constexpr NameTable<Target, 3> kTargets = {
    {{"project", Target::Project}, {"tiles", Target::Tiles}, {"text", Target::Text}}};

struct Settings {
    Streams streams;
    std::optional<Target> target;
    bool check = false;
    bool info = false;
};

std::string convert(const Settings& settings, const Input& input) {
    const JsonStyle style = settings.streams.style();
    if (settings.check) {
        return "";
    }
    if (settings.info) {
        return json_line(info_json(input.project), style);
    }
    switch (settings.target.value_or(Target::Project)) {
        case Target::Tiles:
            return tiles_text(input.project, style);
        case Target::Text:
            return map_text(input.project);
        case Target::Project:
            break;
    }
    return json_line(project_json(input.project), style);
}

void migrate(Settings& settings) {
    if (int{settings.check} + int{settings.info} + int{settings.target.has_value()} > 1) {
        throw UsageError("--to, --check and --info exclude each other; give one");
    }
    settings.streams.keep_going |= settings.check;
    convert_projects(settings.streams,
                     settings.target == Target::Text ? Content::Paragraphs : Content::Lines,
                     [&](const Input& input) { return convert(settings, input); });
}

void declare(Command& command) {
    auto& settings = command.settings<Settings>();
    add_input_flags(command, settings.streams);
    command.option("--to FORMAT", "What to write", choice(settings.target, kTargets))
        .flag("--check", "Only check every document; exit with 1 if any is bad", settings.check)
        .flag("--info", "Describe each project in one line", settings.info);
    add_json_flags(command, settings.streams);
    command.examples({"migrate old.protogames.json --pretty -o board.json",
                      "mapgen arena --seed 1 | migrate --to text"});
    command.action([&settings] { migrate(settings); });
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"migrate", "Check, describe and convert maps", declare}, argument_count,
                    arguments);
}
