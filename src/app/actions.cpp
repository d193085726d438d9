#include "app/actions.hpp"

#include "app/app.hpp"
#include "edits/scene_edits.hpp"
#include "sharing/creature_file.hpp"
#include "view/slider_scale.hpp"

#include <fmt/core.h>

#include <array>
#include <numbers>
#include <utility>

namespace corpuscle {
namespace {

constexpr double kPanShare = 0.06;
constexpr double kKeyZoom = 1.2;
constexpr double kBrushGrowth = 1.2;
constexpr double kSpeedGrowth = std::numbers::sqrt2;

void zoomAtCentre(App& app, double factor) {
    app.rig.zoom(app.editor.view(), app.editor.world(), factor, app.rig.camera().pixels * 0.5);
}

void changeSpeed(App& app, double factor) {
    double& speed = app.editor.view().stepsPerSecond;
    speed = stretchedTo(parameterOf<&View::stepsPerSecond>(), speed).slider.clamp(speed * factor);
}

void skipSeconds(App& app, double seconds) {
    app.playback.skip(seconds * std::max(1.0, app.editor.view().stepsPerSecond));
}

void startEmpty(App& app) {
    const Scene scene = app.editor.scene();
    app.editor.open(originOf(scene), scene.view, {.rules = scene.rules, .seed = scene.seed});
    app.stampTool.putAway();
    app.brush.tool = Tool::Paint;
    app.notices.post({"The world is empty. Paint in it, or stamp a creature from the gallery."});
}

void copyLine(App& app) {
    if (app.stampTool.held() || app.stampTool.hasSelected()) {
        app.desktop.setClipboard(creatureLine(app.stampTool.inHand()));
        app.notices.post({"Copied the creature as one line. Paste it into this world or another."});
        return;
    }
    app.sharing.copyRules();
}

void toggle(App& app, Dialog dialog) {
    app.dialog = app.dialog == dialog ? Dialog::None : dialog;
}

void toggleRecording(App& app) {
    if (app.playback.recorder() != nullptr) {
        app.playback.stopRecording();
    } else {
        app.dialog = Dialog::Video;
    }
}

void dismiss(App& app) {
    if (std::exchange(app.dialog, Dialog::None) == Dialog::None) {
        app.selection.clear();
        app.stampTool.putAway();
        app.brush.tool = Tool::Move;
        app.showsPanels = true;
        app.documents.offersResume = false;
        app.notices.clear();
    }
}

// clang-format off
constexpr auto kActions = std::to_array<ActionInfo>({
    {Action::NewRules, Topic::World, 'G', 0, "New rules", "Makes a new random world of the same kind.",
        [](App& app) { app.maker.runRecipe(recipeOf(app.editor.scene()), freshSeed()); }},
    {Action::Surprise, Topic::World, 'S', 0, "Surprise me", "New rules, tried first so that the world is not dull.",
        [](App& app) { app.maker.seekSurprise(); }},
    {Action::Respawn, Topic::World, 'R', 0, "Respawn", "Starts this same world again. Stamped guests stay.",
        [](App& app) { app.maker.respawn(); }},
    {Action::Undo, Topic::World, 'Z', kCtrl, "Undo", "Takes back the last edit.",
        [](App& app) { app.editor.send(command::Undo{}); }, true},
    {Action::Redo, Topic::World, 'Z', kCtrl | kShift, "Redo", "Brings back what was undone.",
        [](App& app) { app.editor.send(command::Redo{}); }, true},
    {Action::Gallery, Topic::World, 'L', 0, "Gallery", "Shows the built-in worlds, your favourites, creatures and recent files.",
        [](App& app) { toggle(app, Dialog::Library); }},
    {Action::Discover, Topic::World, 'D', 0, "Discover", "Searches many worlds, for you to pick and breed.",
        [](App& app) { toggle(app, Dialog::Discover); }},
    {Action::Tour, Topic::World, 'T', 0, "Tour", "A screensaver: one good world after another.",
        [](App& app) { app.startTour(); }},

    {Action::Pause, Topic::Time, ' ', 0, "Pause or play", "Stops time, or lets it run.",
        [](App& app) { app.playback.setPaused(!app.playback.isPaused()); }},
    {Action::Step, Topic::Time, '.', 0, "Single step", "Pauses, and takes one step.",
        [](App& app) { app.editor.send(command::Advance{1}); }, true},
    {Action::StepBack, Topic::Time, ',', 0, "Step back", "", [](App& app) { app.playback.skip(-1.0); }, true},
    {Action::Slower, Topic::Time, '<', 0, "Slower, faster", "", [](App& app) { changeSpeed(app, 1.0 / kSpeedGrowth); }, true},
    {Action::Faster, Topic::Time, '>', 0, "Slower, faster", "", [](App& app) { changeSpeed(app, kSpeedGrowth); }, true},
    {Action::Earlier, Topic::Time, kLeftKey, kShift, "A second back", "", [](App& app) { skipSeconds(app, -1.0); }, true},
    {Action::Later, Topic::Time, kRightKey, kShift, "A second on", "", [](App& app) { skipSeconds(app, 1.0); }, true},
    {Action::Beginning, Topic::Time, kHomeKey, 0, "Timeline's ends", "", [](App& app) { app.playback.skip(-HUGE_VAL); }},
    {Action::Present, Topic::Time, kEndKey, 0, "Timeline's ends", "", [](App& app) { app.playback.skip(HUGE_VAL); }},
    {Action::Hurry, Topic::Time, 'W', 0, "Fast forward", "Runs the world as fast as it can go, until it is pressed again.",
        [](App& app) { app.playback.setHurrying(!app.editor.frame().isHurrying); }},
    {Action::History, Topic::Time, 'Y', 0, "History", "Shows the species, their tree, who eats whom, and events to go back to.",
        [](App& app) { toggle(app, Dialog::History); }},

    {Action::NextCreature, Topic::Creatures, 'N', 0, "Select the next", "", [](App& app) { app.selection.selectNext(); }},
    {Action::Duplicate, Topic::Creatures, 'D', kCtrl, "Duplicate", "Puts a copy of it where there is room.",
        [](App& app) { app.stampTool.duplicate(); }},
    {Action::Isolate, Topic::Creatures, 'I', 0, "Isolate", "Opens an empty world with only this creature in it.",
        [](App& app) { app.stampTool.isolate(app.stampTool.inHand()); }},
    {Action::TurnLeft, Topic::Creatures, 'Q', 0, "Turn the stamp", "", [](App& app) { app.stampTool.turnBy(StampTool::kTurnStep); }, true},
    {Action::TurnRight, Topic::Creatures, 'E', 0, "Turn the stamp", "", [](App& app) { app.stampTool.turnBy(-StampTool::kTurnStep); }, true},
    {Action::Stamp, Topic::Creatures, kEnterKey, 0, "Stamp it", "", [](App& app) { app.stampTool.stampInRoom(); }},

    {Action::NewEmpty, Topic::Files, 'N', kCtrl, "New empty world", "Keeps the rules and the size, for painting from nothing.", startEmpty},
    {Action::Favourite, Topic::Files, 'K', 0, "Keep as favourite", "Keeps this world beside the gallery.",
        [](App& app) { app.documents.keepAsFavourite(); }},
    {Action::Open, Topic::Files, 'O', kCtrl, "Open", "Opens a world, a scene, a picture, a table of planets (name, mass, x, y, vx, vy) or another program's file.",
        [](App& app) { app.dialog = Dialog::Open; }},
    {Action::Save, Topic::Files, 'S', kCtrl, "Save", "Saves the whole world, its rules, or the selected creature.",
        [](App& app) { app.dialog = Dialog::Save; }},
    {Action::Picture, Topic::Files, 'E', kCtrl, "Export a picture", "Writes a picture that opens again as this world. It can be transparent, and have a DPI.",
        [](App& app) { app.dialog = Dialog::Picture; }},
    {Action::Record, Topic::Files, 'R', kCtrl, "Record a video", "Starts or ends a recording.", toggleRecording},
    {Action::Copy, Topic::Files, 'C', kCtrl, "Copy as a line", "Copies the selected creature, or else the rules, as one line of text.", copyLine},
    {Action::CopyMoment, Topic::Files, 'C', kCtrl | kShift, "Copy this moment", "Copies a line that carries whoever opens it to this step.",
        [](App& app) { app.sharing.copyMoment(); }},
    {Action::Paste, Topic::Files, 'V', kCtrl, "Paste", "Takes a copied creature, share line, link, scene, matrix or table.",
        [](App& app) { app.documents.paste(app.desktop.clipboard()); }},
    {Action::Quit, Topic::Files, 'Q', kCtrl, "Quit", "Closes the window, and offers this world at the next start.",
        [](App& app) { app.isQuitting = true; }},
    {Action::Fit, Topic::View, 'F', 0, "Fit to view", "Shows the whole world.",
        [](App& app) { app.rig.fit(app.editor.view(), app.editor.world()); }},
    {Action::Follow, Topic::View, 'C', 0, "Follow the population", "Keeps the bulk of the population in the picture.",
        [](App& app) { app.rig.followPopulation(app.editor.view(), !app.editor.view().follow); }},
    {Action::ZoomIn, Topic::View, '+', 0, "Zoom in", "", [](App& app) { zoomAtCentre(app, kKeyZoom); }, true},
    {Action::ZoomOut, Topic::View, '-', 0, "Zoom out", "", [](App& app) { zoomAtCentre(app, 1.0 / kKeyZoom); }, true},
    {Action::Left, Topic::View, kLeftKey, 0, "Pan", "", [](App& app) { app.rig.pan(app.editor.view(), {-kPanShare, 0}); }, true},
    {Action::Right, Topic::View, kRightKey, 0, "Pan", "", [](App& app) { app.rig.pan(app.editor.view(), {kPanShare, 0}); }, true},
    {Action::Up, Topic::View, kUpKey, 0, "Pan", "", [](App& app) { app.rig.pan(app.editor.view(), {0, kPanShare}); }, true},
    {Action::Down, Topic::View, kDownKey, 0, "Pan", "", [](App& app) { app.rig.pan(app.editor.view(), {0, -kPanShare}); }, true},
    {Action::HidePanels, Topic::View, 'H', 0, "Hide the panels", "Leaves only the world, until it is pressed again.",
        [](App& app) { app.showsPanels = !app.showsPanels; }},
    {Action::FullScreen, Topic::View, kF11Key, 0, "Full screen", "Fills the screen, or stops doing so.",
        [](App& app) { app.desktop.toggleFullScreen(); }},
    {Action::SmallerBrush, Topic::View, '[', 0, "Brush size", "", [](App& app) { app.brush.resize(1.0 / kBrushGrowth); }, true},
    {Action::LargerBrush, Topic::View, ']', 0, "Brush size", "", [](App& app) { app.brush.resize(kBrushGrowth); }, true},
    {Action::Find, Topic::View, 'K', kCtrl, "Find", "Finds any control, action or scene by its name.",
        [](App& app) { toggle(app, Dialog::Find); }},
    {Action::Help, Topic::View, kF1Key, 0, "Help", "Lists every key and gesture, and brings back the first captions.",
        [](App& app) { toggle(app, Dialog::Help); }},
    {Action::Dismiss, Topic::View, kEscapeKey, 0, "Close or deselect", "", dismiss},
});
// clang-format on

static_assert(std::ranges::all_of(kActions, [](const ActionInfo& info) {
    return &info == &kActions[static_cast<std::size_t>(info.action)];
}));

} // namespace

std::string ActionInfo::keys() const {
    using Name = std::pair<int, std::string_view>;
    constexpr std::array kNames{Name{' ', "Space"},      Name{kLeftKey, "Left"}, Name{kRightKey, "Right"},
                                Name{kUpKey, "Up"},      Name{kDownKey, "Down"}, Name{kF1Key, "F1"},
                                Name{kEscapeKey, "Esc"}, Name{kF11Key, "F11"},   Name{'.', "Full stop"},
                                Name{',', "Comma"},      Name{kHomeKey, "Home"}, Name{kEndKey, "End"},
                                Name{kEnterKey, "Enter"}};
    const auto* const named = std::ranges::find(kNames, key, &Name::first);
    return fmt::format("{}{}{}", (mods & kCtrl) != 0 ? "Ctrl+" : "", (mods & kShift) != 0 ? "Shift+" : "",
                       named != kNames.end() ? std::string(named->second) : std::string(1, static_cast<char>(key)));
}

std::string ActionInfo::tooltip() const {
    return fmt::format("{} ({})", help, keys());
}

std::span<const ActionInfo> actionInfos() {
    return kActions;
}

const ActionInfo& infoOf(Action action) {
    return kActions[static_cast<std::size_t>(action)];
}

} // namespace corpuscle
