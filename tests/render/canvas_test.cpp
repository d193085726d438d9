#include "gpu/glfw_context.hpp"
#include "media/painter.hpp"
#include "render/canvas.hpp"
#include "step/stepper.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/states.hpp"
#include "support/webs.hpp"
#include "support/worlds.hpp"
#include "view/look.hpp"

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
struct Photographer : Canvas {
    using Canvas::Canvas;

    Image photograph(const Shot& shot, glm::ivec2 size) {
        draw(shot, film, size);
        return imageOf(film.viewport());
    }

    Target film{Target::Depth::Byte};
};

World redDotAt(float x, float y) {
    World world = worldWithParticleAt(x, y);
    world.rules.types[0].color = {255, 40, 40};
    world.rules.density = 1 / (16 * std::numbers::pi);
    return world;
}

Shot closeShot(const World& world) {
    return {.world = std::make_shared<const World>(world), .camera = {.span = 100}};
}

/// At a point of the world.
Color colorAt(const Image& image, int x, int y) {
    const std::size_t first = std::size_t{3} * ((100 - 2 * y) * image.width + 100 + 2 * x);
    return {image.rgb[first], image.rgb[first + 1], image.rgb[first + 2]};
}

} // namespace

namespace {

/// The mean difference of two pictures' bytes.
double distanceBetween(const Image& a, const Image& b) {
    REQUIRE(a.rgb.size() == b.rgb.size());
    double sum = 0;
    for (std::size_t i = 0; i < a.rgb.size(); ++i) {
        sum += std::abs(a.rgb[i] - b.rgb[i]);
    }
    return sum / static_cast<double>(a.rgb.size());
}

/// Shows two seconds of a world on the canvas, frame by frame as the window does, and returns the last shot.
Shot watch(Photographer& canvas, const View& view, glm::ivec2 size) {
    Simulation simulation(stateOf("life", 500).world, 1);
    Shot shot = shotOf(simulation.world(), view, {size.x, size.y});
    for (int frame = 0; frame < 60; ++frame) {
        simulation.step();
        shot.world = std::make_shared<const World>(simulation.world());
        shot.past.record(shot.world, view);
        canvas.photograph(shot, size);
    }
    return shot;
}

} // namespace

TEST_CASE_METHOD(Context, "the processor paints what the window shows") {
    View view{.stepsPerSecond = 30};
    view.trails = GENERATE(0.0, 0.4);
    const int look = GENERATE(0, 1, 2);
    view.background = std::array{view.background, colorFromHex(0x240b2e), kPaperColor}[look];
    view.coloring = look == 1 ? Coloring::Speed : Coloring::Type;
    view.glow = look == 1 ? 2.5 : 1;
    CAPTURE(view.trails, look);
    Photographer canvas;
    const Shot shot = watch(canvas, view, {300, 200});
    const Image shown = canvas.photograph(shot, {300, 200});
    const double distance = distanceBetween(paint(shot), shown);
    CHECK(distance < 1);

    Shot plain = shot; // The comparison would notice a missing part of the look.
    (view.trails > 0 ? plain.view.trails : plain.view.glow) = 0;
    CHECK(distanceBetween(paint(plain), shown) > 2 * distance);
}

TEST_CASE_METHOD(Context, "the processor paints the skins that the window shows") {
    const World world = grownWeb(200);
    Shot shot = shotOf(world, {.background = GENERATE(View{}.background, kPaperColor)}, {480, 320});
    const Image shown = Photographer().photograph(shot, {480, 320});
    const double distance = distanceBetween(paint(shot), shown);
    CHECK(distance < 1);
    shot.view.skin = false;
    CHECK(distanceBetween(paint(shot), shown) > 3 * distance);
}

TEST_CASE_METHOD(Context, "the processor paints the balls and the box that the window shows") {
    Rules rules = emptySpace(3);
    rules.boundary = Boundary::Bounce;
    rules.depth = 150;
    const World world = scatteredWorld(rules, 300, 1);
    Shot shot = shotOf(world, {.dotSize = 12, .background = GENERATE(View{}.background, kPaperColor)}, {480, 320});
    const Image shown = Photographer().photograph(shot, {480, 320});
    const double distance = distanceBetween(paint(shot), shown);
    CHECK(distance < 1);
    shot.view.cut = 0.5;
    CHECK(distanceBetween(paint(shot), shown) > 3 * distance);
}

TEST_CASE_METHOD(Context, "a paused world keeps its trails when its picture is resized") {
    Photographer canvas;
    Shot shot = watch(canvas, {.stepsPerSecond = 30, .trails = 0.4}, {300, 200}).resizedTo({420, 260});
    const Image resized = canvas.photograph(shot, {420, 260});
    const double distance = distanceBetween(paint(shot), resized);
    shot.past = {};
    CHECK(distance < 0.25 * distanceBetween(paint(shot), resized));
}

TEST_CASE_METHOD(Context, "a particle is a disc of its colour at its place, on a ground that is dark or is paper") {
    Shot shot = closeShot(redDotAt(20, 10));
    shot.effects = GENERATE(Effects::Fine, Effects::Fast);
    shot.view.background = GENERATE(View{}.background, kPaperColor);
    CAPTURE(shot.effects, isPaper(shot.view));
    const Image image = Photographer().photograph(shot, kSize);
    const Color dot = colorAt(image, 20, 10);
    CHECK(dot.red > 150);
    CHECK(dot.green < 110);
    for (const Color ground : {colorAt(image, 20, -10), colorAt(image, -20, 10)}) {
        CHECK((isPaper(shot.view) ? ground.green > 220 : ground.red < 40));
    }
}

TEST_CASE_METHOD(Context, "glow lights what is near a particle") {
    Shot shot = closeShot(redDotAt(0, 0));
    const int glowing = colorAt(Photographer().photograph(shot, kSize), 6, 0).red;
    shot.view.glow = 0;
    CHECK(glowing > colorAt(Photographer().photograph(shot, kSize), 6, 0).red + 8);
}

TEST_CASE_METHOD(Context, "a trail stays where a particle was, and fades with the world's time") {
    Photographer canvas;
    const auto redBehindAt = [&](std::uint64_t step, float x) {
        World world = redDotAt(x, 0);
        world.rules.law = Law::None;
        world.step = step;
        Shot shot = closeShot(world);
        shot.view = {.stepsPerSecond = 10, .trails = 1};
        return colorAt(canvas.photograph(shot, kSize), -30, 0).red;
    };
    redBehindAt(0, -30);
    CHECK(redBehindAt(1, 30) > 60);
    CHECK(redBehindAt(200, 30) < 30);
}

TEST_CASE_METHOD(Context, "a particle that is erased while time stands still leaves no ghost") {
    Photographer canvas;
    Shot shot = closeShot(redDotAt(0, 0));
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
    Shot shot = closeShot(world);
    shot.effects = GENERATE(Effects::Fast, Effects::Fine);
    CAPTURE(shot.effects);
    const Image image = Photographer().photograph(shot, kSize);
    CHECK(colorAt(image, 20, 0).red > 200);
    CHECK(colorAt(image, 20, 8).red > 20);
    CHECK(colorAt(image, -39, 0).red > 150);
}

TEST_CASE_METHOD(Context, "the dots that a card makes are those that the processor does") {
    const auto [recipe, coloring, zoom] =
        GENERATE(table<std::string, Coloring, double>({{"ecosystem", Coloring::Type, 0.6},
                                                       {"ecosystem", Coloring::Family, 6},
                                                       {"ecosystem", Coloring::Speed, 2},
                                                       {"colony", Coloring::Creature, 3},
                                                       {"galaxy", Coloring::Type, 1}}));
    CAPTURE(recipe, coloring);
    World start = stateOf(recipe, 2500).world;
    start.rules.lifeCycle.gatherSteps = 150;
    const World world = stepped(start, recipe == "galaxy" ? 1 : 200);
    Shot shot =
        shotOf(world, {.trails = 0.5, .coloring = coloring, .markerSize = recipe == "galaxy" ? 0.01 : 0.0}, {320, 200});
    shot.camera.span /= zoom;
    shot.camera.centre.x += zoom > 1 ? 600 : 0; // On the seam.
    shot.isOnScreen = true;
    shot.highlight = zoom == 2 ? std::optional<TypeIndex>(1) : std::nullopt;
    Photographer card(true);
    Photographer processor(false);
    for (const double lag : {1.0, 0.0}) {
        shot.lag = lag;
        const Image expected = processor.photograph(shot, {320, 200});
        Shot dark = shot;
        dark.world = std::make_shared<const World>(World{.rules = world.rules});
        CHECK(distanceBetween(card.photograph(shot, {320, 200}), expected) <
              0.03 * distanceBetween(Photographer().photograph(dark, {320, 200}), expected));
    }
}

TEST_CASE_METHOD(Context, "no straight trail is made up across a leap in time") {
    const std::uint64_t gap = GENERATE(5, 50);
    Photographer canvas;
    Shot shot;
    shot.camera.span = 100;
    shot.view = {.stepsPerSecond = 100, .glow = 0, .trails = 2};
    Image shown;
    for (const std::uint64_t step : {std::uint64_t{0}, gap}) {
        World world = redDotAt(step == 0 ? -20 : 20, 0);
        world.step = step;
        world.particles.vx[0] = static_cast<float>(40 / (static_cast<double>(gap) * world.rules.dt));
        shot.world = std::make_shared<const World>(world);
        shot.past.record(shot.world, shot.view);
        shown = canvas.photograph(shot, kSize);
    }
    shot.camera.pixels = {kSize.x, kSize.y};
    CHECK((colorAt(shown, 0, 0).red > 60) == (gap == 5));
    CHECK((colorAt(paint(shot), 0, 0).red > 60) == (gap == 5));
}

TEST_CASE_METHOD(Context, "zooming in does not spread a marker's trail over the sky") {
    World world = redDotAt(0, 0);
    world.rules.density *= 1e12;
    Shot shot = closeShot(world);
    shot.view = {.glow = 0, .trails = 2, .markerSize = 0.02};
    Photographer canvas;
    for (int frame = 0; frame < 30; ++frame) {
        shot.camera.span /= 1.15;
        canvas.photograph(shot, kSize);
    }
    CHECK(colorAt(canvas.photograph(shot, kSize), 10, 0).red < 30);
}

TEST_CASE_METHOD(Context, "the processor paints the land that the window shows") {
    World world = grownWeb(40);
    world.rules.boundary = GENERATE(Boundary::Wrap, Boundary::Bounce);
    const View view{.span = 900, .background = GENERATE(View{}.background, kPaperColor)};
    const Image bare = paint(shotOf(world, view, {300, 200}));
    world.rules.land = Land({{.points = {{-100, -400}, {100, 100}}, .radius = 50},
                             {.kind = Terrain::Current, .points = {{-400, 0}, {400, 0}}, .radius = 90, .speed = 5},
                             {.kind = Terrain::Spring, .points = {{200, 200}}, .radius = 150, .share = 1}});
    const Shot shot = shotOf(world, view, {300, 200});
    const Image shown = Photographer().photograph(shot, {300, 200});
    CHECK(distanceBetween(paint(shot), shown) < 1);
    CHECK(distanceBetween(bare, shown) > 3 * distanceBetween(paint(shot), shown));
}

TEST_CASE_METHOD(Context, "the window draws from the card's buffers, which later steps leave alone") {
    Stepper stepper(stateOf("life", 2500).world, 1);
    stepper.useDevice(openGpu(std::make_unique<GlfwContext>(glfwGetCurrentContext()), Driver::Any));
    const World start = stepper.world();
    for (int step = 0; step < 10; ++step) {
        stepper.step();
    }
    Shot shared = shotOf(start, {}, {kSize.x, kSize.y});
    shared.isOnScreen = true;
    Shot fetched = shared;
    const Image stale = Photographer(true).photograph(shared, kSize);
    shared.buffers = stepper.buffers();
    fetched.world = std::make_shared<const World>(stepper.world());
    for (int step = 0; step < 5; ++step) {
        stepper.step();
    }
    REQUIRE(stepper.usesDevice());
    const Image expected = Photographer(true).photograph(fetched, kSize);
    CHECK(distanceBetween(Photographer(true).photograph(shared, kSize), expected) < 0.01);
    CHECK(distanceBetween(stale, expected) > 1);
}

} // namespace corpuscle::test
