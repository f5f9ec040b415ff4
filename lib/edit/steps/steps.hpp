// The steps that generate: those that use chance, or work on the whole shape of a map.
// tilewright-steps(5) describes each.
#pragma once

#include <span>

#include "edit/commands.hpp"

namespace tw {

std::span<const EditCommand> generating_steps();

void noise_step(EditContext& context, const Step& step);
void distance_step(EditContext& context, const Step& step);
void regions_step(EditContext& context, const Step& step);
void smooth_step(EditContext& context, const Step& step);
void drop_step(EditContext& context, const Step& step);
void deal_step(EditContext& context, const Step& step);
void rooms_step(EditContext& context, const Step& step);
void maze_step(EditContext& context, const Step& step);
void connect_step(EditContext& context, const Step& step);
void route_step(EditContext& context, const Step& step);
void replace_step(EditContext& context, const Step& step);
void names_step(EditContext& context, const Step& step);
void number_step(EditContext& context, const Step& step);
void require_step(EditContext& context, const Step& step);

// The step `stamp`. Its row is in a module, since its file may be in any format.
void stamp_map(EditContext& context, const Step& step, const Project& prefab);

}  // namespace tw
