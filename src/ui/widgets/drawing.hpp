#pragma once

#include "ui/widgets/basics.hpp"
#include "view/drawing.hpp"

namespace corpuscle {

/// Shows it at the cursor. Returns the family that was clicked, or that the arrow keys lead to from `chosen`.
std::optional<CreatureId> showDrawing(std::string_view id, const Drawing& drawing, CreatureId chosen = 0);

} // namespace corpuscle
