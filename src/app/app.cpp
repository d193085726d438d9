#include "app/app.hpp"

#include "explore/surprise.hpp"
#include "sandbox/scene_edits.hpp"
#include "sim/recipes.hpp"

#include <random>

namespace corpuscle {
namespace {

Preferences preferencesFrom(const UserFolders& folders, Notices& notices) {
    std::vector<std::string> complaints;
    Preferences preferences = loadPreferences(folders.settingsFile(), complaints);
    for (std::string& complaint : complaints) {
        notices.post({std::move(complaint), true});
    }
    return preferences;
}

} // namespace

App::App(Window& itsWindow, const UserFolders& folders, Document start, int threadCount)
    : window(itsWindow), threads(threadCount), preferences(preferencesFrom(folders, notices)),
      editor(std::move(start.scene), std::move(start.world), threads, Window::wake),
      documents(folders, editor, preferences, notices), hasSoftwareRenderer(isSoftwareRenderer()),
      searches(Window::wake) {
    editor.send(command::HistoryBytes{preferences.historyBytes()});
    for (std::string& note : start.notes) {
        notices.post({std::move(note)});
    }
}

void App::runRecipe(const Recipe& recipe, std::uint64_t seed) {
    startGenerated(newRules(editor.scene(), recipe, seed));
}

void App::startGenerated(Scene scene) {
    wantsSurprise = false;
    const Scene& current = editor.scene();
    if (scene.recipe && isMadeBy(current, scene.recipe->kind)) {
        scene.view.stepsPerSecond = current.view.stepsPerSecond;
        scene.view.dotSize = current.view.dotSize;
        scene.view.glow = current.view.glow;
        scene.view.trails = current.view.trails;
        scene.view.coloring = current.view.coloring;
    }
    if (preferences.palette != PaletteChoice::Default) {
        applyPalette(scene.rules, preferences.chosenPalette());
    }
    editor.restart(std::move(scene));
}

void App::seekSurprise() {
    if (searches.unfinished() > 0) {
        return;
    }
    wantsSurprise = true;
    searches.start([this, current = editor.scene()]() -> Background::Sequel {
        auto found = surprise(recipeOf(current), freshSeed(), current, [this] { return wantsSurprise.load(); });
        return [this, found = std::move(found)] {
            if (found && wantsSurprise) {
                startGenerated(*found);
            }
        };
    });
}

void App::setPaused(bool isPaused) {
    if (recorder) {
        recorder->isPaused = isPaused;
    } else {
        editor.setPaused(isPaused);
    }
}

void App::stopRecording() {
    if (const std::unique_ptr<Recorder> finished = std::move(recorder)) {
        notices.post(finished->finish(editor));
    }
}

void App::select(std::optional<ParticleId> particle) {
    selectedCreature.reset();
    selectionEpoch = editor.frame().state->epoch;
    if (selected != particle) {
        selected = particle;
        editor.send(command::Watch{particle});
    }
    if (rig.subject() && !particle) {
        rig.follow(editor.view(), std::nullopt);
    }
}

void App::selectCreature(const Lineage& lineage, bool follows) {
    select(std::nullopt);
    selectedCreature = lineage;
    if (follows) {
        rig.follow(editor.view(), Subject{.lineage = lineage});
    }
}

void App::keepUpWithCreature() {
    const World& world = editor.world();
    if (selectedCreature && !world.rules.lifeCycle.enabled) { // Ids start again when it is switched on.
        select(std::nullopt);
    }
    if (selectedCreature && !selectedCreature->follow(world.ecosystem) && rig.subject()) {
        if (const auto relative = youngestOf(world.ecosystem, selectedCreature->family())) {
            selectCreature(*relative, true);
        }
    }
}

double App::lag() const {
    constexpr double kSlowMotion = 50.0; // Steps a second.
    const Frame& frame = editor.frame();
    const double pace = editor.scene().view.stepsPerSecond;
    if (frame.isPaused || pace > kSlowMotion) {
        return 0.0;
    }
    return std::clamp(1.0 - secondsBetween(frame.steppedAt, Clock::now()) * pace, 0.0, 1.0);
}

Shot App::shot() const {
    const Frame& frame = editor.frame();
    const bool isFast =
        preferences.effects == EffectsChoice::Auto ? hasSoftwareRenderer : preferences.effects == EffectsChoice::Fast;
    return {.world = {frame.state, &frame.state->world},
            .census = frame.census,
            .view = editor.scene().view,
            .camera = rig.camera(),
            .highlight = highlight,
            .effects = isFast ? Effects::Fast : Effects::Fine,
            .isPaper = preferences.theme == ThemeChoice::Light};
}

std::uint64_t freshSeed() {
    return std::random_device()() % 1'000'000;
}

} // namespace corpuscle
