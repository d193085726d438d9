#include "sim/forces/direct.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/forces/direct.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/couplings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

/// Sources are taken this many at a time, so that their lanes of reactions stay in the first-level cache.
constexpr std::size_t kChunk = 64;

struct Tile {
    std::size_t begin;
    std::size_t end;
};

/// Adds the forces of every pair (i, j) with i among the receivers, j among at most kChunk sources, and i < j.
template <class Coupling, class Separation>
void sumChunk(Coupling& coupling, Separation separation, Tile receivers, Tile sources, const Particles& particles,
              Forces& forces) {
    const float* HWY_RESTRICT xs = particles.x.data();
    const float* HWY_RESTRICT ys = particles.y.data();
    Floats reactionX[kChunk];
    Floats reactionY[kChunk];
    for (std::size_t j = 0; j < kChunk; ++j) {
        reactionX[j] = reactionY[j] = hn::Zero(kFloats);
    }

    for (std::size_t first = receivers.begin; first < std::min(receivers.end, sources.end); first += kLanes) {
        const std::size_t available = receivers.end - first;
        coupling.setReceivers(first, available);
        const Floats x = loadFloats(xs + first, available);
        const Floats y = loadFloats(ys + first, available);
        Floats fx = hn::Zero(kFloats);
        Floats fy = hn::Zero(kFloats);
        const auto addPairs = [&](std::size_t j, auto isAmongReceivers) HWY_ATTR {
            const Floats dx = separation.x(splat(xs[j]) - x);
            const Floats dy = separation.y(splat(ys[j]) - y);
            Floats squared = hn::MulAdd(dx, dx, dy * dy);
            if constexpr (isAmongReceivers) { // Distance 0 switches off the lanes from j on.
                squared = hn::IfThenElseZero(hn::FirstN(kFloats, j - first), squared);
            }
            const Pulls pulls = coupling.pulls(squared, j);
            fx = hn::MulAdd(pulls.onReceivers, dx, fx);
            fy = hn::MulAdd(pulls.onReceivers, dy, fy);
            reactionX[j - sources.begin] = hn::MulAdd(pulls.onSource, dx, reactionX[j - sources.begin]);
            reactionY[j - sources.begin] = hn::MulAdd(pulls.onSource, dy, reactionY[j - sources.begin]);
        };

        std::size_t j = std::max(sources.begin, first + 1);
        for (; j < std::min(sources.end, first + kLanes); ++j) {
            addPairs(j, std::true_type{});
        }
        for (; j < sources.end; ++j) {
            addPairs(j, std::false_type{});
        }
        addForces({fx, fy}, forces, first, available);
    }

    for (std::size_t j = sources.begin; j < sources.end; ++j) {
        forces.x[j] -= sumLanes(reactionX[j - sources.begin]);
        forces.y[j] -= sumLanes(reactionY[j - sources.begin]);
    }
}

/// Round r takes the pairs of tiles (a, b) with a + b = r, modulo their number. No two of those share a tile, so they
/// run in parallel, and each force is summed in an order that the particle count alone decides.
template <class MakeCoupling, class Separation>
void sumUniquePairs(MakeCoupling makeCoupling, Separation separation, const Particles& particles, Forces& forces,
                    const Workers& workers) {
    const std::size_t count = particles.size();
    const std::size_t tileSize = kChunk * std::clamp<std::size_t>(count / (12 * kChunk), 4, 16);
    const std::size_t tiles = (count + tileSize - 1) / tileSize;
    for (std::size_t round = 0; round < tiles; ++round) {
        workers.forEach(tiles, [&](std::size_t a) HWY_ATTR {
            const std::size_t b = (round + tiles - a) % tiles;
            if (a > b) {
                return;
            }
            auto coupling = makeCoupling();
            const Tile receivers{a * tileSize, std::min(count, (a + 1) * tileSize)};
            for (std::size_t begin = b * tileSize; begin < std::min(count, (b + 1) * tileSize); begin += kChunk) {
                sumChunk(coupling, separation, receivers, {begin, std::min(count, begin + kChunk)}, particles, forces);
            }
        });
    }
}

void sumDirectPairLaw(const Rules& rules, const PairTable& table, const Particles& particles, Forces& forces,
                      const Workers& workers) {
    withPairLaw(rules, [&](auto law) HWY_ATTR {
        const auto makeCoupling = [&]() HWY_ATTR { return TypedCoupling<decltype(law), true>(law, table, particles); };
        if (rules.boundary == Boundary::Wrap) {
            sumUniquePairs(makeCoupling, NearestImage(rules), particles, forces, workers);
        } else {
            sumUniquePairs(makeCoupling, PlainSeparation{}, particles, forces, workers);
        }
    });
}

void sumDirectGravity(const Rules& rules, const Particles& particles, Forces& forces, const Workers& workers) {
    sumUniquePairs([&]() HWY_ATTR { return GravityCoupling(rules, particles); }, PlainSeparation{}, particles, forces,
                   workers);
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumDirectPairLaw);
HWY_EXPORT(sumDirectGravity);

void addDirectPairLaw(const Rules& rules, const PairTable& table, const Particles& particles, Forces& forces,
                      const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumDirectPairLaw)(rules, table, particles, forces, workers);
}

void addDirectGravity(const Rules& rules, const Particles& particles, Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumDirectGravity)(rules, particles, forces, workers);
}

} // namespace corpuscle
#endif
