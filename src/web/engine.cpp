#include "edits/live_world.hpp"
#include "scenes/scene_text.hpp"
#include "sharing/share_line.hpp"
#include "view/pacer.hpp"
#include "web/js_values.hpp"
#include "web/limits.hpp"

#include <emscripten/bind.h>

namespace corpuscle {
namespace {

Scene runnableScene(const std::string& text) {
    Scene scene = parseScene(text, "the world");
    scene.rules.maxParticles = std::min(scene.rules.maxParticles, kMaxPageParticles);
    return scene;
}

/// The running world, in the worker. Scenes come to it as the text of a scene file.
class Engine {
public:
    Outcome start(const std::string& text) {
        return attempt([&] {
            scene_ = runnableScene(text);
            live_.apply(Restart{originOf(scene_), scene_.rules});
            pacer_ = {};
            keepPace();
            resume();
        });
    }

    Outcome change(const std::string& text) {
        return attempt([&] {
            scene_ = runnableScene(text);
            live_.apply(SceneDraft{scene_}.edit());
            keepPace();
        });
    }

    /// Replaces the particles.
    Outcome place(const Js& columns) {
        return attempt([&] {
            State state = live_.capture();
            readParticles(columns, state.world);
            for (const ParticleId id : state.world.particles.id) {
                state.world.nextId = std::max(state.world.nextId, id + 1);
            }
            live_.apply(Replace{std::make_shared<const State>(std::move(state))});
        });
    }

    Outcome step() {
        return attempt([&] {
            live_.step();
            pacer_.noteStep(Clock::now());
        });
    }

    /// The time since the last step was a pause, and is not to be made up for.
    void resume() { pacer_.restart(Clock::now()); }
    double secondsToNextStep() const { return secondsBetween(Clock::now(), pacer_.due()); }
    double measuredPace() const { return pacer_.measuredPace(); }
    double steps() const { return static_cast<double>(live_.outline().step); }

    Moment moment() { return momentOf(live_.world(), live_.provenance()); }

    void stir(const Disc& disc) { live_.apply(SetCurrent{disc, Current::Stir, currentSpeedFor(disc, scene_)}); }

    void release() { live_.apply(Release{}); }

    Js particles() { return toJs(live_.world()); }

    /// Fills `result` with the arrays x and y.
    Outcome forces(Js result) {
        return attempt([&] {
            const Forces found = live_.stepper().forces();
            result.set("x", toJsArray(found.x));
            result.set("y", toJsArray(found.y));
        });
    }

private:
    void keepPace() { pacer_.setPace(scene_.view.stepsPerSecond, Clock::now()); }

    Scene scene_; ///< As it was last sent.
    LiveWorld live_{State{}, 1};
    Pacer pacer_;
};

} // namespace

EMSCRIPTEN_BINDINGS(engine) {
    emscripten::value_object<Moment>("Moment")
        .field(
            "step", +[](const Moment& moment) { return static_cast<double>(moment.step); }, +[](Moment&, double) {})
        .field("caveat", &Moment::caveat);
    emscripten::class_<Engine>("Engine")
        .constructor()
        .function("start", &Engine::start)
        .function("change", &Engine::change)
        .function("place", &Engine::place)
        .function("step", &Engine::step)
        .function("resume", &Engine::resume)
        .function("secondsToNextStep", &Engine::secondsToNextStep)
        .function("measuredPace", &Engine::measuredPace)
        .function("steps", &Engine::steps)
        .function("moment", &Engine::moment)
        .function("stir", &Engine::stir)
        .function("release", &Engine::release)
        .function("particles", &Engine::particles)
        .function("forces", &Engine::forces);
}

} // namespace corpuscle
