#include "edit/steps/steps.hpp"

namespace tw {
namespace {

constexpr std::array<EditCommand, 14> kGeneratingSteps = {{
    {"noise",
     {"LAYER TILES... [size=N] [falloff=PERCENT]", 2, Syntax::kAny,
      "Fill a layer with smooth noise, from 1 to 100 in equal shares"},
     Effect::Stroke,
     noise_step},
    {"distance",
     {"LAYER from TILES... [over TILES...]", 3, Syntax::kAny,
      "Number tiles by their steps from the nearest source, which is 1"},
     Effect::Stroke,
     distance_step},
    {"regions",
     {"LAYER TILES... [from TILES...]", 2, Syntax::kAny,
      "Number the connected parts, or grow a region from each source"},
     Effect::Stroke,
     regions_step},
    {"smooth",
     {"TILES... [rounds=N] [layer=LAYER]", 1, Syntax::kAny,
      "Give each tile the commonest terrain around it"},
     Effect::Stroke,
     smooth_step},
    {"drop",
     {"LAYER...", 1, Syntax::kAny, "Remove layers that have served their purpose"},
     Effect::Setup,
     drop_step},
    {"deal",
     {"VALUE[*N]... to TILES... [layer=LAYER] [apart=A,B|same|all]", 3, Syntax::kAny,
      "Shuffle an exact bag of values onto tiles"},
     Effect::Stroke,
     deal_step},
    {"rooms",
     {"TERRAIN TILES... [count=AMOUNT] [size=A..B] [shapes=box,round,cross,ell,tee] [gap=N] "
      "[layer=LAYER]",
      2, Syntax::kAny, "Paint rooms within the tiles, and number them in the layer room"},
     Effect::Stroke,
     rooms_step},
    {"maze",
     {"TERRAIN TILES... [loops=PERCENT]", 2, Syntax::kAny,
      "Paint the passages of a maze within the tiles"},
     Effect::Stroke,
     maze_step},
    {"connect",
     {"TERRAIN|LINE TILES... [over TILES...] [cost=LAYER] [loops=PERCENT]", 2, Syntax::kAny,
      "Join the parts of a selection by the cheapest ways"},
     Effect::Stroke,
     connect_step},
    {"route",
     {"TERRAIN|LINE from TILES... to TILES... [over TILES...] [cost=LAYER] [down=LAYER]", 5,
      Syntax::kAny, "Lay the cheapest way, or one downhill, from each source to a target"},
     Effect::Stroke,
     route_step},
    {"replace",
     {"VALUE... with VALUE... [in TILES...] [count=AMOUNT] [rounds=N] [turns=1|2|4|8] "
      "[layer=LAYER]",
      3, Syntax::kAny, "Rewrite a pattern wherever it occurs; / begins a row, and * is any tile"},
     Effect::Stroke,
     replace_step},
    {"names",
     {"TILES... [as=TEXT] [heads=A,B] [tails=A,B] [layer=LAYER]", 1, Syntax::kAny,
      "Label each tile with an invented place name"},
     Effect::Stroke,
     names_step},
    {"number",
     {"TILES... [from TILE] [first=N] [layer=LAYER]", 1, Syntax::kAny,
      "Number tiles in their order, or along a path from one"},
     Effect::Stroke,
     number_step},
    {"require",
     {"AMOUNT|connected|path|no-path|equal ... [SETTING=VALUE]...", 1, Syntax::kAny,
      "State what must hold, or the map is drawn again; see tilewright-steps(5)"},
     Effect::Mode,
     require_step},
}};

}  // namespace

std::span<const EditCommand> generating_steps() {
    return kGeneratingSteps;
}

}  // namespace tw
