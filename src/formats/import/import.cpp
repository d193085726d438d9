#include "formats/import/import.hpp"

#include "model/palette.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"

#include <algorithm>
#include <cmath>

namespace corpuscle {

Scene plainScene(std::string name, Law law, std::size_t types) {
    Scene scene{.name = std::move(name), .seed = kImportSeed, .view = {.stepsPerSecond = 60.0}};
    scene.rules.law = law;
    scene.rules.density = 0.1;
    while (scene.rules.types.size() < types) {
        addType(scene.rules, nextDefaultType(scene.rules));
    }
    return scene;
}

void setKeptVelocity(Rules& rules, double kept) {
    constexpr double kLeastKept = 1e-12; // No finite drag leaves nothing.
    rules.drag = 1.0;
    rules.drag = portable::log(1.0 / std::max(kept, kLeastKept)) / (dragRate(rules, ParticleType{}, 1.0) * rules.dt);
}

void matchVelocityRule(Rules& rules, double kept, double kick) {
    setKeptVelocity(rules, kept);
    const double rate = dragRate(rules, ParticleType{}, 1.0);
    rules.gain = kick / (rate > 0.0 ? -portable::expm1(-rate * rules.dt) / rate : rules.dt);
}

void drawMatrix(Matrix& matrix, double least, double most, std::uint64_t draw) {
    Random random(kImportSeed, 0, draw, Purpose::User);
    for (double& entry : matrix) {
        entry = std::round(100.0 * random.uniform(least, most)) / 100.0;
    }
}

} // namespace corpuscle
