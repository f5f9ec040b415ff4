#include "project/panel.hpp"

#include <algorithm>

#include "project/fields.hpp"

namespace tw {

void set_key_note(std::vector<KeyNote>& notes, KeyNote note) {
    const auto old = std::ranges::find(notes, note.subject, &KeyNote::subject);
    (old != notes.end() ? *old : notes.emplace_back()) = std::move(note);
}

void set_title(std::vector<Panel>& panels, Panel title) {
    std::erase_if(panels, [](const Panel& panel) { return panel.kind == PanelKind::Title; });
    panels.insert(panels.begin(), std::move(title));
}

void set_title_text(std::vector<Panel>& panels, const std::string& text) {
    const auto old = std::ranges::find(panels, PanelKind::Title, &Panel::kind);
    Panel title = old != panels.end() ? *old : Panel{PanelKind::Title, PanelSide::Top};
    title.rows.resize(std::max<std::size_t>(title.rows.size(), 1));
    title.rows.front() = typed_text(text);
    set_title(panels, std::move(title));
}

void describe(Fields& fields, Panel& panel) {
    using enum PanelSide;
    constexpr NameTable<PanelSide, 5> kSides = {
        {{"right", Right}, {"left", Left}, {"top", Top}, {"bottom", Bottom}, {"page", Page}}};
    constexpr double kNarrowestMm = 15;
    constexpr double kWidestMm = 2000;
    constexpr double kSmallestBoxMm = 5;
    constexpr double kLargestBoxMm = 100;
    constexpr double kWholeTurn = 360;
    constexpr double kShortestDistance = 0.001;
    constexpr double kLongestDistance = 1e9;
    fields.choice("kind", panel.kind, kPanelKinds);
    fields.choice("side", panel.side, kSides);
    fields.text("heading", panel.heading);
    fields.texts("rows", panel.rows);
    describe(fields, panel.style);
    fields.number("width", panel.width, kNarrowestMm, kWidestMm);
    fields.number("box", panel.box, kSmallestBoxMm, kLargestBoxMm);
    fields.number("angle", panel.angle, -kWholeTurn, kWholeTurn);
    fields.number("distance", panel.distance, kShortestDistance, kLongestDistance);
    fields.name("image", panel.image);
    fields.flag("counts", panel.counts);
    fields.flag("secret", panel.secret);
}

void describe(Fields& fields, KeyNote& note) {
    fields.name("subject", note.subject);
    fields.text("name", note.name);
    fields.text("note", note.note);
}

}  // namespace tw
