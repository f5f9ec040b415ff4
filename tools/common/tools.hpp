// The seven tools. Each is defined in the folder of its name.
#pragma once

#include "cli/tool.hpp"

namespace tw::cli {

extern const Tool kMapgen;
extern const Tool kBoardgen;
extern const Tool kRender;
extern const Tool kPrint;
extern const Tool kSimbattle;
extern const Tool kBotarena;
extern const Tool kMigrate;

}  // namespace tw::cli
