#include "app/world_maker.hpp"

#include "edits/scene_edits.hpp"
#include "explore/trial.hpp"

namespace corpuscle {

namespace {

WorldMaker::Look lookOf(const Scene& scene) {
    return {scene.view, scene.rules.types};
}

/// Gives `next` whatever of the look differs between `untouched` and `current`.
void carryChoices(const WorldMaker::Look& untouched, const Scene& current, Scene& next) {
    const auto carry = [&](auto member) {
        if (current.view.*member != untouched.view.*member) {
            next.view.*member = current.view.*member;
        }
    };
    carry(&View::glow);
    carry(&View::exposure);
    carry(&View::trails);
    carry(&View::trailWidth);
    carry(&View::coloring);
    carry(&View::background);
    carry(&View::skin);
    carry(&View::labels);
    carry(&View::pictureWidth);
    carry(&View::pictureHeight);
    carry(&View::pictureDpi);
    carry(&View::isTransparent);
    if (recipeOf(current).kind == recipeOf(next).kind) { // Another recipe has steps and particles of another size.
        carry(&View::stepsPerSecond);
        carry(&View::dotSize);
    }
    const std::vector<ParticleType>& types = current.rules.types;
    for (std::size_t type = 0; type < std::min({types.size(), untouched.types.size(), next.rules.types.size()});
         ++type) {
        if (types[type].color != untouched.types[type].color) {
            next.rules.types[type].color = types[type].color;
        }
    }
}

} // namespace

void WorldMaker::update() {
    const State& shown = *editor_.frame().state;
    if (!untouched_.contains(shown.epoch)) {
        untouched_[shown.epoch] = lookOf(shown.origin.sceneWith(shown.world.rules, editor_.view()));
    }
    notices_.guardEach(searches_.takeCompletions());
}

void WorldMaker::runRecipe(const Recipe& recipe, std::uint64_t seed) {
    notices_.guard([&] { start(newRules(editor_.scene(), recipe, seed)); });
}

void WorldMaker::start(Scene scene) {
    wantsSurprise_ = false;
    const Scene& current = editor_.scene();
    if (const Palette* palette = palettes_.find(preferences_.palette);
        palette != nullptr && palette != palettes_.all().data()) {
        applyPalette(scene.rules, *palette);
    }
    const Look made = lookOf(scene);
    carryChoices(untouched_.try_emplace(editor_.epoch(), lookOf(current)).first->second, current, scene);
    editor_.restart(scene);
    untouched_[editor_.epoch()] = made;
}

void WorldMaker::respawn() {
    const Look look = untouched_.try_emplace(editor_.epoch(), lookOf(editor_.scene())).first->second;
    editor_.respawn();
    untouched_[editor_.epoch()] = look;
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

} // namespace corpuscle
