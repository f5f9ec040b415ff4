// What pixel worlds add to the tools.

#include "cli/module.hpp"

#include "games/world/check/check.hpp"
#include "games/world/cli/commands.hpp"
#include "games/world/edit/world_draft.hpp"
#include "games/world/game.hpp"
#include "games/world/manavoxel/manavoxel.hpp"

namespace tw::world {
namespace {

constexpr Format kManaVoxel = {
    .name = "manavoxel",
    .summary = "A pixel world as ManaVoxel stores it",
    .recognizes = [](const ImportJob& job) { return is_manavoxel_file(job.json); },
    .read = [](const ImportJob& job) { return read_manavoxel(JsonView(job.json), job.warn); },
    .write =
        [](const Project& project, const ExportJob& job) {
            job.write(json_line(manavoxel_json(project, job.warn), job.style));
        },
    .round_trips = true};

}  // namespace

cli::Module make_module() {
    return {.games = {{&world_game(), add_play_flags}},
            .generators = {{"world", "Pixel worlds, with NPCs and items", declare_world_generator}},
            .formats = {kManaVoxel},
            .make_render_extension = make_render_extension,
            .edit_commands = world_commands(),
            .attachments = {kAttachment},
            .check = check_world,
            .repair = repair_world};
}

}  // namespace tw::world
