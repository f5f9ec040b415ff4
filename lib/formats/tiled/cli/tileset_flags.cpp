#include "formats/tiled/cli/tileset_flags.hpp"

#include <mutex>

#include "cli/streams.hpp"
#include "edit/commands.hpp"
#include "formats/tiled/dressing.hpp"
#include "formats/tiled/edits.hpp"
#include "scene/project_view.hpp"

namespace tw::tiled {
namespace {

using namespace cli;

void add_matches(std::string_view text, Matches& matches) {
    for (const std::string_view pair : split(text, ',')) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string_view::npos || trim(pair.substr(0, equals)).empty()) {
            fail("expected OURS=THEIRS, as in water=Ocean, found {}", quote(pair));
        }
        matches[name_key(pair.substr(0, equals))] = trim(pair.substr(equals + 1));
    }
}

class TiledAdapter final : public MapAdapter {
public:
    void add_flags(Command& command, bool draws) override {
        draws_ = draws;
        const auto match = [this](const std::string& given) {
            add_matches(checked_text(given), matches_);
        };
        command.group("Tiled")
            .option("--tileset FILE", "A Tiled tileset to dress the map in", path(path_))
            .option("--match OURS=THEIRS", "What the tileset calls a terrain or an object",
                    {.take = match, .repeatable = true});
        if (draws) {
            command
                .option("--layer NAME", "A layer of a Tiled map to draw, in place of all",
                        each(view_.only_layers))
                .option("--hide-layer NAME", "A layer of a Tiled map to leave out",
                        each(view_.hidden_layers))
                .flag("--shapes,!--no-shapes", "The rectangles, polygons and points of a Tiled map",
                      view_.shapes);
        }
    }

    std::string given_flag() const override {
        return path_                          ? "--tileset"
               : !matches_.empty()            ? "--match"
               : !view_.only_layers.empty()   ? "--layer"
               : !view_.hidden_layers.empty() ? "--hide-layer"
               : view_.shapes                 ? "--shapes"
                                              : "";
    }

    void adapt(Input& input, const std::optional<std::string>& area_name) const override {
        Project& project = input.project;
        refuse_if(!path_ && !matches_.empty(), "--match needs --tileset");
        if (path_) {
            Area chosen = chosen_area(project, area_name);
            project.areas = {std::move(chosen)};
            tileset().dress(project, project.areas.front(), project.seed().value_or(0), input.warn);
        }
        if (!draws_) {
            return;
        }
        const bool picks_layers = !view_.only_layers.empty() || !view_.hidden_layers.empty();
        const auto area =
            std::ranges::find_if(project.areas, [](const Area& one) { return !!one.artwork; });
        if (area == project.areas.end()) {
            if (picks_layers) {
                fail("only a Tiled map has layers for --layer and --hide-layer to choose from");
            }
        } else if (picks_layers || area->artwork->decoded->is_drawn()) {
            apply_edits(project, *area, input.warn);
            if (picks_layers || view_.shapes) {
                show(*area);
            }
        }
    }

private:
    const UserTileset& tileset() const {
        const std::scoped_lock lock(mutex_);
        return tileset_ ? *tileset_ : tileset_.emplace(path_.value_or(""), matches_);
    }

    void show(Area& area) const {
        view_.check_names(*source_of(area));
        auto decoded = decode_artwork(source_of(area), area, view_);
        area.artwork = std::make_shared<Artwork>(
            Artwork{area.artwork->source, area.artwork->depicted, std::move(decoded)});
    }

    bool draws_ = true;
    std::optional<std::string> path_;
    Matches matches_;
    MapView view_;
    mutable std::mutex mutex_;
    mutable std::optional<UserTileset> tileset_;  // It is read when the first map comes.
};

void dress_step(EditContext& context, const Step& step) {
    const UserTileset& tileset = step.prepared.get(step.warn, [&](const Warn& /*warn*/) {
        Matches matches;
        for (const auto& [ours, theirs] : step.statement.settings) {
            matches[name_key(ours)] = theirs;
        }
        return std::make_shared<UserTileset>(step.file(step.word(0)), matches);
    });
    context.flush();
    const Seed seed =
        context.takes_seed() ? context.script_seed : context.project.seed().value_or(0);
    tileset.dress(context.project, context.area(), seed, step.warn);
}

constexpr std::array<EditCommand, 1> kTilesetCommand = {{
    {"tileset",
     {"FILE [SETTING=NAME]...", 1, 1,
      "Dress the board in a tileset of Tiled's; water=Ocean says what it calls a terrain"},
     Effect::Setup,
     dress_step},
}};

}  // namespace

std::unique_ptr<cli::MapAdapter> make_adapter() {
    return std::make_unique<TiledAdapter>();
}

std::span<const EditCommand> edit_commands() {
    return kTilesetCommand;
}

}  // namespace tw::tiled
