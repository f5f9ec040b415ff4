#include "edit/presets.hpp"

#include "core/data.hpp"
#include "edit/editor.hpp"

namespace tw {
namespace {

constexpr std::string_view kFolder = "examples/presets/";
constexpr int kPresetVersion = 1;

std::string full_name(std::string_view typed) {
    std::vector<std::string> matches;
    for (const std::string& name : preset_names()) {
        if (fmt::format("-{}-", name).find(fmt::format("-{}-", slug(typed))) != std::string::npos) {
            matches.push_back(name);
        }
    }
    if (matches.size() != 1) {
        throw Error(unknown_name("preset", typed, preset_names()));
    }
    return matches.front();
}

}  // namespace

std::vector<std::string> preset_names() {
    return built_in_scripts(kFolder);
}

Project make_preset(std::string_view name, const BoardRequest& request) {
    if (request.has_shape_settings()) {
        fail("a preset has its own board, so only a name and a palette can go with it");
    }
    const std::string preset = full_name(name);
    const EditScript script(data_file(fmt::format("{}{}.txt", kFolder, preset)), preset);
    Project project = script.run({}, fail_on_warning);
    project.origin = {{"preset", kPresetVersion, {}, Json::object({{"name", preset}})}};
    apply_name_and_palette(request, project);
    return project;
}

}  // namespace tw
