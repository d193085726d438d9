#include "view/trail_dots.hpp"

#include "model/bodies.hpp"
#include "view/look.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace corpuscle {
namespace {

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

/// The way that a particle has come since an earlier moment. All is 0 if that is not known.
struct Stride {
    Vec3 back;
    Vec3 nowAlong; ///< Its velocity at each end, times the time between them.
    Vec3 thenAlong;

    /// The way to where it was, at this share of the time back, on the cubic that fits both ends.
    Vec3 backAt(double share) const {
        const double longest = 1.2 * back.length(); // A particle that trembles would otherwise draw loops.
        const auto held = [&](Vec3 along) { return along * (longest / std::max({along.length(), longest, 1e-300})); };
        const double rest = 1.0 - share;
        return back * (share * share * (3.0 - 2.0 * share)) - held(nowAlong) * (share * rest * rest) +
               held(thenAlong) * (share * share * rest);
    }
};

std::vector<Stride> stridesSince(const World& world, const World& earlier, double lag, double earlierLag) {
    const Particles& now = world.particles;
    const Particles& then = earlier.particles;
    std::vector<std::uint32_t> indexOfSlot(std::bit_ceil(4 * then.size())); // By the low bits of the id.
    const auto slotOf = [&](ParticleId id) { return static_cast<std::size_t>(id & (indexOfSlot.size() - 1)); };
    for (std::uint32_t index = 0; index < then.size(); ++index) {
        indexOfSlot[slotOf(then.id[index])] = index;
    }
    const double time = (static_cast<double>(world.step - earlier.step) + earlierLag) * world.rules.dt;
    std::vector<Stride> strides(now.size());
    for (std::size_t i = 0; i < now.size() && !then.empty(); ++i) {
        const std::size_t old = indexOfSlot[slotOf(now.id[i])];
        const Vec3 velocity = velocityInSpace(now, i);
        const Vec3 oldVelocity = velocityInSpace(then, old);
        const Vec3 way = separationInSpace(world.rules, placeInSpace(now, i) - velocity * (lag * world.rules.dt),
                                           placeInSpace(then, old) - oldVelocity * (earlierLag * world.rules.dt));
        if (then.id[old] == now.id[i] && way.length() <= 2.0 * time * (velocity.length() + oldVelocity.length())) {
            strides[i] = {way, velocity * time, oldVelocity * time};
        }
    }
    return strides;
}

/// Adds the capsules from one moment back to an earlier one.
void addStretch(const Shot& shot, const World& later, const World& earlier, std::size_t pieces,
                std::vector<Dot>& trails) {
    const std::vector<Stride> strides = stridesSince(later, earlier, 0.0, 0.0);
    std::optional<World> between = pieces > 1 ? std::optional(later) : std::nullopt;
    std::vector<Vec3> ways(strides.size());
    std::vector<Dot> dots;
    DotStyle style = shot.dotStyle();
    style.waysBack = ways;
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        const double from = static_cast<double>(piece) / static_cast<double>(pieces);
        const double to = static_cast<double>(piece + 1) / static_cast<double>(pieces);
        for (std::size_t i = 0; i < strides.size(); ++i) {
            ways[i] = strides[i].back;
            if (between) {
                Body body = bodyAt(later.particles, i);
                body.position = body.position + strides[i].backAt(from);
                setBody(between->particles, i, body);
                ways[i] = strides[i].backAt(to) - strides[i].backAt(from);
            }
        }
        style.shine = trailFade(shot.view, static_cast<double>(shot.world->step - later.step) +
                                               from * static_cast<double>(later.step - earlier.step));
        collectDots(between ? *between : later, shot.camera, style, dots);
        trails.insert(trails.end(), dots.begin(), dots.end());
    }
}

} // namespace

std::vector<Vec3> waysBack(const World& world, const World& earlier, double lag, double earlierLag) {
    std::vector<Vec3> ways(world.particles.size());
    std::ranges::transform(stridesSince(world, earlier, lag, earlierLag), ways.begin(), &Stride::back);
    return ways;
}

std::vector<Dot> collectTrails(const Shot& shot, std::size_t mostDots) {
    constexpr double kPixelsPerPiece = 400.0; // Of the picture's shorter side.
    constexpr std::size_t kFewBodies = 100;
    constexpr std::size_t kPiecesOfOrbit = 8; // It turns sharply at its nearest.
    const auto& moments = shot.past.moments();
    if (shot.view.trails == 0.0 || moments.empty()) {
        return {};
    }
    std::vector<Dot> dots;
    collectDots(*shot.world, shot.camera, shot.dotStyle(), dots);
    const std::size_t affordable = affordableMoments(dots, shot.camera.pixels, mostDots);
    const auto stride = static_cast<std::ptrdiff_t>(moments.size() / affordable + 1);
    const double side = std::min(shot.camera.pixels.x, shot.camera.pixels.y);
    const auto wanted = shot.world->rules.law == Law::None && dots.size() <= kFewBodies
                            ? kPiecesOfOrbit
                            : static_cast<std::size_t>(side / kPixelsPerPiece);
    const std::size_t pieces = std::max<std::size_t>(1, std::min(affordable / moments.size(), wanted));

    std::vector<Dot> trails;
    const World* later = shot.world.get();
    const auto stepOf = [](const auto& moment) { return moment->step; };
    for (std::ptrdiff_t place = std::ranges::lower_bound(moments, later->step, {}, stepOf) - moments.begin();
         place > 0;) {
        place = std::max<std::ptrdiff_t>(0, place - stride);
        const auto gap = static_cast<double>(later->step - moments[place]->step);
        if (gap <= static_cast<double>(stride) * shot.past.widestGap(*later, shot.view)) {
            addStretch(shot, *later, *moments[place], pieces, trails);
        }
        later = moments[place].get();
    }
    return trails;
}

} // namespace corpuscle
