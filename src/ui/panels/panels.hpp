#pragma once

#include "app/brush.hpp"
#include "app/documents.hpp"
#include "app/playback.hpp"
#include "app/selection.hpp"
#include "app/world_maker.hpp"
#include "model/geometry.hpp"
#include "sandbox/chronicle.hpp"
#include "ui/widgets/action_buttons.hpp"
#include "ui/widgets/theme.hpp"

namespace corpuscle {

/// The part of the window that shows the world. It converts between ImGui's points and the camera's pixels.
struct WorldArea {
    Box box;
    float pixelsPerPoint = 1.0F;

    Vec2 pixels() const { return toPixel({box.max.x, box.min.y}); }

    Vec2 toPixel(ImVec2 point) const {
        return {(point.x - box.min.x) * pixelsPerPoint, (box.max.y - point.y) * pixelsPerPoint};
    }

    ImVec2 toPoint(Vec2 pixel) const {
        return {box.min.x + static_cast<float>(pixel.x) / pixelsPerPoint,
                box.max.y - static_cast<float>(pixel.y) / pixelsPerPoint};
    }
};

// The panels that keep no state of their own.

/// Opens the side panel along the left of the window, with its masthead. Returns its width.
float beginSidePanel(const Perform& perform);
void endSidePanel();

// Parts of the side panel. They change a draft of the scene, which is then sent as one edit.
void drawStartPanel(SceneDraft& draft, WorldMaker& maker, Notices& notices, const Perform& perform);
void drawForcesPanel(Scene& scene);
void drawLifeSwitches(Scene& scene);
void drawLifeCyclePanel(Scene& scene);
void drawWorldPanel(Scene& scene);
void drawRecipePanel(Scene& scene);
void drawLookPanel(Scene& scene, Preferences& preferences, CameraRig& rig, const Perform& perform);

/// What the status line tells, beyond the frame.
struct Status {
    double framesPerSecond;
    bool isSeeking;
    std::size_t historyMegabytes;
};

/// Along the bottom of `room`. Returns its top.
float drawTimeBar(Editor& editor, Playback& playback, const Status& status, const Perform& perform, const Box& room);

/// Over the top of the world. Returns its bottom.
float drawToolbar(Brush& brush, const Rules& rules, const Box& area);

/// Each has its top right at `corner`, and is drawn only if there is such a selection.
void drawParticleCard(Selection& selection, Editor& editor, CameraRig& rig, ImVec2 corner);
void drawCreatureCard(Selection& selection, Editor& editor, bool isFollowed, ImVec2 corner);

/// Both draw into the world's pane. `lag` is in steps.
void markParticle(const Selection& selection, const Editor& editor, const Camera& camera, const WorldArea& area,
                  double lag);
void markCreature(const Selection& selection, const World& world, const Camera& camera, const WorldArea& area);

/// Over the bottom of the world: notices, and with `showsOffers` that of the last world, or the line of hints.
void drawToasts(Notices& notices, Documents& documents, bool& showsHints, bool showsOffers, const Box& area);

/// Each family's share of the living over time, as stacked bands. Returns the living family that was clicked.
std::optional<CreatureId> drawFamilyChart(std::span<const Chronicle::Entry> entries, bool isAlive);

/// Opens a clear pane over the world, and returns what the mouse does there. ImGui::End closes it.
Pointer beginWorldPane(const WorldArea& area);

void drawWalls(const Rules& rules, const Camera& camera, const WorldArea& area);
void drawBrush(const Brush& brush, const Camera& camera, const WorldArea& area, bool isHovered);

} // namespace corpuscle
