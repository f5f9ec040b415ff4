// The entry point of tilewright-painter.so, which migrate loads when a format needs a picture.

#include "output/painter.hpp"

extern "C" tw::Painter* const kTilewrightPainter = tw::paint_png;
