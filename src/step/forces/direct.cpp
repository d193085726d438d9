#include "step/forces/solvers.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/direct.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/couplings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

/// Sources are taken this many at a time, so that their lanes of recoils stay in the first-level cache.
constexpr std::size_t kChunk = 128;

/// A round then has 8 pairs of tiles to share among threads. More and smaller tiles would spend longer on summing
/// lanes.
constexpr std::size_t kUsualTiles = 16;
constexpr std::size_t kLargestTile = 1024;

struct Tile {
    std::size_t begin;
    std::size_t end;
};

/// Adds the forces of every pair (i, j) with i among the receivers, j among at most kChunk sources, and i < j.
template <std::size_t Axes, class Coupling, class Separation>
void sumChunk(Coupling coupling, Separation separation, Tile receivers, Tile chunk, const Particles& particles,
              Forces& forces) {
    const auto sources = sourcesOf(particles, coupling);
    using Math = typename Coupling::Math;
    Recoil<Math, Axes> recoils[kChunk];
    std::fill_n(recoils, chunk.end - chunk.begin, Recoil<Math, Axes>{});

    for (std::size_t first = receivers.begin; first < std::min(receivers.end, chunk.end); first += kLanes) {
        coupling.setReceivers(first, particles.size() - first);
        const Vectors<Axes> position = loadPositions<Axes>(particles, first);
        const std::size_t place = receiversFrom<Math>(first, receivers.begin, receivers.end).placeInBlock();
        Vectors<Axes> force = noVectors<Axes>();
        const auto wayTo = [&](std::size_t j) CORPUSCLE_INLINE { return sources.wayTo(j, position, separation); };
        const auto wayFromEarlierLanes = [&](std::size_t j) CORPUSCLE_INLINE {
            const auto isEarlier = hn::FirstN(kFloats, j - first);
            const Vectors<Axes> way = wayTo(j);
            return vectorsOf<Axes>([&](std::size_t axis)
                                       CORPUSCLE_INLINE { return hn::IfThenElseZero(isEarlier, way.of[axis]); });
        };
        const auto addPairs = [&](std::size_t j, const Vectors<Axes>& way, auto distance) CORPUSCLE_INLINE {
            const Pulls pulls = coupling.pulls(distance, sources.charges[j]);
            addAlong<Math>(way, pulls.onReceivers, force);
            recoils[j - chunk.begin].add(place, way, pulls.onSource);
        };
        forEachSource(coupling, std::max(chunk.begin, first + 1), std::min(chunk.end, first + kLanes),
                      wayFromEarlierLanes, addPairs);
        forEachSource(coupling, std::max(chunk.begin, first + kLanes), chunk.end, wayTo, addPairs);
        addForces(force, forces, first, receivers.end - first);
    }

    for (std::size_t j = chunk.begin; j < chunk.end; ++j) {
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            (forces.*kForceParts[axis])[j] += recoils[j - chunk.begin].along(axis);
        }
    }
}

/// Round r takes the pairs of tiles (a, b) with a + b = r, modulo their number. No two of those share a tile, so they
/// run in parallel, and each force is summed in an order that the particle count alone decides.
template <std::size_t Axes, class MakeCoupling, class Separation>
void sumUniquePairs(MakeCoupling makeCoupling, Separation separation, const Particles& particles, Forces& forces,
                    const Workers& workers) {
    const std::size_t count = particles.size();
    const std::size_t wanted = std::max(kUsualTiles, count / kLargestTile);
    const std::size_t tileSize = std::max(kChunk, (count / wanted / kWidestVector + 1) * kWidestVector);
    const std::size_t tiles = (count + tileSize - 1) / tileSize;
    const auto tile = [&](std::size_t index) {
        return Tile{index % tiles * tileSize, std::min(count, (index % tiles + 1) * tileSize)};
    };
    for (std::size_t round = 0; round < tiles; ++round) {
        const std::size_t middle = (round + 1) / 2;
        workers.forEach((round + tiles) / 2 - middle + 1, [&](std::size_t piece) HWY_ATTR {
            const Tile a = tile(middle + piece);
            const Tile b = tile(round + tiles - middle - piece);
            const Tile receivers = a.begin < b.begin ? a : b;
            const Tile sources = a.begin < b.begin ? b : a;
            for (std::size_t begin = sources.begin; begin < sources.end; begin += kChunk) {
                sumChunk<Axes>(makeCoupling(), separation, receivers, {begin, std::min(sources.end, begin + kChunk)},
                               particles, forces);
            }
        });
    }
}

/// Takes each direction of a pair by itself, since under the life cycle the two have different tables.
template <std::size_t Axes, class PairLaw, class Separation>
void sumOrderedPairs(PairLaw law, const PairTable& table, Separation separation, const Particles& particles,
                     Forces& forces, const Workers& workers) {
    const std::size_t count = particles.size();
    workers.forEach((count + kLanes - 1) / kLanes, [&](std::size_t piece) HWY_ATTR {
        const std::size_t first = piece * kLanes;
        KinCoupling<PairLaw> coupling(law, table, particles);
        coupling.setReceivers(first, count - first);
        Vectors<Axes> force = noVectors<Axes>();
        addRun(coupling, separation, loadPositions<Axes>(particles, first), particles, 0, count, force);
        addForces(force, forces, first, count - first);
    });
}

template <class PairLaw, class Separation>
void sumAllPairs(PairLaw law, const Rules& rules, const PairTable& table, Separation separation,
                 const Particles& particles, Forces& forces, const Workers& workers) {
    withAxesOf<PairLaw>(rules, [&](auto axes) HWY_ATTR {
        if constexpr (kSupportsLife<PairLaw>) {
            if (table.hasCreatures()) {
                sumOrderedPairs<decltype(axes)::value>(law, table, separation, particles, forces, workers);
                return;
            }
        }
        sumUniquePairs<decltype(axes)::value>(
            [&]() HWY_ATTR { return TypedCoupling<PairLaw, true>(law, table, particles); }, separation, particles,
            forces, workers);
    });
}

void sumDirectPairLaw(const Rules& rules, const PairTable& table, const Particles& particles, Forces& forces,
                      const Workers& workers) {
    withPairLaw(rules, table, [&](auto law) HWY_ATTR {
        if (rules.boundary == Boundary::Wrap) {
            sumAllPairs(law, rules, table, NearestImage(rules), particles, forces, workers);
        } else {
            sumAllPairs(law, rules, table, PlainSeparation{}, particles, forces, workers);
        }
    });
}

void sumDirectGravity(const Rules& rules, const Particles& particles, Forces& forces, const Workers& workers) {
    withMath(rules, [&]<class Math>(Math /*math*/) HWY_ATTR {
        withAxes(rules, [&](auto axes) HWY_ATTR {
            sumUniquePairs<decltype(axes)::value>([&]() HWY_ATTR { return GravityCoupling<Math>(rules, particles); },
                                                  PlainSeparation{}, particles, forces, workers);
        });
    });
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
