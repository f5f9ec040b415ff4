// The small parts of an SVG file: numbers, paths, paint and escaped text.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace tw::svg {

// SVG units to one of the scene's: a tile is 100 across, which needs few decimals.
constexpr double kUnits = 100;

// A length of the scene.
std::string number(double length);

// Safe as the content of an element and between double quotes.
std::string escaped(std::string_view text);

// Quoted for CSS, and then escaped.
std::string css_string(std::string_view text);

std::string path_data(const Path& path, Point origin = {});

// These give attributes, each with a space before it.
std::string position(Point point);
std::string extent(const Box& box);
std::string transform(const Transform& placement);
std::string paint(std::string_view property, Color color);
std::string paint(const Stroke& stroke);

// Whole elements.
std::string element(const Shape& shape, Point origin = {});
std::string use(std::string_view id, std::string_view attributes);

// Hands out ids that are all different.
class Ids {
public:
    // The wish itself the first time, and then with -2, -3, ... after it. Escaped.
    std::string claim(const std::string& wish);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

}  // namespace tw::svg
