#include "render/canvas.hpp"

#include "model/bodies.hpp"
#include "view/look.hpp"
#include "view/trail_dots.hpp"

#include <bit>
#include <tuple>

namespace corpuscle {

namespace {

/// Trails are a picture, which zooming in enlarges, while markers and specks keep their size. So they are drawn anew.
/// With no past to draw them from, that is worth it only for markers.
bool wouldBlotTrails(const Shot& shot, double drawnAtSpan) {
    constexpr double kMostEnlargement = 1.25;
    return drawnAtSpan > kMostEnlargement * shot.camera.span &&
           (!shot.past.moments().empty() || shot.view.markerSize > 0.0);
}

/// Whether the trails that were drawn for one shot suit the next, `steps` later.
bool keepsTrails(const Shot& last, const Shot& shot, double steps) {
    const auto lookOf = [](const View& view) {
        return std::tie(view.trails, view.trailWidth, view.dotSize, view.coloring);
    };
    return steps <= longestStreak(shot.view) && last.view.trails > 0.0 && last.camera.pixels == shot.camera.pixels &&
           last.camera.attitude == shot.camera.attitude && (steps > 0.0 || lookOf(last.view) == lookOf(shot.view));
}

} // namespace

void Canvas::draw(const Shot& shot, const Viewport& viewport) {
    if (shot != last_) {
        if (last_.buffers) { // They are about to be let go, and to be written over in another context.
            glFinish();
        }
        prepare(shot);
        last_ = shot;
    }
    renderer_.present(viewport);
}

void Canvas::prepare(const Shot& shot) {
    const World& world = *shot.world;
    const auto momentOf = [](const Shot& of) {
        return static_cast<double>(of.buffers ? of.buffers->step : of.world->step) - of.lag;
    };
    const bool goesOn = last_.world && goesOnFrom(*last_.world, world);
    const double steps = goesOn ? std::max(0.0, momentOf(shot) - momentOf(last_)) : 0.0;

    DotStyle style = shot.dotStyle();
    std::optional<float> fade;
    std::vector<Vec3> ways;
    if (shot.view.trails > 0.0) {
        const bool canExtend = goesOn && keepsTrails(last_, shot, steps) && !wouldBlotTrails(shot, trailSpan_);
        if (canExtend) {
            trailSpan_ = std::max(trailSpan_, shot.camera.span);
            fade = static_cast<float>(trailFade(shot.view, steps));
            style.streakTime = steps * world.rules.dt;
        } else {
            trailSpan_ = shot.camera.span;
            fade = 1.0F;
            renderer_.regrowTrails(collectTrails(shot, shot.effects == Effects::Fast ? 100'000 : 1'000'000), shot);
        }
        // A tight orbit turns far between two pictures, and streaks along its velocity would stick out of it.
        if (style.streakTime > 0.0 && keepsAllDigits(world.rules)) {
            style.waysBack = ways = waysBack(world, *last_.world, shot.lag, last_.lag);
        }
    }

    // A few dots cost nothing, and the processor places them in double precision.
    constexpr std::size_t kLeastForGpu = 2000;
    const bool pays = shot.buffers || (hasGpu_ && world.particles.size() >= kLeastForGpu);
    if (pays && shot.isOnScreen && shot.effects == Effects::Fine && ways.empty() && !inSpace(world.rules)) {
        ParticleBatch& particles = particles_ ? *particles_ : particles_.emplace();
        particles.show(shot, style);
        renderer_.prepare(particles, shot, fade);
        return;
    }
    if (shot.effects == Effects::Fast || shot.isOnScreen) {
        collectSample(shot, style);
    } else {
        collectDots(world, shot.camera, style, dots_);
    }
    renderer_.prepare(dots_, shot, fade);
}

/// Past about a dot for each pixel of the light, more add little but time, so a sample stands for them.
void Canvas::collectSample(const Shot& shot, DotStyle style) {
    const std::size_t mostDots = shot.effects == Effects::Fast ? 350'000 : 700'000;
    const auto collect = [&](std::uint32_t thinning) {
        style.thinning = thinning_ = thinning;
        collectDots(*shot.world, shot.camera, style, dots_);
    };
    collect(thinning_);
    if (thinning_ > 1 && dots_.size() < mostDots / 3) {
        collect(1);
    }
    if (dots_.size() > mostDots) {
        collect(thinning_ * static_cast<std::uint32_t>(std::bit_ceil(dots_.size() / mostDots + 1)));
    }
}

void Canvas::draw(Shot shot, Target& target, glm::ivec2 size) {
    target.resize(size);
    shot.camera.pixels = {static_cast<double>(size.x), static_cast<double>(size.y)};
    draw(shot, target.viewport());
}

Image imageOf(const Viewport& viewport) {
    return {viewport.size.x, viewport.size.y, viewport.readRgb()};
}

} // namespace corpuscle
