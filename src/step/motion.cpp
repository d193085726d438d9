#include "step/motion.hpp"

#include "model/parameters.hpp"
#include "model/type_table.hpp"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/motion.cpp"
#include <hwy/foreach_target.h>

#include "model/random.hpp"
#include "step/arithmetic-inl.hpp"
#include "step/functions-inl.hpp"
#include "step/vectors-inl.hpp"

// All of this rounds alike on every target, portable or not, since it is a small part of a step.

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

template <std::size_t Axes>
void limitSpeed(Vectors<Axes>& velocity, Floats maxSpeed) {
    // Scale by the largest component first, because the square of a finite speed can overflow.
    const Floats largest =
        hn::Max(hn::Max(hn::Abs(velocity.of[0]), hn::Abs(velocity.of[1])), hn::Abs(velocity.of[Axes - 1]));
    if (hn::AllTrue(kFloats, largest * splat(Axes == 2 ? 1.5F : 1.75F) < maxSpeed)) {
        return;
    }
    const auto unit = vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE { return velocity.of[axis] / largest; });
    const Floats allowed = maxSpeed / hn::Sqrt(squaredLength<PortableMath>(unit));
    velocity = vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE {
        return hn::IfThenElse(largest > allowed, unit.of[axis] * allowed, velocity.of[axis]);
    });
}

/// Drag would otherwise leave resting particles with subnormal velocities, which are slow on some processors.
Floats flushTiny(Floats value) {
    return hn::IfThenZeroElse(hn::Abs(value) < splat(FLT_MIN), value);
}

/// Two normal numbers with this variance, by the Box-Muller transform. `IsSecond` gives two others.
template <bool IsSecond>
Vectors<2> normalPair(const World& world, const ParticleId* ids, std::size_t count, Floats variance) {
    std::array<std::int32_t, kLanes> lengthBits{};
    std::array<std::int32_t, kLanes> angleBits{};
    for (std::size_t lane = 0; lane < std::min(count, kLanes); ++lane) {
        Random random(world.seed, world.step, ids[lane], Purpose::Heat);
        const std::uint64_t first = random.bits();
        const std::uint64_t bits = IsSecond ? random.bits() : first;
        lengthBits[lane] = static_cast<std::int32_t>(bits >> 40U);
        angleBits[lane] = static_cast<std::int32_t>(bits & 0xffffffU);
    }
    const Floats share = (hn::ConvertTo(kFloats, hn::LoadU(kInts, lengthBits.data())) + splat(1.0F)) * splat(0x1p-24F);
    const Direction way = directionOf(hn::ConvertTo(kFloats, hn::LoadU(kInts, angleBits.data())) * splat(0x1p-24F));
    const Floats length = hn::Sqrt(splat(2.0F) * variance * hn::Abs(logarithm(share)));
    return {{length * way.cosine, length * way.sine}};
}

template <std::size_t Axes>
Vectors<Axes> noiseOf(const World& world, const ParticleId* ids, std::size_t count, Floats variance) {
    const Vectors<2> flat = normalPair<false>(world, ids, count, variance);
    return vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE {
        return axis < 2 ? flat.of[axis] : normalPair<true>(world, ids, count, variance).of[0];
    });
}

/// As LandGrid::cellOf, but for rounding.
class CellFinder {
public:
    explicit CellFinder(const LandGrid& grid)
        : x_{representable(grid.corner.x), representable(grid.perLength.x), static_cast<float>(grid.columns - 1)},
          y_{representable(grid.corner.y), representable(grid.perLength.y), static_cast<float>(grid.rows - 1)},
          columns_(grid.columns) {}

    HWY_INLINE Ints cellsOf(Floats x, Floats y) const { return along(y_, y) * hn::Set(kInts, columns_) + along(x_, x); }

private:
    struct Axis {
        float corner;
        float perLength;
        float last;
    };

    static HWY_INLINE Ints along(const Axis& axis, Floats place) {
        const Floats cells = (place - splat(axis.corner)) * splat(axis.perLength);
        return hn::ConvertTo(kInts, hn::IfThenElseZero(cells > hn::Zero(kFloats), hn::Min(cells, splat(axis.last))));
    }

    Axis x_;
    Axis y_;
    int columns_;
};

template <std::size_t Axes>
void kickAlong(const World& world, const Forces& forces, std::span<const float> swiftness, Particles& particles,
               std::size_t begin, std::size_t end) {
    const Rules& rules = world.rules;
    // gamma dt = damping[type] / sqrt(mass), because the radius goes with the root of the mass.
    std::array<float, kMaxTypes> damping{};
    std::array<float, kMaxTypes> limits{};
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        damping[type] = static_cast<float>(kNotNegative.clamp(dragRate(rules, rules.types[type], 1.0) * rules.dt));
        limits[type] = static_cast<float>(speedLimit(rules, rules.types[type]));
    }
    const Floats dt = splat(static_cast<float>(rules.dt));
    const Floats one = splat(1.0F);
    const Landscape land(rules);
    const Flow* flow = land.flow();
    const auto finder = flow != nullptr ? std::optional<CellFinder>(flow->grid) : std::nullopt;

    for (std::size_t i = begin; i < end; i += kLanes) {
        const std::size_t count = end - i;
        const Floats mass = loadFloats(&particles.mass[i], count);
        const Ints types = loadTypes(&particles.type[i], count);
        const Floats gammaDt = lookUp(damping.data(), rules.types.size(), types) / hn::Sqrt(mass);
        const Floats lost = shareLost(hn::Min(gammaDt, splat(80.0F))); // 1 - k
        const auto hasDrag = gammaDt > splat(1e-20F);
        const Floats response =
            dt * hn::IfThenElse(hasDrag, lost, one) / (mass * hn::IfThenElse(hasDrag, gammaDt, one));

        Vectors<Axes> velocity = loadVectors<Axes>(particles, kVelocities, i, count);
        Vectors<Axes> medium = noVectors<Axes>();
        if (finder) {
            const Ints cells = hn::ShiftLeft<1>(
                finder->cellsOf(loadFloats(&particles.x[i], count), loadFloats(&particles.y[i], count)));
            medium.of[0] = hn::IfThenElseZero(hasDrag, hn::GatherIndex(kFloats, flow->parts.data(), cells));
            medium.of[1] = hn::IfThenElseZero(hasDrag, hn::GatherIndex(kFloats, flow->parts.data() + 1, cells));
            velocity = velocity - medium;
        }
        const Vectors<Axes> kicked =
            scaled(loadVectors<Axes>(forces, kForceParts, i, count), response) + (velocity - scaled(velocity, lost));
        velocity = vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE { return flushTiny(kicked.of[axis]); });
        if (rules.temperature > 0.0) { // It puts back what drag takes of the variance T / m, which is 1 - k^2 of it.
            velocity = velocity +
                       noiseOf<Axes>(world, &particles.id[i], count,
                                     splat(static_cast<float>(rules.temperature)) * lost * (splat(2.0F) - lost) / mass);
        }
        if (rules.maxSpeed > 0.0) {
            const Floats limit = lookUp(limits.data(), rules.types.size(), types);
            limitSpeed(velocity, swiftness.empty() ? limit : limit * loadFloats(&swiftness[i], count));
        }
        storeVectors(finder ? velocity + medium : velocity, particles, kVelocities, i, count);
    }
}

void kickLanes(const World& world, const Forces& forces, std::span<const float> swiftness, Particles& particles,
               std::size_t begin, std::size_t end) {
    withAxes(world.rules, [&](auto axes) HWY_ATTR {
        kickAlong<decltype(axes)::value>(world, forces, swiftness, particles, begin, end);
    });
}

/// Each way is multiplied by `factor`. The few that come near rock are listed, and go one by one afterwards.
void carryLanes(const Rules& rules, const Rocks& rocks, std::span<const float> waysX, std::span<const float> waysY,
                float factor, Particles& particles, std::size_t begin) {
    const CellFinder finder(rocks.grid());
    const float* freeWays = rocks.freeWays().data();
    std::array<std::uint32_t, 256> nearRock{};
    for (std::size_t first = 0; first < waysX.size(); first += nearRock.size()) {
        const std::size_t end = std::min(first + nearRock.size(), waysX.size());
        std::size_t listed = 0;
        for (std::size_t i = first; i < end; i += kLanes) {
            const std::size_t count = end - i;
            const Floats x = loadFloats(&particles.x[begin + i], count);
            const Floats y = loadFloats(&particles.y[begin + i], count);
            const Floats wayX = loadFloats(&waysX[i], count) * splat(factor);
            const Floats wayY = loadFloats(&waysY[i], count) * splat(factor);
            const auto isFree =
                hn::Abs(wayX) + hn::Abs(wayY) < hn::GatherIndex(kFloats, freeWays, finder.cellsOf(x, y));
            storeFloats(hn::IfThenElseZero(isFree, wayX) + x, &particles.x[begin + i], count);
            storeFloats(hn::IfThenElseZero(isFree, wayY) + y, &particles.y[begin + i], count);
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(kFloats, hn::AndNot(isFree, hn::FirstN(kFloats, std::min(count, kLanes))), bits.data());
            for (auto lanes = std::bit_cast<std::uint64_t>(bits); lanes != 0; lanes &= lanes - 1) {
                nearRock[listed++] = static_cast<std::uint32_t>(i + std::countr_zero(lanes));
            }
        }
        for (const std::uint32_t i : std::span(nearRock).first(listed)) {
            rocks.carry(rules, particles, begin + i, Vec2{waysX[i], waysY[i]} * factor);
        }
    }
}

/// Along the axes from `firstAxis` on.
void moveLanes(const Rules& rules, std::size_t firstAxis, Particles& particles, std::size_t begin, std::size_t end) {
    const Floats halfDt = splat(static_cast<float>(rules.dt / 2.0));
    for (std::size_t axis = firstAxis; axis < axesOf(rules); ++axis) {
        float* const places = (particles.*kPlaces[axis]).data();
        const float* const velocities = (particles.*kVelocities[axis]).data();
        for (std::size_t i = begin; i < end; i += kLanes) {
            storeFloats(loadFloats(velocities + i, end - i) * halfDt + loadFloats(places + i, end - i), places + i,
                        end - i);
        }
    }
}

bool lanesAreFinite(const Particles& particles, std::size_t begin, std::size_t end) {
    Floats zeroOrNan = hn::Zero(kFloats);
    for (const std::vector<float>* column :
         {&particles.x, &particles.y, &particles.z, &particles.vx, &particles.vy, &particles.vz}) {
        for (std::size_t i = begin; i < end && !column->empty(); i += kLanes) {
            zeroOrNan = zeroOrNan + loadFloats(&(*column)[i], end - i) * hn::Zero(kFloats);
        }
    }
    return sumLanes(zeroOrNan) == 0.0F;
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(moveLanes);
HWY_EXPORT(carryLanes);
HWY_EXPORT(kickLanes);
HWY_EXPORT(lanesAreFinite);

void moveHalfStep(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end) {
    const Landscape land(rules);
    HWY_DYNAMIC_DISPATCH(moveLanes)(rules, land.rocks() != nullptr ? 2 : 0, particles, begin, end);
    if (land.rocks() == nullptr) {
        return;
    }
    const auto part = [&](const std::vector<float>& all) { return std::span(all).subspan(begin, end - begin); };
    HWY_DYNAMIC_DISPATCH(carryLanes)(rules, *land.rocks(), part(particles.vx), part(particles.vy),
                                     static_cast<float>(rules.dt / 2.0), particles, begin);
}

void moveAll(const Rules& rules, const Ways& ways, Particles& particles, std::size_t begin) {
    const Landscape land(rules);
    if (land.rocks() != nullptr) {
        HWY_DYNAMIC_DISPATCH(carryLanes)(rules, *land.rocks(), ways.x, ways.y, 1.0F, particles, begin);
        return;
    }
    for (std::size_t i = 0; i < ways.x.size(); ++i) {
        particles.x[begin + i] += ways.x[i];
        particles.y[begin + i] += ways.y[i];
    }
}

void kick(const World& world, const Forces& forces, Particles& particles, std::size_t begin, std::size_t end,
          std::span<const float> swiftness) {
    HWY_DYNAMIC_DISPATCH(kickLanes)(world, forces, swiftness, particles, begin, end);
}

bool isFinite(const Particles& particles, std::size_t begin, std::size_t end) {
    return HWY_DYNAMIC_DISPATCH(lanesAreFinite)(particles, begin, end);
}

} // namespace corpuscle
#endif
