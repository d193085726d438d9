#include "render/canvas.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

#include <GLFW/glfw3.h>

namespace corpuscle::test {
namespace {

constexpr glm::ivec2 kSize{200, 200};

/// A hidden window, for its OpenGL context.
struct Context {
    Context() {
        REQUIRE(glfwInit() == GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwMakeContextCurrent(glfwCreateWindow(16, 16, "", nullptr, nullptr));
        loadGl(glfwGetProcAddress);
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { glfwTerminate(); }
};

/// Its radius is 4.
World redDotAt(float x, float y) {
    World world = worldWithParticleAt(x, y);
    world.rules.types[0].color = {255, 40, 40};
    world.rules.density = 1 / (16 * std::numbers::pi);
    return world;
}

Shot shotOf(const World& world) {
    return {.world = std::make_shared<const World>(world), .camera = {.span = 100}};
}

/// At a point of the world.
Color colorAt(const Image& image, int x, int y) {
    const std::size_t first = std::size_t{3} * ((100 - 2 * y) * image.width + 100 + 2 * x);
    return {image.rgb[first], image.rgb[first + 1], image.rgb[first + 2]};
}

} // namespace

TEST_CASE_METHOD(Context, "a particle is a disc of its colour at its place, on a ground that is dark or is paper") {
    Shot shot = shotOf(redDotAt(20, 10));
    shot.effects = GENERATE(Effects::Fine, Effects::Fast);
    shot.isPaper = GENERATE(false, true);
    CAPTURE(shot.effects, shot.isPaper);
    const Image image = Canvas().photograph(shot, kSize);
    const Color dot = colorAt(image, 20, 10);
    CHECK(dot.red > 150);
    CHECK(dot.green < 110);
    for (const Color ground : {colorAt(image, 20, -10), colorAt(image, -20, 10)}) {
        CHECK((shot.isPaper ? ground.green > 220 : ground.red < 40));
    }
}

TEST_CASE_METHOD(Context, "glow lights what is near a particle") {
    Shot shot = shotOf(redDotAt(0, 0));
    const int glowing = colorAt(Canvas().photograph(shot, kSize), 6, 0).red;
    shot.view.glow = 0;
    CHECK(glowing > colorAt(Canvas().photograph(shot, kSize), 6, 0).red + 8);
}

TEST_CASE_METHOD(Context, "a trail stays where a particle was, and fades with the world's time") {
    Canvas canvas;
    const auto redBehindAt = [&](std::uint64_t step, float x) {
        World world = redDotAt(x, 0);
        world.step = step;
        Shot shot = shotOf(world);
        shot.view = {.stepsPerSecond = 10, .trails = 1};
        return colorAt(canvas.photograph(shot, kSize), -30, 0).red;
    };
    redBehindAt(0, -30);
    CHECK(redBehindAt(1, 30) > 60);
    CHECK(redBehindAt(200, 30) < 30);
}

TEST_CASE_METHOD(Context, "a particle that is erased while time stands still leaves no ghost") {
    Canvas canvas;
    Shot shot = shotOf(redDotAt(0, 0));
    shot.view.trails = 1;
    canvas.photograph(shot, kSize);
    World emptied = *shot.world;
    emptied.particles = {};
    shot.world = std::make_shared<const World>(emptied);
    CHECK(colorAt(canvas.photograph(shot, kSize), 0, 0).red < 30);
}

TEST_CASE_METHOD(Context, "a pile of 40,000 is bright, and a sun beside it is still a disc") {
    World world = redDotAt(-30, 0);
    world.particles.mass[0] = 9;
    for (ParticleId id = 1; id <= 40'000; ++id) {
        world.particles.add({.id = id, .x = 20.5F, .y = -0.5F, .mass = 0.2F});
    }
    Shot shot = shotOf(world);
    shot.effects = GENERATE(Effects::Fast, Effects::Fine);
    CAPTURE(shot.effects);
    const Image image = Canvas().photograph(shot, kSize);
    CHECK(colorAt(image, 20, 0).red > 200);
    CHECK(colorAt(image, 20, 8).red > 20);
    CHECK(colorAt(image, -39, 0).red > 150);
}

} // namespace corpuscle::test
