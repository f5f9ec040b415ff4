// The words of the art files in lib/data/art, whose README describes the language. This finds a
// drawing's statements and reads their numbers, colours and outlines; art.cpp carries them out.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/color.hpp"
#include "grid/grid.hpp"
#include "scene/path.hpp"

namespace tw {

// Each function consumes what it reads, and fails if the text holds something else.
class ArtStatement {
public:
    explicit ArtStatement(std::string_view text) : rest_(text) {}

    bool done();
    std::string_view word();
    double number();
    Point point();

    // `base` is what the word "base" stands for.
    Color color(Color base);

    // Reads all that is left. `tile` is what the word "tile" stands for.
    Path outline(const Form& tile);

private:
    bool at_number();
    void read_figure(std::string_view name, const Form& tile, Path& path);
    void read_step(char command, Path& path);

    std::string_view rest_;
};

// Returns the statements of the drawing with this name, or none if there is no such drawing.
std::span<const std::string> art_script(std::string_view name);

}  // namespace tw
