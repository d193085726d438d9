#pragma once

#include "app/stage.hpp"

// The panels that keep no state of their own.

namespace corpuscle {

struct App;
struct Rules;
struct Scene;
struct SetScene;

// Parts of the side panel. They change a draft of the scene, which the side panel then sends as one edit.

void drawStartPanel(App& app, SetScene& draft);
void drawForcesPanel(Scene& scene);
void drawLifeSwitches(Scene& scene);
void drawLifeCyclePanel(Rules& rules);
void drawWorldPanel(Scene& scene);
void drawRecipePanel(Scene& scene);
void drawLookPanel(App& app, Scene& scene);

/// Along the bottom of `room`, with the status line. Returns its top.
float drawTimeBar(App& app, const Box& room);

/// Over the top of the stage. Returns its bottom.
float drawToolbar(App& app, const Box& stage);

void drawInspector(App& app, const Box& stage, float top);

/// The inspector's form for a living creature, with its top right at `corner`.
void drawCreatureCard(App& app, ImVec2 corner);

/// Both draw into the stage's window.
void markSelection(const App& app, const Stage& stage);
void markCreature(const App& app, const Stage& stage);

/// Over the bottom of the stage: notices, the offer of the last world, and the line of hints.
void drawNotices(App& app, const Box& stage);

} // namespace corpuscle
