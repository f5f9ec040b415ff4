// The operators that draw a page or a form of a PDF. A form is a drawing that the file holds once,
// and that is known by its number.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace tw {

// Finished operators, and the resources that they name.
struct PdfStream {
    std::string compressed;  // In zlib's format.
    std::set<int> forms;
    std::set<int> alphas;
};

std::string pdf_form_name(int number);
std::string pdf_alpha_name(int alpha);

// A shape as operators, which can be written many times.
class PdfShape {
public:
    // Its numbers are exact enough to be shown with `unit_points` points to a unit.
    PdfShape(const Shape& shape, const Transform& placement, double unit_points);

private:
    friend class PdfContent;

    // Each string sets a part of the graphics state, and is empty if that part does not matter.
    struct Paint {
        std::string fill;
        std::string stroke;
        std::string pen;
        int alpha = Color::kFull;
    };

    struct Pass {
        Paint paint;
        std::string operators;
    };

    std::vector<Pass> passes_;
};

// In all that is given to this, y grows downwards.
class PdfContent {
public:
    // A page's units are points. A form's are those of its drawing, which may be shown at any size.
    static PdfContent page(double height);
    static PdfContent form();

    void draw(const Shape& shape, const Transform& placement);
    void draw(const PdfShape& shape, const Transform& placement);
    void draw_form(int number, const Transform& placement);

    // These come in pairs, which may be nested.
    void begin_clip(const Path& path, const Transform& placement);
    void end_clip();

    PdfStream finish();

private:
    // Things of one scale that are drawn between a saving and a restoring of the graphics state.
    struct Run {
        Transform placement;
        int step_places = 0;
        int steps = 0;
        bool has_paint = false;
        PdfShape::Paint paint;
    };

    explicit PdfContent(double unit_points) : unit_points_(unit_points) {}

    Run& place(const Transform& placement);
    void end_run();
    void use(const PdfShape::Paint& paint, Run& run);

    double unit_points_;
    std::optional<Run> run_;
    std::string operators_;
    PdfStream stream_;
};

}  // namespace tw
