// The small parts of an SVG file: numbers, paths, paint and escaped text.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace tw::svg {

// One unit of the scene is so many of the SVG's, so that few decimals are needed.
constexpr double kUnits = 100;

// Spells a length of the scene in the SVG's units.
std::string number(double length);

// Quotes text for CSS, and then escapes it.
std::string css_string(std::string_view text);

std::string path_data(const Path& path, Point origin = {});

// These give attributes, each with a space before it.
std::string position(Point point);
std::string extent(const Box& box);
std::string transform(const Transform& placement);
std::string rotation(double degrees, Point pivot);
std::string paint(std::string_view property, Color color);
std::string paint(const Stroke& stroke);

// These give whole elements.
std::string element(const Shape& shape, Point origin = {});
std::string use(std::string_view id, std::string_view attributes);

// Hands out ids that are all different.
class Ids {
public:
    // Returns `wanted`, escaped. If that is taken, it adds -2, -3 and so on.
    std::string claim(const std::string& wanted);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

}  // namespace tw::svg
