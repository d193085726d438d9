#include "model/particle_columns.hpp"
#include "scenes/scene_text.hpp"
#include "web/js_values.hpp"

#include <corpuscle/simulation.hpp>

#include <emscripten/bind.h>

namespace corpuscle {
namespace {

/// A bare simulation, by which the module's arithmetic is tested and timed. The page has no use for it.
class Probe {
public:
    /// From the text of a scene file.
    Outcome start(const std::string& text) {
        return attempt([&] {
            const Scene scene = parseScene(text, "the world");
            simulation_.world() = spawnWorld(scene.rules, scene.seed);
        });
    }

    /// Replaces the particles by an object of typed arrays, named as the columns are.
    void place(const Js& columns) {
        World& world = simulation_.world();
        forEachColumn([&]<class Value>(ParticleColumn<Value> column) {
            if constexpr (std::is_arithmetic_v<Value>) {
                const Js array = columns[std::string(column.name)];
                column.of(world.particles) =
                    array.isUndefined() ? std::vector<Value>() : emscripten::convertJSArrayToNumberVector<Value>(array);
            }
        });
        world.nextId = world.particles.size();
    }

    Js particles() const {
        Js columns = Js::object();
        forEachColumn([&]<class Value>(ParticleColumn<Value> column) {
            if constexpr (std::is_arithmetic_v<Value>) {
                columns.set(std::string(column.name), toJsArray(column.of(simulation_.world().particles)));
            }
        });
        return columns;
    }

    Outcome step() {
        return attempt([&] { simulation_.step(); });
    }
    double steps() const { return static_cast<double>(simulation_.world().step); }

    /// Fills `result` with the arrays x and y.
    Outcome forces(Js result) {
        return attempt([&] {
            const Forces found = simulation_.forces();
            result.set("x", toJsArray(found.x));
            result.set("y", toJsArray(found.y));
        });
    }

private:
    Simulation simulation_{{}, 1};
};

} // namespace

EMSCRIPTEN_BINDINGS(probe) {
    emscripten::class_<Probe>("Probe")
        .constructor()
        .function("start", &Probe::start)
        .function("place", &Probe::place)
        .function("step", &Probe::step)
        .function("steps", &Probe::steps)
        .function("particles", &Probe::particles)
        .function("forces", &Probe::forces);
}

} // namespace corpuscle
