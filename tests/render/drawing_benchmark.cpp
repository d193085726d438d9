#include "render/particle_batch.hpp"

#include <corpuscle/scene.hpp>

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <ctime>

// Prints the processor milliseconds that a frame of a million particles costs before the card draws it, for
// scripts/benchmark: making the dots ourselves, a new frame, the driver's copy within that, and a move of the camera.

namespace {

template <class Work>
double leastMilliseconds(Work work) {
    double least = HUGE_VAL;
    for (int round = 0; round < 30; ++round) {
        const std::clock_t start = std::clock();
        work(round);
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

void measure() {
    using namespace corpuscle;
    loadGl(glfwGetProcAddress);
    Recipe recipe = usualRecipe(RecipeKind::Life);
    recipe.particles = 1'000'000;
    const Scene scene = makeScene(recipe, 1);
    const std::array worlds{spawnWorld(scene.rules, 1), spawnWorld(scene.rules, 2)};
    const std::array shots{shotOf(worlds[0], scene.view, {1920, 1080}), shotOf(worlds[1], scene.view, {1920, 1080})};
    const DotStyle style = shots[0].dotStyle();

    std::vector<Dot> dots;
    const double onProcessor = leastMilliseconds([&](int) { collectDots(worlds[0], shots[0].camera, style, dots); });
    ParticleBatch batch;
    const double newFrame = leastMilliseconds([&](int round) { batch.show(shots.at(round % 2), style); });
    const double cameraMove = leastMilliseconds([&](int round) {
        Shot moved = shots[1];
        moved.camera.centre.x = round;
        batch.show(moved, style);
    });
    std::array<GLuint, 4> buffers{};
    glGenBuffers(buffers.size(), buffers.data());
    const double copy = leastMilliseconds([&](int round) {
        const Particles& all = worlds.at(round % 2).particles;
        const std::array columns{std::as_bytes(std::span(all.x)), std::as_bytes(std::span(all.y)),
                                 std::as_bytes(std::span(all.mass)), std::as_bytes(std::span(all.type))};
        for (std::size_t i = 0; i < buffers.size(); ++i) {
            glBindBuffer(GL_ARRAY_BUFFER, buffers[i]);
            glBufferData(GL_ARRAY_BUFFER, std::ssize(columns[i]), columns[i].data(), GL_STREAM_DRAW);
        }
    });
    fmt::print("{} {} {} {}\n", onProcessor, newFrame, copy, cameraMove);
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a failure may end it.
    glfwInit();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwMakeContextCurrent(glfwCreateWindow(16, 16, "", nullptr, nullptr));
    measure();
    glfwTerminate();
}
