// The drawings that a page needs, each once, in a form that a canvas can follow.
#pragma once

#include <map>

#include "json/value.hpp"
#include "scene/scene.hpp"

namespace tw {

class DrawingList {
public:
    // Its place in the list, or null for no drawing.
    Json add(const SharedDrawing& drawing);

    const Json& json() const { return list_; }

private:
    std::map<SharedDrawing, std::size_t> places_;
    Json list_ = Json::array();
};

// As SVG path data.
std::string outline_text(const Path& path);

Json rounded_json(double length);
// [x, y, width, height]
Json rounded_box_json(const Box& box);

}  // namespace tw
