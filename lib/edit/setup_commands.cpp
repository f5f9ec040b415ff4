// The commands that set a project up: its board, themes, players and dice, and the editor's modes.

#include <algorithm>

#include "board/board_settings.hpp"
#include "board/rings.hpp"
#include "board/theme_files.hpp"
#include "core/ranges.hpp"
#include "edit/commands.hpp"
#include "edit/presets.hpp"
#include "project/print_settings.hpp"

namespace tw {
namespace {

constexpr int kUsualPawns = 4;

void board(EditContext& context, const Step& step) {
    if (!context.project.areas.empty()) {
        fail("there is a board already; \"board\" can only begin a script that is given no input");
    }
    BoardRequest request;
    for (const ScriptSetting& given : step.statement.settings) {
        if (given.name == "preset") {
            continue;
        }
        const BoardSetting& setting = require_named(board_settings(), given.name, "setting");
        at_place(given.name, [&] { setting.apply(request, given.value); });
    }
    if (request.outline) {
        request.outline = step.file(*request.outline);
    }
    const std::optional<std::string> preset = step.statement.setting("preset");
    context.project = step.prepared.get(step.warn, [&](const Warn& warn) {
        return std::make_shared<Project>(preset ? make_preset(*preset, request)
                                                : make_board(request, warn));
    });
}

void name(EditContext& context, const Step& step) {
    context.project.name = join(step.words_from(0), " ");
}

void palette(EditContext& context, const Step& step) {
    context.project.switch_palette(step.word(0));
}

template <ThemeKind Kind>
void theme(EditContext& context, const Step& step) {
    const std::vector<std::string> paths =
        map_to_vector(step.words_from(0), [&](const std::string& word) { return step.file(word); });
    import_theme_files(context.project, paths, Kind, step.statement.setting("name"), step.warn);
}

void print_defaults(EditContext& context, const Step& step) {
    Json changes = Json::object();
    for (const ScriptSetting& given : step.statement.settings) {
        const std::optional<double> number = parse_number(given.value);
        const std::string lower = to_lower(given.value);
        const bool is_on = lower == "true" || lower == "on";
        const Json word =
            is_on || lower == "false" || lower == "off" ? Json(is_on) : Json(given.value);
        changes.set(given.name, number ? Json(*number) : word);
    }
    if (changes.empty()) {
        fail("print needs a setting, such as tile_mm=30");
    }
    read_print_settings(JsonView(changes));
    context.project.print = merge_print_settings(context.project.print, changes);
}

// Returns a player with the first free colour and seat.
Player new_player(std::span<const Player> players) {
    Player player{.seat = kSeats[players.size() % kSeats.size()].value};
    for (const Named<Color>& color : kPlayerColors | std::views::reverse) {
        player.color = std::ranges::count(players, color.value, &Player::color) == 0 ? color.value
                                                                                     : player.color;
    }
    for (const Named<Seat>& seat : kSeats | std::views::reverse) {
        player.seat =
            std::ranges::count(players, seat.value, &Player::seat) == 0 ? seat.value : player.seat;
    }
    return player;
}

void take_back_lost_pieces(Project& project) {
    for (Area& area : project.areas) {
        std::erase_if(area.pieces, [&](const Piece& piece) {
            const auto owner = std::ranges::find(project.players, piece.player, &Player::color);
            return piece.counter.empty() &&
                   (owner == project.players.end() || piece.number > owner->count(piece.kind));
        });
    }
}

std::optional<std::vector<PieceSet>> pieces_given(const Statement& statement) {
    std::optional<std::vector<PieceSet>> sets;
    for (const ScriptSetting& setting : statement.settings) {
        if (const Named<PieceKind>* kind = find_named(kPieceKinds, setting.name)) {
            sets = sets.value_or(std::vector<PieceSet>());
            if (const int count = statement.integer_setting(kind->name, 0, kMaxPieces, 0);
                count > 0) {
                sets->push_back({kind->value, count});
            }
        }
    }
    return sets;
}

void player(EditContext& context, const Step& step) {
    std::vector<Player>& players = context.project.players;
    Player fresh = new_player(players);
    fresh.color = step.statement.words.empty() ? fresh.color : parse_player_color(step.word(0));
    fresh.pieces = {{PieceKind::Pawn, kUsualPawns}};
    const auto known = std::ranges::find(players, fresh.color, &Player::color);
    Player& chosen = known != players.end() ? *known : players.emplace_back(fresh);
    if (const std::optional<std::string> seat = step.statement.setting("seat")) {
        chosen.seat = require_named(kSeats, *seat, "seat").value;
    }
    chosen.pieces = pieces_given(step.statement).value_or(chosen.pieces);
    check_players(players);
    take_back_lost_pieces(context.project);
}

void remove_player(EditContext& context, const Step& step) {
    const Color color = parse_player_color(step.word(0));
    if (std::erase_if(context.project.players,
                      [&](const Player& other) { return other.color == color; }) == 0) {
        fail("there is no player {}", player_name(color));
    }
    take_back_lost_pieces(context.project);
}

void dice(EditContext& context, const Step& step) {
    std::vector<int>& set = context.project.dice;
    set.clear();
    for (const std::string& word : step.words_from(0)) {
        if (equal_ignoring_case(word, "standard")) {
            set.insert(set.end(), kStandardDice.begin(), kStandardDice.end());
        } else if (!equal_ignoring_case(word, "none")) {
            set.push_back(parse_die(word));
        }
    }
    check_dice(set);
}

void area(EditContext& context, const Step& step) {
    const std::vector<Area>& areas = context.project.areas;
    context.area_index = &require_named(areas, step.word(0), "area") - areas.data();
    context.symmetry = {};
}

// Without a pivot of its own, every tile must have all its images. With one, the tiles only have
// to line up, and images beyond the rim are left out.
void check_fit(EditContext& context, std::optional<Tile> pivot) {
    const Grid& grid = context.grid();
    const auto fits = [&](Tile tile) {
        return std::ranges::all_of(std::views::iota(0, context.symmetry.copies()), [&](int copy) {
            return context.symmetry.image(copy, grid, tile) != kNoTile;
        });
    };
    if (pivot ? !fits(*pivot) : !std::ranges::all_of(grid.tiles(), fits)) {
        fail("the {} not have this symmetry{}", pivot ? "tiles do" : "board does",
             pivot ? " about that point; choose another"
                   : "; choose another, or give a pivot with around=TILE");
    }
}

void symmetry(EditContext& context, const Step& step) {
    std::vector<Isometry> isometries;
    for (const std::string& word : step.words_from(0)) {
        if (!equal_ignoring_case(word, "none")) {
            isometries.push_back(parse_isometry(word));
        }
    }
    const std::optional<std::string> around = step.statement.setting("around");
    std::optional<Tile> pivot;
    if (around || context.area().is_infinite()) {
        pivot = context.addresses().tile(around.value_or("0,0"));
    }
    context.symmetry = Symmetry(
        around && pivot ? context.grid().center(*pivot) : context.rings().middle(context.area()),
        isometries);
    if (pivot || context.known_symmetries().insert(step.statement.words).second) {
        check_fit(context, pivot);
    }
}

constexpr std::array<EditCommand, 13> kSetupCommands = {{
    {"board",
     {"[SETTING=VALUE]...", 0, 0, "Begin with a new board; the settings are boardgen's flags"},
     Effect::Mode,
     board},
    {"name", {"TEXT", 1, Syntax::kAny, "Name the project"}, Effect::Setup, name},
    {"palette",
     {"ID", 1, 1, "Choose the palette; painted tiles keep their terrain"},
     Effect::Setup,
     palette},
    {"theme",
     {"FILE... [name=TEXT]", 1, Syntax::kAny,
      "Add a tile theme from a theme file or pictures, and choose it"},
     Effect::Setup,
     theme<ThemeKind::Tiles>},
    {"items",
     {"FILE... [name=TEXT]", 1, Syntax::kAny, "Add an item set from an item-set file or pictures"},
     Effect::Setup,
     theme<ThemeKind::Items>},
    {"player",
     {"[COLOR] [seat=SEAT] [pawn=N] [disc=N] [cube=N] [meeple=N]", 0, 1, "Add or change a player"},
     Effect::Setup,
     player},
    {"remove-player", {"COLOR", 1, 1, "Remove a player"}, Effect::Setup, remove_player},
    {"dice",
     {"DIE... | standard | none", 1, Syntax::kAny, "Choose the dice, such as d6 d20"},
     Effect::Setup,
     dice},
    {"print",
     {"SETTING=VALUE...", 0, 0, "Store defaults for print"},
     Effect::Setup,
     print_defaults},
    {"symmetry",
     {"left-right|up-down|rotate-N|none... [around=TILE]", 1, Syntax::kAny,
      "Repeat every later stroke; N is 2, 3, 4 or 6"},
     Effect::Mode,
     symmetry},
    {"area", {"NAME", 1, 1, "Edit another of the project's areas"}, Effect::Mode, area},
    {"undo", {"[N]", 0, 1, "Take back the last change, or the last N"}, Effect::History, nullptr},
    {"redo", {"[N]", 0, 1, "Make again what undo took back"}, Effect::History, nullptr},
}};

}  // namespace

std::span<const EditCommand> setup_commands() {
    return kSetupCommands;
}

}  // namespace tw
