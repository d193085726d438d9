#pragma once

#include "app/documents.hpp"
#include "app/playback.hpp"
#include "app/plot_log.hpp"
#include "app/world_maker.hpp"
#include "model/geometry.hpp"
#include "play/brush.hpp"
#include "play/captions.hpp"
#include "play/facts.hpp"
#include "play/naturalist.hpp"
#include "play/selection.hpp"
#include "play/stamp_tool.hpp"
#include "store/palette_shelf.hpp"
#include "ui/widgets/action_buttons.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/world_area.hpp"

namespace corpuscle {

// The panels that keep no state of their own.

enum class Tab : std::uint8_t { Basics, AllSettings, Plots };

/// Opens the side panel along the left of the window, with its masthead and its tabs. Returns its width.
float beginSidePanel(const Perform& perform, Tab& tab);
void endSidePanel();

// Parts of the side panel. They change a draft of the scene, which is then sent as one edit.
void drawIntroduction(const Scene& scene, const Perform& perform);
void drawStartPanel(SceneDraft& draft, WorldMaker& maker, Notices& notices);
void drawBodyList(const World& world, Selection& selection, View& view, const Camera& camera);
void drawForcesPanel(Scene& scene);
void drawLifeSwitches(Scene& scene);
void drawLifeCyclePanel(Scene& scene);
/// `firingRates` are in a step.
void drawReactionsPanel(Scene& scene, std::span<const double> firingRates);
void drawWorldPanel(SceneDraft& draft);
void drawDeviceChoice(Preferences& preferences);
void drawRecipePanel(Scene& scene);
void drawPaletteChoice(Rules& rules, PaletteShelf& palettes, std::string& chosen, Notices& notices);
void drawLookPanel(Scene& scene, Preferences& preferences, CameraRig& rig, const Perform& perform);

/// Returns whether the user asked to export their data.
bool drawPlots(PlotLog& plotLog, const World& world, const View& view);

/// What the buttons for a selected or held creature act on.
struct Keeping {
    StampTool& stampTool;
    Documents& documents;
    const Perform& perform;
};
/// Keep, Isolate, and for a selected creature Duplicate, on the rest of the line.
void drawKeepingButtons(const Keeping& keeping);

/// What the status line tells, beyond the frame.
struct Status {
    double framesPerSecond;
    bool isSeeking;
    std::size_t historyMegabytes;
};

/// Along the bottom of `room`. Returns its top.
float drawTimeBar(Editor& editor, Playback& playback, Naturalist& naturalist, const Status& status,
                  const Perform& perform, const Box& room);

/// Over the top of the world, and only one button unless it `isOpen`. Returns its bottom.
float drawToolbar(Brush& brush, Editor& editor, const Keeping& keeping, bool& isOpen, const Box& area);
/// The part of it that the Land tool adds.
void drawLandBar(LandTool& tool, Editor& editor);

inline void drawFacts(std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        drawFact(fact.label, fact.value);
        tooltip(fact.help);
    }
}

/// Each has its top right at `corner`, and is drawn only if there is such a selection.
void drawParticleCard(Selection& selection, Editor& editor, CameraRig& rig, const Keeping& keeping, ImVec2 corner);
/// Returns the family whose page was asked for.
std::optional<CreatureId> drawCreatureCard(Selection& selection, Editor& editor, bool isFollowed,
                                           const Keeping& keeping, ImVec2 corner);

/// Both draw into the world's pane. `lag` is in steps.
void markParticle(const Selection& selection, const Editor& editor, const Camera& camera, const WorldArea& area,
                  double lag);
void markCreature(const Selection& selection, const World& world, const Camera& camera, const WorldArea& area,
                  double lag);

/// How far the selected creature senses, with an arrow for each of its wishes, and rings on its prey and its hunter.
void drawSight(const Selection& selection, const World& world, const Camera& camera, const WorldArea& area, double lag);

/// Names, arrows, a clock and a scale, in the world's pane.
void drawSkyMarks(const Shot& shot, const Selection& selection, const Frame& frame, const WorldArea& area);

struct Toast {
    Box box;
    bool isAccepted = false;
    bool isClosed = false;
};

/// The one message over the bottom of the world. `offer` is the label of its button, if it has one.
Toast drawToast(std::string_view text, ImU32 ink, const Box& area, std::string_view offer = {}, bool hasCross = true);

/// A notice as that, or with `showsOffers` the offer of the last world. Returns whether there was one.
bool drawNotice(Notices& notices, Documents& documents, bool showsOffers, const Box& area);

/// A caption as that, with a line to what it speaks of. Returns false if the user has closed it.
bool drawCaption(const Caption& caption, const Camera& camera, const WorldArea& area);

/// Each species' share of the living over time, as stacked bands. Returns the one that was clicked, or null.
const Species* drawFamilyChart(const World& world);

/// Opens a clear pane over the world, and returns what the mouse does there. ImGui::End closes it.
Pointer beginWorldPane(const WorldArea& area);

/// The held creature, as a click would stamp it.
void drawGhost(const StampTool& stampTool, const Camera& camera, const WorldArea& area);
void drawWalls(const Rules& rules, bool showsSeam, const Camera& camera, const WorldArea& area);
void drawBrush(Brush& brush, const View& view, const Camera& camera, const WorldArea& area, bool isHovered);

} // namespace corpuscle
