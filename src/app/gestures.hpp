#pragma once

#include "app/stage.hpp"

#include <span>
#include <string_view>

namespace corpuscle {

struct App;

/// One row binds a gesture, and gives the help its words.
struct GestureInfo {
    std::string_view name;
    std::string_view effect;

    /// Acts if the gesture is being made on the stage. Null for those that the panels' widgets take.
    void (*obey)(App& app, const Stage& stage);
};

std::span<const GestureInfo> gestureInfos();

/// Takes the mouse where no panel does, and draws what lies over the world: walls, the brush and the selection.
void runStage(App& app, const Stage& stage);

} // namespace corpuscle
