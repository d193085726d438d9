#include "app/world_maker.hpp"

#include "edits/scene_edits.hpp"
#include "explore/surprise.hpp"
#include "recipes/recipes.hpp"

#include <random>

namespace corpuscle {

void WorldMaker::runRecipe(const Recipe& recipe, std::uint64_t seed) {
    notices_.guard([&] { start(newRules(editor_.scene(), recipe, seed)); });
}

void WorldMaker::start(Scene scene) {
    wantsSurprise_ = false;
    const Scene& current = editor_.scene();
    if (scene.recipe && isMadeBy(current, scene.recipe->kind)) {
        scene.view.stepsPerSecond = current.view.stepsPerSecond;
        scene.view.dotSize = current.view.dotSize;
        scene.view.glow = current.view.glow;
        scene.view.trails = current.view.trails;
        scene.view.coloring = current.view.coloring;
    }
    if (preferences_.palette != PaletteChoice::Default) {
        applyPalette(scene.rules, preferences_.chosenPalette());
    }
    editor_.restart(scene);
}

void WorldMaker::seekSurprise() {
    if (isSeeking()) {
        return;
    }
    wantsSurprise_ = true;
    searches_.start([this, current = editor_.scene()]() -> Background::Completion {
        auto found = surprise(recipeOf(current), freshSeed(), current, [this] { return wantsSurprise_.load(); });
        return [this, found = std::move(found)] {
            if (found && wantsSurprise_) {
                start(*found);
            }
        };
    });
}

std::uint64_t freshSeed() {
    return std::random_device()() % 1'000'000;
}

} // namespace corpuscle
