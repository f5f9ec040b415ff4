#include "common/editing.hpp"

#include <algorithm>

#include "board/theme_files.hpp"
#include "cli/console.hpp"
#include "cli/registry.hpp"
#include "cli/script_flags.hpp"
#include "cli/streams.hpp"
#include "edit/editor.hpp"
#include "project/project_json.hpp"

namespace tw::cli {
namespace {

struct EditFlags {
    StreamFlags streams;
    std::vector<std::string> scripts;
    std::vector<std::string> commands;
    ScriptFlags script;
    std::optional<Seed> seed;
};

EditScript script_from(const EditFlags& flags) {
    refuse_if(flags.scripts.empty() && flags.commands.empty(),
              "nothing to do; give --do 'STEP' or --script FILE (see --list steps)");
    return read_script(flags.script, [&](ScriptSource& source) {
        for (const std::string& path : flags.scripts) {
            source.add_file(path);
        }
        for (const std::string& command : flags.commands) {
            source.add_text(command, fmt::format("--do {}", &command - flags.commands.data() + 1));
        }
    });
}

void edit(const EditFlags& flags) {
    const EditScript script = script_from(flags);
    const Seed first = first_seed(flags.seed, 1);
    const auto options_for = [&](std::int64_t number) {
        return RunOptions{(first + number - 1) % (kMaxSafeInteger + 1), flags.script.most_drafts};
    };
    if (script.makes_board() && flags.streams.inputs.empty()) {
        write_projects(flags.streams, {script.run({}, report_warning, options_for(1))});
        return;
    }
    convert_projects(flags.streams, Content::Lines, [&](Input& input) {
        input.project = script.run(input.project, input.warn, options_for(input.number));
        input.is_edited = true;
        return json_line(project_json(input.project), flags.streams.style());
    });
}

struct ThemeFlags {
    StreamFlags streams;
    std::optional<std::string> name;
    bool as_template = false;
};

Json theme_file(ThemeKind kind, const ThemeFlags& flags) {
    refuse_if(flags.as_template != flags.streams.inputs.empty(),
              "give either pictures or --template");
    if (flags.as_template) {
        Json file = theme_template(kind);
        return flags.name ? file.set("name", *flags.name) : file;
    }
    Project holder;
    import_theme_files(holder, flags.streams.inputs, kind, flags.name, report_warning);
    const Theme& theme = holder.theme;
    if (theme.custom_palettes.size() + theme.custom_item_sets.size() > 1) {
        fail("these files make several themes; give pictures only");
    }
    return theme.custom_palettes.empty() ? item_set_file(theme.custom_item_sets.front())
                                         : tile_theme_file(theme.custom_palettes.front());
}

void declare_theme(Command& command, ThemeKind kind) {
    auto& flags = command.settings<ThemeFlags>();
    command
        .argument("PICTURE", "PNG, JPEG or SVG files; each is labelled after its name",
                  each(flags.streams.inputs))
        .option("--name TEXT", "The theme's name", text(flags.name))
        .flag("--template", "Write an example to edit", flags.as_template);
    add_output_flag(command, flags.streams);
    command.action([kind, &flags] {
        Output output(flags.streams.output, Content::Text);
        const Json file = theme_file(kind, flags);
        output.write({.name = JsonView(file)["name"].text()}, json_line(file, JsonStyle::Pretty));
        output.finish();
    });
}

}  // namespace

void add_edit_command(Command& parent) {
    Command& command = parent.subcommand("edit", "Change projects with a script");
    auto& flags = command.settings<EditFlags>();
    command.group("The script")
        .option("--do STEP", "One step, run after any scripts", each(flags.commands))
        .option("--script FILE", "A file of steps", each(flags.scripts));
    add_script_flags(command, flags.script);
    add_seed_flag(command, flags.seed);
    add_json_flags(command.group(kStreamGroup), flags.streams);
    add_input_flags(command, flags.streams);
    command.examples({"boardgen | boardgen edit --do 'brush water rim' --do 'object castle center'",
                      "boardgen edit --script examples/presets/chess.txt | render -o chess.png"});
    command.action([&flags] { edit(flags); });
}

void add_theme_commands(Command& parent) {
    declare_theme(
        parent.subcommand("theme", "Make a Protogames tile theme from pictures")
            .examples({"boardgen theme --name Swamp bog.png reeds.jpg -o swamp.tile-theme.json"}),
        ThemeKind::Tiles);
    declare_theme(parent.subcommand("items", "Make a Protogames item set from pictures")
                      .examples({"boardgen items --template -o mine.item-set.json"}),
                  ThemeKind::Items);
}

}  // namespace tw::cli
