#pragma once

#include "app/brush.hpp"
#include "ui/world_area.hpp"

namespace corpuscle {

/// Opens a clear pane over the world, and returns what the mouse does there. ImGui::End closes it.
Pointer beginWorldPane(const WorldArea& area);

void drawWalls(const Rules& rules, const Camera& camera, const WorldArea& area);
void drawBrush(const Brush& brush, const Camera& camera, const WorldArea& area, bool isHovered);

} // namespace corpuscle
