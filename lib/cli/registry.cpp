#include "cli/registry.hpp"

#include <algorithm>
#include <iterator>

#include "cli/command.hpp"
#include "project/project_json.hpp"

namespace tw::cli {
namespace {

struct Registry {
    std::vector<Module> modules;
    std::vector<GameEntry> games;
    std::vector<Format> formats = {project_format()};
    std::vector<std::string> attachments;
    EditLanguage edit_language;
};

Registry& registry() {
    static Registry tables;
    return tables;
}

}  // namespace

void register_modules(std::vector<Module> added) {
    Registry& tables = registry();
    const auto append = [](auto& table, const auto& rows) {
        table.insert(table.end(), rows.begin(), rows.end());
    };
    for (Module& module : added) {
        append(tables.games, module.games);
        append(tables.formats, module.formats);
        append(tables.attachments, module.attachments);
        append(tables.edit_language.commands, module.edit_commands);
        for (const auto& [layer, values] : module.layer_values) {
            append(tables.edit_language.layer_values[layer], values);
        }
        add_data_files(module.data);
        tables.modules.push_back(std::move(module));
    }
}

std::span<const Module> modules() {
    return registry().modules;
}

std::span<const GameEntry> games() {
    return registry().games;
}

std::span<const Format> formats() {
    return registry().formats;
}

const EditLanguage& edit_language() {
    return registry().edit_language;
}

const Game& game_named(std::string_view name) {
    return *require_named(registry().games, name, "game").game;
}

std::vector<std::string> add_module_commands(Command& parent,
                                             std::vector<Subcommand> Module::* kind) {
    std::vector<std::string> names;
    for (const Module& module : modules()) {
        for (const Subcommand& command : module.*kind) {
            parent.subcommand(names.emplace_back(command.name), std::string(command.summary))
                .declare_later(command.declare);
        }
    }
    return names;
}

Project open_project(Project project) {
    for (const Module& module : modules()) {
        if (module.open != nullptr) {
            module.open(project);
        }
    }
    return project;
}

Imported import_project(const ImportJob& job) {
    const Format& format = format_of(job, formats());
    Project project = open_project(format.read(job));
    check_attachments(project, registry().attachments);
    return {std::move(project), format};
}

}  // namespace tw::cli
