#include "sim/flat_step.hpp"

#include "sim/boundary.hpp"
#include "sim/geometry.hpp"
#include "sim/particle_columns.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/flat_step.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/laws-inl.hpp"

#ifndef CORPUSCLE_FLAT_STEP_TYPES
#define CORPUSCLE_FLAT_STEP_TYPES
namespace corpuscle {
namespace {

/// The particles from `begin` to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What lies in the box is within `halfX` and `halfY` of its centre.
struct Box {
    Box(const Particles& particles, Span span) {
        const auto measure = [&](const std::vector<float>& values, double& centre, double& half) {
            const auto [low, high] = std::ranges::minmax(std::span(values).subspan(span.begin, span.end - span.begin));
            centre = (double{low} + high) / 2.0;
            half = (double{high} - low) / 2.0;
        };
        measure(particles.x, x, halfX);
        measure(particles.y, y, halfY);
    }

    double x = 0.0;
    double y = 0.0;
    double halfX = 0.0;
    double halfY = 0.0;
};

/// Boxes around runs of one type, and around runs of those. Particles move in every pass, and fitting boxes to them
/// again costs far less than sorting them into cells.
class NestedBoxes {
public:
    NestedBoxes(const Rules& rules, const Particles& particles, Span span) : rules_(rules), span_(span) {
        for (std::size_t level = 0; level < kLevels; ++level) {
            for (std::size_t begin = span.begin; begin < span.end; begin += kLengths[level]) {
                boxes_[level].emplace_back(particles, Span{begin, std::min(span.end, begin + kLengths[level])});
            }
        }
    }

    /// Calls `visit`, in order, for runs that hold every particle within `range` of the box.
    template <class Visit>
    void forEachNear(const Box& box, double range, Visit visit) const {
        for (std::size_t offset = 0; offset < span_.end - span_.begin;) {
            std::size_t level = 0;
            while (level < kLevels &&
                   (offset % kLengths[level] != 0 || isNear(box, boxes_[level][offset / kLengths[level]], range))) {
                ++level;
            }
            const std::size_t length = kLengths[std::min(level, kLevels - 1)];
            if (level == kLevels) {
                visit(Span{span_.begin + offset, std::min(span_.end, span_.begin + offset + length)});
            }
            offset += length;
        }
    }

private:
    static constexpr std::size_t kLevels = 3;
    static constexpr std::array<std::size_t, kLevels> kLengths{8192, 512, 32};

    bool isNear(const Box& a, const Box& b, double range) const {
        const Vec2 between = separation(rules_, {a.x, a.y}, {b.x, b.y});
        const double gapX = std::max(0.0, std::abs(between.x) - a.halfX - b.halfX);
        const double gapY = std::max(0.0, std::abs(between.y) - a.halfY - b.halfY);
        return gapX * gapX + gapY * gapY <= range * range;
    }

    const Rules& rules_;
    Span span_;
    std::array<std::vector<Box>, kLevels> boxes_;
};

struct Pass {
    const Rules& rules;
    const NestedBoxes& sources;
    float force;
    float squaredRange;
};

} // namespace
} // namespace corpuscle
#endif

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

template <class Separation>
void addPassWith(Separation separation, const Pass& pass, const Particles& particles, Span receivers, Forces& forces) {
    Floats terms[FlatLaw::kTerms];
    terms[PairTable::kForce] = splat(pass.force);
    terms[PairTable::kRangeSquared] = splat(pass.squaredRange);
    const double range = std::sqrt(double{pass.squaredRange});
    const float* xs = particles.x.data();
    const float* ys = particles.y.data();
    for (std::size_t first = receivers.begin; first < receivers.end; first += kLanes) {
        const std::size_t count = std::min(kLanes, receivers.end - first);
        const Floats x = loadFloats(xs + first, count);
        const Floats y = loadFloats(ys + first, count);
        Floats sumX = loadFloats(&forces.x[first], count);
        Floats sumY = loadFloats(&forces.y[first], count);
        pass.sources.forEachNear(Box(particles, {first, first + count}), range, [&](Span run) HWY_ATTR {
            Floats runX = hn::Zero(kFloats);
            Floats runY = hn::Zero(kFloats);
            for (std::size_t source = run.begin; source < run.end; ++source) {
                const Floats dx = separation.x(splat(xs[source]) - x);
                const Floats dy = separation.y(splat(ys[source]) - y);
                const Floats pull = FlatLaw::pull(FlatLaw::measure(hn::MulAdd(dx, dx, dy * dy)), terms);
                runX = hn::MulAdd(pull, dx, runX);
                runY = hn::MulAdd(pull, dy, runY);
            }
            sumX = sumX + runX;
            sumY = sumY + runY;
        });
        storeFloats(sumX, &forces.x[first], count);
        storeFloats(sumY, &forces.y[first], count);
    }
}

void addPassForces(const Pass& pass, const Particles& particles, Span receivers, Forces& forces) {
    if (pass.rules.boundary == Boundary::Wrap) {
        addPassWith(NearestImage(pass.rules), pass, particles, receivers, forces);
    } else {
        addPassWith(PlainSeparation{}, pass, particles, receivers, forces);
    }
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addPassForces);

namespace {

/// The place along a Z-shaped curve through the box, in 32 bits. Particles that are close on it are close in space.
std::uint64_t placeOnCurve(const Box& box, float x, float y) {
    const double half = std::max({box.halfX, box.halfY, double{FLT_MIN}});
    const auto spread = [half](double offset) {
        auto bits = static_cast<std::uint64_t>(std::clamp((offset / half + 1.0) * 32768.0, 0.0, 65535.0));
        bits = (bits | bits << 8U) & 0x00ff00ffU;
        bits = (bits | bits << 4U) & 0x0f0f0f0fU;
        bits = (bits | bits << 2U) & 0x33333333U;
        return (bits | bits << 1U) & 0x55555555U;
    };
    return spread(x - box.x) | spread(y - box.y) << 1U;
}

/// Sorts by type and then by place, and returns where each type is.
std::array<Span, kMaxTypes> sortByTypeAndPlace(Particles& particles, Forces& forces) {
    constexpr unsigned kIndexBits = 24;
    static_assert(kMaxParticles < 1U << kIndexBits);
    const Box box(particles, {0, particles.size()});
    std::vector<std::uint64_t> keys(particles.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const std::uint64_t place = placeOnCurve(box, particles.x[i], particles.y[i]);
        keys[i] = (std::uint64_t{particles.type[i]} << 32U | place) << kIndexBits | i;
    }
    std::ranges::sort(keys);
    const auto arrange = [&](auto& column) {
        const auto before = column;
        std::ranges::transform(keys, column.begin(),
                               [&](std::uint64_t key) { return before[key % (1U << kIndexBits)]; });
    };
    forEachColumn([&](auto column) { arrange(particles.*column); });
    arrange(forces.x);
    arrange(forces.y);

    std::array<Span, kMaxTypes> spans;
    for (std::size_t type = 0; type < kMaxTypes; ++type) {
        const auto found = std::ranges::equal_range(particles.type, static_cast<TypeIndex>(type));
        spans[type].begin = static_cast<std::size_t>(found.begin() - particles.type.begin());
        spans[type].end = spans[type].begin + found.size();
    }
    return spans;
}

/// A type feels its own kind first, and then the others in order. In the original, the last of four is an exception.
std::vector<std::size_t> sourcesOf(std::size_t receiver, std::size_t types) {
    std::vector<std::size_t> order(types);
    std::iota(order.begin(), order.end(), 0U);
    const auto first = order.begin() + static_cast<std::ptrdiff_t>(types == 4 && receiver == 3 ? 2 : receiver);
    std::rotate(order.begin(), first, first + 1);
    return order;
}

/// Uses up the forces.
void moveReceivers(const Rules& rules, const std::vector<double>& kept, Span span, Particles& all, Forces& forces) {
    for (std::size_t i = span.begin; i < span.end; ++i) {
        const Vec2 force{std::exchange(forces.x[i], 0.0F), std::exchange(forces.y[i], 0.0F)};
        Vec2 velocity = (velocityOf(all, i) + force * (rules.dt / all.mass[i])) * kept[i];
        if (rules.maxSpeed > 0.0 && velocity.length() > rules.maxSpeed) {
            velocity = velocity * (rules.maxSpeed / velocity.length());
        }
        all.vx[i] = std::abs(velocity.x) < FLT_MIN ? 0.0F : static_cast<float>(velocity.x);
        all.vy[i] = std::abs(velocity.y) < FLT_MIN ? 0.0F : static_cast<float>(velocity.y);
        all.x[i] = static_cast<float>(all.x[i] + velocity.x * rules.dt);
        all.y[i] = static_cast<float>(all.y[i] + velocity.y * rules.dt);
    }
}

template <class Work>
void forEachPiece(Span span, std::size_t length, const Workers& workers, Work work) {
    workers.forEach((span.end - span.begin + length - 1) / length, [&](std::size_t piece) {
        const std::size_t begin = span.begin + piece * length;
        work(Span{begin, std::min(span.end, begin + length)});
    });
}

} // namespace

void stepInPasses(const World& world, Particles& particles, ForceField& field, const Workers& workers) {
    if (particles.empty()) {
        return;
    }
    const Rules& rules = world.rules;
    World gravityAlone{.rules = rules};
    gravityAlone.rules.law = Law::None;
    Forces forces; // Gravity waits here for each receiver's first pass.
    field.compute(gravityAlone, particles, forces, workers);

    const std::array<Span, kMaxTypes> spans = sortByTypeAndPlace(particles, forces);
    std::vector<double> kept(particles.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const double mass = particles.mass[i];
        kept[i] = std::exp(-dragRate(rules, rules.types[particles.type[i]], mass) * rules.dt);
    }
    const PairTable table(world);
    for (std::size_t receiver = 0; receiver < rules.types.size(); ++receiver) {
        for (const std::size_t source : sourcesOf(receiver, rules.types.size())) {
            const NestedBoxes boxes(rules, particles, spans[source]);
            const Pass pass{rules, boxes, table.felt(source, PairTable::kForce)[receiver],
                            table.felt(source, PairTable::kRangeSquared)[receiver]};
            constexpr std::size_t kReceiversInPiece = 64;
            if (pass.force != 0.0F) {
                forEachPiece(spans[receiver], kReceiversInPiece, workers,
                             [&](Span piece) { HWY_DYNAMIC_DISPATCH(addPassForces)(pass, particles, piece, forces); });
            }
            forEachPiece(spans[receiver], Workers::kSpan, workers, [&](Span piece) {
                moveReceivers(rules, kept, piece, particles, forces);
                applyBoundary(world, particles, piece.begin, piece.end);
            });
        }
    }
}

} // namespace corpuscle
#endif
