// The steps that put panels round the board, and the designer's words into its key.

#include <algorithm>

#include "edit/kit/picture_file.hpp"
#include "edit/kit/steps.hpp"
#include "edit/lookup.hpp"
#include "project/fields.hpp"
#include "project/terrain_subject.hpp"

namespace tw {
namespace {

constexpr int kLongestTrack = 1000;

// The fields that only one kind of panel takes as a setting, and those that none does.
constexpr NameTable<std::optional<PanelKind>, 6> kSettingOwners = {{{"box", PanelKind::Track},
                                                                    {"angle", PanelKind::Compass},
                                                                    {"counts", PanelKind::Key},
                                                                    {"distance", std::nullopt},
                                                                    {"image", std::nullopt},
                                                                    {"kind", std::nullopt}}};

// A track's word is one box, or a range of numbers such as 1..12 or 5..-5.
std::vector<std::string> track_boxes(const std::string& word) {
    const std::size_t dots = word.find("..");
    if (dots == std::string::npos || !parse_integer(word.substr(0, dots)) ||
        !parse_integer(word.substr(dots + 2))) {
        return {typed_text(word)};
    }
    constexpr int kLargest = 1'000'000;
    const std::int64_t first = checked_integer(word.substr(0, dots), -kLargest, kLargest);
    const std::int64_t last = checked_integer(word.substr(dots + 2), first - kLongestTrack + 1,
                                              first + kLongestTrack - 1);
    std::vector<std::string> boxes;
    for (std::int64_t count = 0; count <= std::abs(last - first); ++count) {
        boxes.push_back(std::to_string(last < first ? first - count : first + count));
    }
    return boxes;
}

void warn_of_missing_quotes(const Panel& panel, const Step& step) {
    const std::span<const std::string> words = step.words_from(0);
    const auto has_space = [](const std::string& word) {
        return word.find(' ') != std::string::npos;
    };
    if ((panel.kind == PanelKind::Text || panel.kind == PanelKind::Title) && words.size() > 2 &&
        std::ranges::none_of(words, has_space)) {
        step.warn("each word gets a line of its own; put quotes around a sentence");
    }
}

void add_rows(Panel& panel, std::span<const std::string> words) {
    for (const std::string& word : words) {
        if (panel.kind == PanelKind::Track) {
            std::ranges::move(track_boxes(word), std::back_inserter(panel.rows));
        } else {
            panel.rows.push_back(typed_text(word));
        }
    }
}

Panel panel_with_settings(PanelKind kind, const Step& step) {
    for (const auto& [key, owner] : kSettingOwners) {
        if (step.statement.setting(key) && owner != kind) {
            fail("{} takes no {}=", step.statement.verb, key);
        }
    }
    Panel panel{kind, kind == PanelKind::Title ? PanelSide::Top : PanelSide::Right};
    set_fields(step.statement.settings, fields_of(panel));
    return panel;
}

// One with the kind and heading of an earlier one takes its place.
void add_panel(Project& project, Panel panel) {
    const bool is_identified = !panel.heading.empty() || panel.kind == PanelKind::Key;
    const auto old = std::ranges::find_if(project.panels, [&](const Panel& other) {
        return is_identified && other.kind == panel.kind && other.heading == panel.heading;
    });
    (old != project.panels.end() ? *old : project.panels.emplace_back()) = std::move(panel);
}

template <PanelKind Kind>
void add_panel_of(EditContext& context, const Step& step) {
    Panel panel = panel_with_settings(Kind, step);
    warn_of_missing_quotes(panel, step);
    add_rows(panel, step.words_from(0));
    if (Kind == PanelKind::Title) {
        set_title(context.project.panels, std::move(panel));
    } else {
        add_panel(context.project, std::move(panel));
    }
}

void add_picture(EditContext& context, const Step& step) {
    Panel panel = panel_with_settings(PanelKind::Picture, step);
    panel.image = read_picture_file(step.file(step.word(0)));
    add_panel(context.project, std::move(panel));
}

void add_scale(EditContext& context, const Step& step) {
    Panel panel = panel_with_settings(PanelKind::Scale, step);
    set_fields(std::array{ScriptSetting{"distance", step.word(0)}}, fields_of(panel));
    add_rows(panel, step.words_from(1));
    add_panel(context.project, std::move(panel));
}

void add_key(EditContext& context, const Step& step) {
    const std::vector<std::string> parts = {"terrain", "line", "object", "noted"};
    Panel panel = panel_with_settings(PanelKind::Key, step);
    for (const std::string& word : step.words_from(0)) {
        if (std::ranges::count(parts, panel.rows.emplace_back(to_lower(word))) == 0) {
            throw Error(unknown_name("part of a key", word, parts));
        }
    }
    add_panel(context.project, std::move(panel));
}

void continue_panel(EditContext& context, const Step& step) {
    std::vector<Panel>& panels = context.project.panels;
    const auto takes_rows = [&](const Panel& panel) {
        return (panel.kind == PanelKind::Text || panel.kind == PanelKind::Table ||
                panel.kind == PanelKind::Track) &&
               step.statement.setting("heading").value_or(panel.heading) == panel.heading;
    };
    const auto last = std::find_if(panels.rbegin(), panels.rend(), takes_rows);
    if (last == panels.rend()) {
        fail("there is nothing to go on with; begin with panel, table or track");
    }
    warn_of_missing_quotes(*last, step);
    add_rows(*last, step.words_from(0));
}

void remove_panel(EditContext& context, const Step& step) {
    const auto is_meant = [&](const Panel& panel) {
        return equal_ignoring_case(
            panel.heading.empty() ? name_of(kPanelKinds, panel.kind) : panel.heading, step.word(0));
    };
    if (std::erase_if(context.project.panels, is_meant) == 0) {
        fail("no panel has the heading {}, or is of that kind and has none", quote(step.word(0)));
    }
}

std::string subject_of(const Theme& theme, const std::string& kind, const std::string& typed) {
    if (equal_ignoring_case(kind, "terrain")) {
        return terrain_subject(theme.terrain(terrain_value(theme, typed)));
    }
    if (equal_ignoring_case(kind, "object")) {
        return "object:" + object_value(theme, typed);
    }
    if (!equal_ignoring_case(kind, "line")) {
        fail("a note is about a terrain, a line or an object, not {}", quote(kind));
    }
    return "line:" + std::string(line_named(theme, typed).name());
}

void add_note(EditContext& context, const Step& step) {
    set_key_note(context.project.key_notes,
                 {subject_of(context.project.theme, step.word(0), step.word(1)),
                  typed_text(step.statement.setting("name").value_or("")),
                  typed_text(join(step.words_from(2), " "))});
}

constexpr std::array<EditCommand, 11> kPanelSteps = {{
    {"title",
     {"TEXT [SUBTITLE]... [SETTING=VALUE]...", 1, Syntax::kAny, "Give the sheet a title"},
     Effect::Setup,
     add_panel_of<PanelKind::Title>},
    {"panel",
     {"[PARAGRAPH]... [SETTING=VALUE]...", 0, Syntax::kAny,
      "Add text beside the board; every panel takes heading=, side= and width="},
     Effect::Setup,
     add_panel_of<PanelKind::Text>},
    {"table",
     {"[ROW]... [SETTING=VALUE]...", 0, Syntax::kAny, "Add a table; a row is \"CELL | CELL\""},
     Effect::Setup,
     add_panel_of<PanelKind::Table>},
    {"track",
     {"BOX|FIRST..LAST... [box=MM] [SETTING=VALUE]...", 1, Syntax::kAny, "Add a row of boxes"},
     Effect::Setup,
     add_panel_of<PanelKind::Track>},
    {"more",
     {"TEXT... [heading=TEXT]", 1, Syntax::kAny, "Go on with the last panel, table or track"},
     Effect::Setup,
     continue_panel},
    {"picture", {"FILE [SETTING=VALUE]...", 1, 1, "Add a picture"}, Effect::Setup, add_picture},
    {"compass",
     {"[angle=DEGREES] [SETTING=VALUE]...", 0, 0, "Add a compass"},
     Effect::Setup,
     add_panel_of<PanelKind::Compass>},
    {"scale",
     {"DISTANCE UNIT [SETTING=VALUE]...", 2, 2, "Add a scale bar, given how far one tile is"},
     Effect::Setup,
     add_scale},
    {"key",
     {"[terrain|line|object|noted]... [counts=on] [SETTING=VALUE]...", 0, Syntax::kAny,
      "Add a key to the terrains, lines and objects"},
     Effect::Setup,
     add_key},
    {"note",
     {"terrain|line|object ID [TEXT] [name=TEXT]", 2, 3, "Say what the key tells of something"},
     Effect::Setup,
     add_note},
    {"remove-panel", {"HEADING|KIND", 1, 1, "Remove a panel"}, Effect::Setup, remove_panel},
}};

}  // namespace

std::span<const EditCommand> panel_steps() {
    return kPanelSteps;
}

}  // namespace tw
