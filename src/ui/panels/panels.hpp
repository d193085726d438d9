#pragma once

#include "app/brush.hpp"
#include "app/documents.hpp"
#include "app/playback.hpp"
#include "app/selection.hpp"
#include "app/world_maker.hpp"
#include "ui/widgets/action_buttons.hpp"
#include "ui/world_area.hpp"

namespace corpuscle {

// The panels that keep no state of their own.

/// Opens the side panel along the left of the window, with its masthead. Returns its width.
float beginSidePanel(const Perform& perform);
void endSidePanel();

// Parts of the side panel. They change a draft of the scene, which is then sent as one edit.
void drawStartPanel(SceneDraft& draft, WorldMaker& maker, Notices& notices, const Perform& perform);
void drawForcesPanel(Scene& scene);
void drawLifeSwitches(Scene& scene);
void drawLifeCyclePanel(Rules& rules);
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

} // namespace corpuscle
