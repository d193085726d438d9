#pragma once

#include "app/brush.hpp"
#include "app/camera_rig.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/documents.hpp"
#include "app/panels/side_panel.hpp"
#include "app/recorder.hpp"
#include "sandbox/chronicle.hpp"

namespace corpuscle {

/// The parts of one open window, and the few things that take several of them.
struct App {
    App(Window& itsWindow, const UserFolders& folders, Document start, int threadCount);

    /// Starts the world that a recipe gives. The look stays if the recipe does.
    void runRecipe(const Recipe& recipe, std::uint64_t seed);
    void startGenerated(Scene scene);
    void seekSurprise();

    bool isPaused() const { return recorder ? recorder->isPaused : editor.isPaused(); }
    void setPaused(bool isPaused);
    void stopRecording();

    /// Each replaces what the other had selected.
    void select(std::optional<ParticleId> particle);
    void selectCreature(const Lineage& lineage, bool follows = false);

    /// Moves the selection on to a child. One that is followed and dies hands on to a relative.
    void keepUpWithCreature();

    /// The steps by which slow motion is drawn behind the newest frame.
    double lag() const;
    Shot shot() const;

    Window& window;
    int threads; ///< 0: every core.
    Notices notices;
    Preferences preferences;
    Editor editor;
    Documents documents;
    Chronicle chronicle;
    CameraRig rig;
    Brush brush;
    SidePanel sidePanel;
    Dialogs dialogs;
    std::unique_ptr<Recorder> recorder;

    std::optional<ParticleId> selected;
    std::optional<Lineage> selectedCreature;
    Epoch selectionEpoch = 0;           ///< Ids mean nothing in another world.
    std::optional<TypeIndex> highlight; ///< A panel sets it in each frame in which the mouse is on a type.
    bool showsPanels = true;
    bool offersResume = false;
    bool hasSoftwareRenderer;
    double framesPerSecond = 0.0;

    std::atomic<bool> wantsSurprise = false; ///< Clearing it drops the search that is under way.
    Background searches;
};

/// Short enough to read out and type in.
std::uint64_t freshSeed();

} // namespace corpuscle
