#include "view/shot.hpp"

#include "view/look.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace corpuscle {
namespace {

Vec2 pixelsOf(PixelSize size) {
    return {1.0 * size.width, 1.0 * size.height};
}

/// How many moments like this one can be drawn in a bounded time.
std::size_t affordableMoments(const std::vector<Dot>& dots, Vec2 pixels, std::size_t mostDots) {
    const double picture = pixels.x * pixels.y;
    double filled = 1.0;
    for (const Dot& dot : dots) {
        filled += std::min(4.0 * dot.radius * dot.radius, picture);
    }
    const double mostFilled = 16.0 * picture + 25.0 * static_cast<double>(mostDots);
    return std::max<std::size_t>(1,
                                 std::min(mostDots / (dots.size() + 1), static_cast<std::size_t>(mostFilled / filled)));
}

} // namespace

Shot Shot::resizedTo(PixelSize size) const {
    Shot resized = *this;
    resized.camera = Camera{.pixels = pixelsOf(size)}.fittedTo(camera.region());
    resized.highlight.reset();
    resized.sketch.reset();
    resized.effects = Effects::Fine;
    resized.isOnScreen = false;
    return resized;
}

View Shot::look() const {
    const double boldness = inSpace(world->rules) && world->rules.law != Law::None ? 1.8 : 1.0;
    View drawn = view;
    drawn.dotSize *= boldness;
    drawn.glow /= boldness * boldness;
    return drawn;
}

DotStyle Shot::dotStyle() const {
    DotStyle style{.size = look().dotSize,
                   .highlight = highlight,
                   .lag = lag * world->rules.dt,
                   .isPaper = isPaper(view),
                   .markerSize = view.markerSize,
                   .cut = view.cut};
    if (census || view.coloring != Coloring::Creature || !world->ecosystem.living.empty()) {
        style.coloring = view.coloring;
    }
    if (census) {
        style.clumpOf = [this](ParticleId id) { return census->clumpOf(id); };
    }
    return style;
}

Shot shotOf(const World& world, const View& view, PixelSize size) {
    return {.world = {std::shared_ptr<const World>(), &world},
            .census = view.coloring == Coloring::Creature ? std::make_shared<const Census>(world, Census()) : nullptr,
            .view = view,
            .camera = Camera{.pixels = pixelsOf(size)}.fittedTo(regionOf(view, world))};
}

std::vector<Vec3> waysBack(const World& world, const World& earlier, double lag, double earlierLag) {
    const Particles& now = world.particles;
    const Particles& then = earlier.particles;
    std::vector<std::uint32_t> indexOfSlot(std::bit_ceil(4 * then.size())); // By the low bits of the id.
    const auto slotOf = [&](ParticleId id) { return static_cast<std::size_t>(id & (indexOfSlot.size() - 1)); };
    for (std::uint32_t index = 0; index < then.size(); ++index) {
        indexOfSlot[slotOf(then.id[index])] = index;
    }
    const double time = (static_cast<double>(world.step - earlier.step) + earlierLag) * world.rules.dt;
    std::vector<Vec3> ways(now.size());
    for (std::size_t i = 0; i < now.size() && !then.empty(); ++i) {
        const std::size_t old = indexOfSlot[slotOf(now.id[i])];
        const Vec3 way =
            separationInSpace(world.rules, placeInSpace(now, i) - velocityInSpace(now, i) * (lag * world.rules.dt),
                              placeInSpace(then, old) - velocityInSpace(then, old) * (earlierLag * world.rules.dt));
        const double farthest = 2.0 * time * (velocityInSpace(now, i).length() + velocityInSpace(then, old).length());
        ways[i] = then.id[old] == now.id[i] && way.length() <= farthest ? way : Vec3{};
    }
    return ways;
}

std::vector<Dot> collectTrails(const Shot& shot, std::size_t mostDots) {
    if (shot.view.trails == 0.0) {
        return {};
    }
    DotStyle style = shot.dotStyle();
    std::vector<Dot> dots;
    collectDots(*shot.world, shot.camera, style, dots);
    const auto& moments = shot.past.moments();
    const auto stride =
        static_cast<std::ptrdiff_t>(moments.size() / affordableMoments(dots, shot.camera.pixels, mostDots) + 1);

    std::vector<Dot> trails;
    const World* later = shot.world.get();
    const auto stepOf = [](const auto& moment) { return moment->step; };
    for (std::ptrdiff_t place = std::ranges::lower_bound(moments, later->step, {}, stepOf) - moments.begin();
         place > 0;) {
        place = std::max<std::ptrdiff_t>(0, place - stride);
        const auto gap = static_cast<double>(later->step - moments[place]->step);
        if (gap <= static_cast<double>(stride) * TrailLog::widestGap(*later, shot.view)) {
            const std::vector<Vec3> ways = waysBack(*later, *moments[place]);
            style.waysBack = ways;
            style.shine = trailFade(shot.view, static_cast<double>(shot.world->step - later->step));
            collectDots(*later, shot.camera, style, dots);
            trails.insert(trails.end(), dots.begin(), dots.end());
        }
        later = moments[place].get();
    }
    return trails;
}

} // namespace corpuscle
