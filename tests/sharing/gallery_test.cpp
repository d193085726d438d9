#include "analysis/creatures.hpp"
#include "media/png.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "sharing/gallery.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

World galleryWorld(std::string_view id) {
    const Scene scene = findGalleryScene(id).value_or(Scene{});
    return spawnWorld(scene.rules, scene.seed);
}

} // namespace

TEST_CASE("every gallery scene is described and pictured and runs") {
    const std::vector<GalleryEntry> entries = galleryScenes();
    CHECK(entries.size() >= 16);
    for (const auto& [id, scene] : entries) {
        CAPTURE(id);
        CHECK_FALSE(scene.name.empty());
        CHECK(scene.description.ends_with('.'));
        CHECK(scene.description.size() <= 100);
        const Image thumbnail = decodePng(galleryThumbnail(id));
        CHECK(std::pair(thumbnail.width, thumbnail.height) == std::pair(256, 160));

        const World start = galleryWorld(id);
        const World world = stepped(start, 20);
        CHECK(world.particles.size() >= start.particles.size() * 9 / 10);
        CHECK(world.particles.x != start.particles.x);
    }
    CHECK(galleryThumbnail("no such scene").empty());
}

TEST_CASE("the first scene has a division within ten seconds") {
    const Scene scene = findGalleryScene(kFirstScene).value_or(Scene{});
    const World world = stepped(galleryWorld(kFirstScene), static_cast<int>(10 * scene.view.stepsPerSecond));
    CHECK(world.ecosystem.living.size() >= 8);
    CHECK(std::ranges::any_of(world.ecosystem.living, [](const Individual& one) { return one.generation > 0; }));
}

TEST_CASE("the first scene shows a whole hunt within fifteen seconds") {
    const Scene scene = findGalleryScene(kFirstScene).value_or(Scene{});
    CHECK(scene.view.span == 0);
    Simulation simulation(galleryWorld(kFirstScene), 1);
    const std::vector<Ending>& ended = simulation.world().ecosystem.ended;
    while (std::ranges::count(ended, Fate::Eaten, &Ending::fate) == 0) {
        REQUIRE(static_cast<double>(simulation.world().step) < 15 * scene.view.stepsPerSecond);
        simulation.step();
    }
}

TEST_CASE("the pond has swimming cells within five seconds") {
    const Scene scene = findGalleryScene("pond").value_or(Scene{});
    const World world = stepped(galleryWorld("pond"), static_cast<int>(5 * scene.view.stepsPerSecond));
    const auto swims = [&](const CreatureBody& creature) {
        return creature.size >= 30 && creature.velocity.length() > scene.rules.maxSpeed / 4;
    };
    CHECK(std::ranges::count_if(findCreatures(world).all, swims) >= 4);
}

TEST_CASE("the figure eight closes after its known period") {
    const World start = galleryWorld("figure-eight");
    constexpr double kPeriod = 6.32591398; // Chenciner and Montgomery's orbit, as Simo computed it.
    const World world = stepped(start, static_cast<int>(std::lround(10 * kPeriod / start.rules.dt)));
    const std::vector<std::uint32_t> order = orderById(world.particles);
    for (std::size_t body = 0; body < 3; ++body) {
        CHECK((positionOf(world.particles, order[body]) - positionOf(start.particles, body)).length() < 1);
    }
}

TEST_CASE("the galaxy's novae come back as young stars in its disc") {
    World start = galleryWorld("galaxy");
    start.rules.halfLifeScale = 0.02;
    const World world = stepped(start, 40);
    const Particles& particles = world.particles;
    int fast = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const bool isYoung = world.rules.types[particles.type[i]].name == "young";
        fast += isYoung && velocityOf(particles, i).length() > 150 ? 1 : 0;
    }
    CHECK(world.nextId > 3 * start.nextId);
    CHECK(particles.size() == start.particles.size());
    CHECK(fast == 0);
}

TEST_CASE("an upright picture shows the whole figure eight") {
    const double span = findGalleryScene("figure-eight").value_or(Scene{}).view.span;
    World world = galleryWorld("figure-eight");
    for (int part = 0; part < 32; ++part) {
        world = stepped(world, 100);
        CHECK(std::ranges::max(world.particles.x) + radiusOf(world.rules, world.particles.mass[0]) < span / 2);
    }
}

} // namespace corpuscle::test
