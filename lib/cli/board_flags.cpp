#include "cli/board_flags.hpp"

#include "board/atlas.hpp"
#include "board/board_settings.hpp"
#include "cli/console.hpp"

namespace tw::cli {
namespace {

template <typename Groups, typename Member>
std::string list_groups(const Groups& groups, Member entries) {
    std::string lines;
    for (const auto& group : groups) {
        lines += fmt::format("{:<16} {}\n", group.name, join(names_in(group.*entries), ", "));
    }
    return lines;
}

}  // namespace

void add_board_flags(Command& command, BoardRequest& request, std::string_view except) {
    command.group("The board");
    for (const BoardSetting& setting : board_settings()) {
        if (setting.name != except) {
            command.option(fmt::format("--{} {}", setting.name, setting.placeholder), setting.help,
                           {[&](const std::string& text) { setting.apply(request, text); }});
        }
    }
    command.list("palettes", [] { return list_groups(built_in_palettes(), &Palette::terrains); })
        .list("objects", [] { return list_groups(built_in_item_sets(), &ItemSet::items); })
        .list_names("countries", atlas_names);
}

Project board_from_flags(const BoardRequest& request) {
    const auto make = [&] { return make_board(request, report_warning); };
    // Without a file, only the flags can be at fault.
    return request.outline ? make() : as_usage(make);
}

}  // namespace tw::cli
