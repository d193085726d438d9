#include "model/portable_math.hpp"
#include "model/type_table.hpp"
#include "scenes/scene_text.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"

#include <bit>
#include <fstream>
#include <sstream>

namespace corpuscle::test {
namespace {

/// The sum of each particle's FNV-1a hash, taken a word at a time. web/tests/portable.test.ts has the same.
std::uint32_t hashOf(const Particles& particles) {
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        std::uint32_t hash = (2166136261U ^ static_cast<std::uint32_t>(particles.id[i])) * 16777619U;
        for (const float value :
             {particles.x[i], particles.y[i], particles.vx[i], particles.vy[i], particles.mass[i]}) {
            hash = (hash ^ std::bit_cast<std::uint32_t>(value)) * 16777619U;
        }
        sum += hash;
    }
    return sum;
}

} // namespace

// A line has the hash, the steps, and a recipe with its settings, for seed 3. Shared links rest on these bits.
TEST_CASE("portable worlds have their stored hashes") {
    std::ifstream file(CORPUSCLE_SOURCE_DIR "/tests/fixtures/portable-hashes.txt");
    int worlds = 0;
    for (std::string line; std::getline(file, line); ++worlds) {
        CAPTURE(line);
        std::istringstream words(line);
        std::uint32_t hash = 0;
        int steps = 0;
        std::string recipe;
        words >> std::hex >> hash >> std::dec >> steps >> recipe;
        std::vector<std::string> settings{"solver.portable=true"};
        for (std::string setting; words >> setting;) {
            settings.push_back(setting);
        }
        const Scene scene = sceneOfRecipe(recipe, 3, settings);
        onEachSimdTarget([&] { CHECK(hashOf(stepped(spawnWorld(scene.rules, scene.seed), steps).particles) == hash); });
    }
    CHECK(worlds == 26);
}

TEST_CASE("the portable functions agree with the system's") {
    Random random = randomFrom(1);
    const auto isNear = [](double value, double expected, double scale) {
        return std::abs(value - expected) <= 2e-15 * std::abs(scale);
    };
    for (int sample = 0; sample < 5000; ++sample) {
        const double size = std::pow(10.0, random.uniform(-12.0, 2.8));
        const double x = random.below(2) == 0 ? size : -size;
        const double y = random.uniform(-3.0, 3.0);
        CAPTURE(x, y);
        REQUIRE(isNear(portable::exp(x), std::exp(x), std::exp(x)));
        REQUIRE(isNear(portable::expm1(x), std::expm1(x), std::expm1(x)));
        REQUIRE(isNear(portable::log(size), std::log(size), std::log(size)));
        REQUIRE(isNear(portable::pow(size, y), std::pow(size, y), 20 * std::pow(size, y)));
        REQUIRE(isNear(portable::sin(x), std::sin(x), std::min(size, 1.0)));
        REQUIRE(isNear(portable::cos(x), std::cos(x), 1.0));
        REQUIRE(isNear(portable::atan2(y, x), std::atan2(y, x), std::atan2(y, x)));
    }
    CHECK(portable::exp(-1e300) == 0.0);
    CHECK(portable::expm1(-HUGE_VAL) == -1.0);
    CHECK(portable::exp(1e300) == HUGE_VAL);
    CHECK(portable::pow(0.0, 0.5) == 0.0);
    CHECK(portable::log(1.0) == 0.0);
    CHECK(std::isnan(portable::log(-1.0)));
    CHECK(portable::atan2(0.0, 0.0) == 0.0);
}

TEST_CASE("random portable worlds have the same bits on each SIMD target") {
    for (std::uint64_t seed = 0; seed < 72; ++seed) {
        CAPTURE(seed);
        Random random = randomFrom(seed);
        Rules rules = randomRules(static_cast<Law>(seed % 3), 1 + random.below(20), seed);
        rules.portable = true;
        rules.boundary = static_cast<Boundary>(random.below(4));
        rules.reach = rules.boundary == Boundary::Wrap || random.below(2) == 0 ? 3.0 : 0.0;
        rules.g = rules.boundary == Boundary::Wrap ? 0.0 : static_cast<double>(random.below(2));
        const Method exact = random.below(4) == 0 ? Method::Direct : Method::Auto;
        rules.method = hasUnlimitedRange(rules) && seed % 2 == 0 ? Method::Tree : exact;
        rules.asymmetry = static_cast<double>(random.below(2));
        rules.width = random.uniform(75.0, 400.0);
        rules.height = random.uniform(75.0, 400.0);
        rules.drag = random.uniform();
        rules.temperature = static_cast<double>(random.below(2));
        rules.depth = seed < 48 || rules.law == Law::Flat ? 0.0 : random.uniform(75.0, 400.0);
        const World start = scatteredWorld(rules, 1 + random.below(1500), seed, 1.0);
        const World expected = stepped(start, 3);
        onEachSimdTarget([&] { CHECK((stepped(start, 3) == expected)); });
    }
}

TEST_CASE("every recipe is portable up to 20,000 particles") {
    for (const std::string_view name : parameterOf<&Recipe::kind>().choices) {
        CAPTURE(name);
        CHECK(sceneOfRecipe(name, 1, {}, 20'000).rules.portable);
        CHECK_FALSE(sceneOfRecipe(name, 1, {}, 20'001).rules.portable);
    }
}

} // namespace corpuscle::test
