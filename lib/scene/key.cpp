#include "scene/key.hpp"

#include <algorithm>

#include "project/terrain_subject.hpp"
#include "scene/line_layers.hpp"

namespace tw {
namespace {

void count_placed_objects(const Area& area, Artist& artist, std::vector<LegendEntry>& entries) {
    for (const Mark& mark : area.marks) {
        const std::string subject = "object:" + mark.object;
        const Item* item = artist.theme().item(mark.object);
        if (const auto known = std::ranges::find(entries, subject, &LegendEntry::subject);
            known != entries.end()) {
            ++known->count;
        } else if (item != nullptr && artist.object(item->name)) {
            entries.push_back({item->label, 1, {artist.object(item->name)}, subject});
        }
    }
}

}  // namespace

std::vector<KeyEntry> key_entries(const Project& project, const Area& area, BoardStyle style,
                                  Artist& artist) {
    style.objects = true;
    std::vector<LegendEntry> all = legend_entries(area, style, artist);
    const std::vector<LegendEntry> lines = line_entries(area, project.theme);
    const auto is_terrain = [](const LegendEntry& entry) {
        return entry.subject.starts_with("terrain:");
    };
    all.insert(std::ranges::find_if_not(all, is_terrain), lines.begin(), lines.end());
    count_placed_objects(area, artist, all);

    std::vector<KeyEntry> entries;
    const auto names = [&](const KeyNote& note, const LegendEntry& entry) {
        if (!is_terrain(entry)) {
            return note.subject == entry.subject;
        }
        return note.subject == terrain_subject(project.theme.terrain(
                                   entry.subject.substr(entry.subject.find(':') + 1)));
    };
    for (const KeyNote& note : project.key_notes) {
        const auto found =
            std::ranges::find_if(all, [&](const LegendEntry& entry) { return names(note, entry); });
        if (found != all.end()) {
            entries.push_back({*found, note.note});
            entries.back().label = note.name.empty() ? found->label : note.name;
            all.erase(found);
        }
    }
    for (const LegendEntry& entry : all) {
        if (!entry.subject.starts_with("terrain:#")) {
            entries.push_back({entry, ""});
        }
    }
    return entries;
}

}  // namespace tw
