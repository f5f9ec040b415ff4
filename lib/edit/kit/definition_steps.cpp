// The steps that give a project terrains, lines, objects and counters of its own.

#include "edit/kit/definitions.hpp"
#include "edit/kit/picture_file.hpp"
#include "edit/kit/steps.hpp"
#include "edit/lookup.hpp"
#include "project/fields.hpp"
#include "project/terrain_subject.hpp"

namespace tw {
namespace {

// What every definition has.
struct Definition {
    std::string id;
    std::string label;
    std::string note;

    explicit Definition(const Step& step) : id(to_lower(step.word(1))), label(id) {
        if (id.empty() || slug(id) != id || id == kBlankTerrain) {
            fail("{} will not do as an id; use a to z, digits and -, and give a label=", quote(id));
        }
        std::ranges::replace(label, '-', ' ');
        label.front() = label.front() >= 'a' ? static_cast<char>(label.front() - 'a' + 'A') : id[0];
    }

    void describe(Fields& fields) {
        fields.text("label", label);
        fields.text("note", note);
    }
};

// Each of these returns the subject of a note about what it has defined.

std::string define_terrain(Theme& theme, const Step& step, Definition& definition) {
    std::optional<Color> color;
    std::string like;
    std::string image;
    set_fields(step.statement.settings, [&](Fields& fields) {
        definition.describe(fields);
        fields.color("color", color);
        fields.name("like", like);
        fields.name("image", image);
    });
    if (!color && like.empty()) {
        fail("a terrain needs a color=, or a built-in terrain to be like={}",
             image.empty() ? "" : "; the colour shows wherever its image cannot");
    }
    const Terrain model = like.empty() ? Terrain() : Theme().terrain(terrain_value(Theme(), like));
    return terrain_subject(
        replace_or_add(own_group(theme.custom_palettes).terrains,
                       {.name = definition.id,
                        .label = definition.label,
                        .color = color.value_or(model.color),
                        .image = image.empty() ? "" : read_picture_file(step.file(image)),
                        .palette = std::string(kOwnSet),
                        .texture = model.palette.empty() ? "" : model.name}));
}

std::string define_line(Theme& theme, const Step& step, Definition& definition) {
    if (find_named(kLineKinds, definition.id) != nullptr) {
        fail("the line {} is built in; choose another id", quote(definition.id));
    }
    LineStyle style{.label = definition.label};
    set_fields(step.statement.settings, [&](Fields& fields) {
        fields.text("note", definition.note);
        describe_look(fields, style);
    });
    style.name = definition.id;
    return "line:" + replace_or_add(theme.line_styles, style).name;
}

std::string define_object(Theme& theme, const Step& step, Definition& definition) {
    std::string image;
    set_fields(step.statement.settings, [&](Fields& fields) {
        definition.describe(fields);
        fields.name("image", image);
    });
    if (image.empty()) {
        fail("an object needs an image=, which is an SVG, PNG or JPEG file");
    }
    replace_or_add(own_group(theme.custom_item_sets).items,
                   {definition.id, definition.label, read_picture_file(step.file(image))});
    return "object:" + definition.id;
}

void define(EditContext& context, const Step& step) {
    constexpr NameTable<decltype(&define_line), 3> kDefiners = {
        {{"terrain", define_terrain}, {"line", define_line}, {"object", define_object}}};
    const auto definer = require_named(kDefiners, step.word(0), "thing to define").value;
    Definition definition(step);
    const std::string subject = definer(context.project.theme, step, definition);
    if (!definition.note.empty()) {
        set_key_note(context.project.key_notes, {subject, "", definition.note});
    }
}

void load_counters(EditContext& context, const Step& step) {
    read_counter_file(step.file(step.word(0)), context.project, step.warn);
}

constexpr std::array<EditCommand, 2> kDefinitionSteps = {{
    {"define",
     {"terrain|line|object ID [label=TEXT] [note=TEXT] [SETTING=VALUE]...", 2, 2,
      "Define a terrain, a kind of line or an object of the project's own"},
     Effect::Setup,
     define},
    {"counters", {"FILE", 1, 1, "Take the counters from a CSV file"}, Effect::Setup, load_counters},
}};

}  // namespace

std::span<const EditCommand> definition_steps() {
    return kDefinitionSteps;
}

}  // namespace tw
