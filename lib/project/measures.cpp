#include "project/measures.hpp"

#include "core/hash.hpp"
#include "json/writer.hpp"
#include "project/area_json.hpp"

namespace tw {

std::string measures_fingerprint(const Project& project) {
    if (project.measures.empty()) {
        return {};
    }
    Hasher hasher;
    for (Area area : project.areas) {
        area.artwork = nullptr;
        area.marks.clear();
        area.numbering.clear();
        area.underlay.clear();
        std::erase_if(area.layers, [](const Layer& layer) { return layer.name() == kLabelLayer; });
        hasher.add(json_text(area_json(area, project.theme)));
    }
    return hash_text(hasher.value());
}

void drop_measures(Project& project, const Warn& warn) {
    if (project.measures.find("balance") != nullptr) {
        std::erase_if(project.areas.front().layers, [](const Layer& layer) {
            return std::ranges::count(kHeatLayers, layer.name()) > 0;
        });
    }
    if (!std::exchange(project.measures, Json::object()).empty()) {
        warn("the map has changed since it was measured, so its measures are dropped");
    }
}

void drop_outdated_measures(Project& project, const std::string& before, const Warn& warn) {
    if (!before.empty() && measures_fingerprint(project) != before) {
        drop_measures(project, warn);
    }
}

}  // namespace tw
