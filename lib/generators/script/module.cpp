// mapgen script, which runs a script once for each seed; and the step that stamps a map from a
// file.

#include "cli/module.hpp"

#include <map>
#include <mutex>
#include <set>

#include "cli/console.hpp"
#include "cli/project_stream.hpp"
#include "cli/script_flags.hpp"
#include "cli/series.hpp"
#include "edit/steps/steps.hpp"

namespace tw::script {
namespace {

using namespace cli;

struct GeneratorFlags {
    std::string script = "-";
    ScriptFlags common;
    std::optional<std::string> name;
    bool shows_steps = false;
    bool shows_text = false;
};

// Gathers the warnings of a series, so that each is reported once, with the seeds that gave it.
class SeriesWarnings {
public:
    void add(Seed seed, const std::string& message) {
        const std::scoped_lock lock(mutex_);
        seeds_[message].insert(seed);
    }

    // A warning that all `count` maps gave needs no seeds.
    void report(std::int64_t count) const {
        std::multimap<Seed, std::string> lines;
        for (const auto& [message, seeds] : seeds_) {
            lines.emplace(*seeds.begin(), std::ssize(seeds) == count
                                              ? message
                                              : seeds_text(seeds) + ": " + message);
        }
        std::ranges::for_each(lines | std::views::values, report_warning);
    }

private:
    static std::string seeds_text(const std::set<Seed>& seeds) {
        constexpr std::size_t kMostNamed = 10;
        std::vector<std::string> named;
        for (const Seed seed : seeds | std::views::take(kMostNamed)) {
            named.push_back(std::to_string(seed));
        }
        const std::size_t more = seeds.size() - named.size();
        return fmt::format("seed{} {}{}", seeds.size() > 1 ? "s" : "", join(named, ", "),
                           more > 0 ? fmt::format(" and {} more", more) : "");
    }

    std::mutex mutex_;
    std::map<std::string, std::set<Seed>> seeds_;
};

void write_recipe(const Series& series, const std::string& name) {
    refuse_if(std::ranges::count(recipe_names(), name) == 0,
              unknown_name("recipe", name, recipe_names()));
    Output output(series.streams.output, Content::Text);
    output.write({.name = name}, recipe_text(name));
    output.finish();
}

void write_steps(const Series& series, const EditScript& script, RunOptions options) {
    refuse_if(series.count > 1, "--steps shows how one map is made; leave out --count");
    std::vector<Project> steps;
    options.seed = first_seed(series.seed, 1);
    options.steps = &steps;
    const Project map = script.run({}, report_warning, options);
    for (Project& step : steps) {
        step.origin = {{"script", kScriptVersion, options.seed}};
    }
    steps.push_back(map);
    write_projects(series.streams, steps);
}

void run_script(const Series& series, const GeneratorFlags& flags) {
    const EditScript script = read_script(
        flags.common, [&](ScriptSource& source) { source.add_file_or_recipe(flags.script); });
    if (!script.makes_board()) {
        fail("{}: the script must begin with \"board\"; to run it on other maps, use mapgen edit",
             flags.script);
    }
    const RunOptions common{.most_drafts = flags.common.most_drafts, .is_generator = true};
    if (flags.shows_steps) {
        write_steps(series, script, common);
        return;
    }
    SeriesWarnings warnings;
    const auto make_map = [&](Seed seed) {
        RunOptions options = common;
        options.seed = seed;
        Project map = script.run(
            {}, [&](const std::string& message) { warnings.add(seed, message); }, options);
        map.name = flags.name.value_or(map.name);
        return map;
    };
    try {
        generate(series, make_map);
    } catch (const Error&) {
        warnings.report(series.count);
        throw;
    }
    warnings.report(series.count);
}

void declare_script(Command& command) {
    const Series& series = declare_series(command, kScriptVersion);
    auto& flags = command.settings<GeneratorFlags>();
    add_script_flags(command, flags.common);
    command.argument("FILE", "A script, or the name of a recipe", path(flags.script))
        .option("--name TEXT", "The project's name", text(flags.name))
        .flag("--steps", "Write the map after each step", flags.shows_steps)
        .flag("--show", "Write the recipe's text, to make your own from", flags.shows_text)
        .list_names("recipes", recipe_names)
        .examples({"mapgen script dungeon --seed 1 --count 6 | render --contact-sheet -o six.png",
                   "mapgen script caves --set tile=hexagon --seed 1 | render -o caves.png"})
        .action([&] {
            flags.shows_text ? write_recipe(series, flags.script) : run_script(series, flags);
        });
}

void stamp(EditContext& context, const Step& step) {
    stamp_map(context, step, step.prepared.get(step.warn, [&](const Warn& /*warn*/) {
        return std::make_shared<Project>(read_one_map(step.file(step.word(0))));
    }));
}

constexpr std::array<EditCommand, 1> kStampCommand = {{
    {"stamp",
     {"FILE TILES... [count=AMOUNT] [turns=1|2|4|8]", 2, Syntax::kAny,
      "Copy a small map to random places within the tiles"},
     Effect::Stroke,
     stamp},
}};

}  // namespace

cli::Module make_module() {
    return {.generators = {{"script", "Maps from a script or a built-in recipe", declare_script}},
            .edit_commands = kStampCommand};
}

}  // namespace tw::script
