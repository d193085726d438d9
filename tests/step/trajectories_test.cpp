#include "model/geometry.hpp"
#include "model/particle_columns.hpp"
#include "scenes/scene_text.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"

#include <fstream>
#include <iterator>
#include <sstream>

namespace corpuscle::test {

// The fixture has two lines for each world: a recipe and its settings, and then the id, x and y of ten particles.
// `corpuscle-cli run --particles 600 --seed 3 --steps 20` gave them. SIMD targets round differently, hence the margin.
TEST_CASE("each law and solver follows its stored trajectory") {
    std::ifstream file(CORPUSCLE_SOURCE_DIR "/tests/fixtures/trajectories.txt");
    int worlds = 0;
    for (std::string title, places; std::getline(file, title) && std::getline(file, places); ++worlds) {
        CAPTURE(title);
        std::istringstream words(title);
        const std::vector<std::string> parts{std::istream_iterator<std::string>(words), {}};
        Recipe recipe = usualRecipe(parts.front());
        recipe.particles = 600;
        const Scene scene = withSettings(makeScene(recipe, 3), std::span(parts).subspan(1));
        const World start = spawnWorld(scene.rules, scene.seed);
        onEachSimdTarget([&] {
            const Particles end = stepped(start, 20).particles;
            std::istringstream numbers(places);
            double way = 0;
            double error = 0;
            ParticleId id = 0;
            for (Vec2 stored; numbers >> id >> stored.x >> stored.y;) {
                error += separation(scene.rules, stored, positionOf(end, indexOf(end, id).value_or(0))).length();
                way += id < 600 ? separation(scene.rules, stored, positionOf(start.particles, id)).length() : 0;
            }
            CHECK(error < 1e-3 * way);
        });
    }
    CHECK(worlds == 12);
}

} // namespace corpuscle::test
