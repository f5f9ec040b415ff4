// Sets text through pango, so that any script is shaped and ordered properly. Nothing is hinted:
// the result depends on the fonts and on no setting of the desktop. For one thread only.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "output/cairo_context.hpp"
#include "output/canvas.hpp"

namespace tw {

// A font as CSS names it.
struct FontChoice {
    std::string family;
    int weight = 0;
    double size = 0;  // Less than was asked for if the text would not fit.
};

class Typesetter {
public:
    // Reads a pinned font at once. The system's are only looked for when there is text to set.
    explicit Typesetter(DrawOptions options);
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    // Returns the width and height of the block's lines.
    Point measure(const TextBlock& block);

    // Breaks a block into lines. If they do not fit, it warns, and returns them all the same.
    std::vector<Text> lines(const TextBlock& block);

    // Each of these warns of text that has characters which no font can show.

    FontChoice choose_font(const Text& text);

    // These give the text as shapes. The halo goes under the letters, and equal letters share one.
    std::vector<Stamp> halo(const Text& text);
    std::vector<Stamp> letters(const Text& text);

    // Draws the letters as text that can be searched and copied.
    void show(const Text& text, CairoContext& context);

private:
    class Engine;

    Engine& engine();

    DrawOptions options_;
    std::unique_ptr<Engine> engine_;
};

}  // namespace tw
