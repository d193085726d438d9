#include "step/integrators.hpp"

#include "model/land/land_map.hpp"
#include "model/particle_columns.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/forces/flat_pass.hpp"

#include <algorithm>
#include <cfloat>
#include <numeric>
#include <utility>

namespace corpuscle {
namespace {

/// The place along a Z-shaped curve through the box, in 32 bits. Particles that are close on it are close in space.
std::uint64_t placeOnCurve(const RunBox& box, float x, float y) {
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
std::array<IndexRun, kMaxTypes> sortByTypeAndPlace(Particles& particles, Forces& forces) {
    constexpr unsigned kIndexBits = 24;
    static_assert(kMaxParticles < 1U << kIndexBits);
    const RunBox box(particles, {0, particles.size()});
    std::vector<std::uint64_t> keys(particles.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const std::uint64_t place = placeOnCurve(box, particles.x[i], particles.y[i]);
        keys[i] = (std::uint64_t{particles.type[i]} << 32U | place) << kIndexBits | i;
    }
    std::ranges::sort(keys);
    std::vector<std::uint32_t> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](std::uint64_t key) { return key % (1U << kIndexBits); });
    gather(order, Particles(particles), particles, 0, order.size());
    gather(order, std::vector(forces.x), forces.x, 0, order.size());
    gather(order, std::vector(forces.y), forces.y, 0, order.size());

    std::array<IndexRun, kMaxTypes> spans;
    for (std::size_t type = 0; type < kMaxTypes; ++type) {
        const auto found = std::ranges::equal_range(particles.type, static_cast<TypeIndex>(type));
        spans[type].begin = static_cast<std::size_t>(found.begin() - particles.type.begin());
        spans[type].end = spans[type].begin + found.size();
    }
    return spans;
}

/// Uses up the forces.
void moveReceivers(const World& world, std::size_t source, const std::vector<double>& kept, IndexRun span,
                   Particles& all, Forces& forces) {
    const Rules& rules = world.rules;
    const Landscape land(rules);
    for (std::size_t i = span.begin; i < span.end; ++i) {
        const Vec2 medium = kept[i] < 1.0 ? land.flowAt(positionOf(all, i)) : Vec2{};
        const Vec2 force{std::exchange(forces.x[i], 0.0F), std::exchange(forces.y[i], 0.0F)};
        Vec2 velocity = (velocityOf(all, i) - medium + force * (rules.dt / all.mass[i])) * kept[i];
        if (rules.temperature > 0.0) {
            Random random(world.seed, world.step * kMaxTypes + source, all.id[i], Purpose::Heat);
            const double length =
                random.normalLength() * std::sqrt(rules.temperature * (1.0 - kept[i] * kept[i]) / all.mass[i]);
            velocity = velocity + polar(length, random.angle());
        }
        if (const double limit = speedLimit(rules, rules.types[all.type[i]]);
            limit < kLargestNumber && velocity.length() > limit) {
            velocity = velocity * (limit / velocity.length());
        }
        velocity = velocity + medium;
        all.vx[i] = std::abs(velocity.x) < FLT_MIN ? 0.0F : static_cast<float>(velocity.x);
        all.vy[i] = std::abs(velocity.y) < FLT_MIN ? 0.0F : static_cast<float>(velocity.y);
        land.moveBy(rules, all, i, lifted(velocity * rules.dt));
    }
}

template <class Work>
void forEachPiece(IndexRun span, std::size_t length, const Workers& workers, Work work) {
    workers.forEach((span.end - span.begin + length - 1) / length, [&](std::size_t piece) {
        const std::size_t begin = span.begin + piece * length;
        work(IndexRun{begin, std::min(span.end, begin + length)});
    });
}

} // namespace

std::vector<std::size_t> sourcesOfPasses(std::size_t receiver, std::size_t types) {
    std::vector<std::size_t> order(types);
    std::iota(order.begin(), order.end(), 0U);
    const auto first = order.begin() + static_cast<std::ptrdiff_t>(types == 4 && receiver == 3 ? 2 : receiver);
    std::rotate(order.begin(), first, first + 1);
    return order;
}

void stepInPasses(const World& world, const Particles& start, Particles& next, StepScratch& scratch) {
    const Workers& workers = scratch.workers;
    Forces& forces = scratch.forces;
    Particles& particles = next = start;
    moveAndConfine(world, particles, workers);
    if (particles.empty()) {
        return;
    }
    const Rules& rules = world.rules;
    World gravityAlone{.rules = rules};
    gravityAlone.rules.law = Law::None;
    // It waits there for each receiver's first pass.
    scratch.field.compute(gravityAlone, particles, forces, workers);

    const std::array<IndexRun, kMaxTypes> spans = sortByTypeAndPlace(particles, forces);
    std::vector<double> kept(particles.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const double mass = particles.mass[i];
        kept[i] = portable::exp(-dragRate(rules, rules.types[particles.type[i]], mass) * rules.dt);
    }
    const PairTable table(world);
    for (std::size_t receiver = 0; receiver < rules.types.size(); ++receiver) {
        for (const std::size_t source : sourcesOfPasses(receiver, rules.types.size())) {
            const NestedBoxes boxes(rules, particles, spans[source]);
            const FlatPass pass{rules, boxes, table.felt(source, PairTable::kForce)[receiver],
                                table.felt(source, PairTable::kRangeSquared)[receiver]};
            constexpr std::size_t kReceiversInPiece = 64;
            if (pass.force != 0.0F) {
                forEachPiece(spans[receiver], kReceiversInPiece, workers,
                             [&](IndexRun piece) { addPassForces(pass, particles, piece, forces); });
            }
            forEachPiece(spans[receiver], Workers::kSpan, workers, [&](IndexRun piece) {
                moveReceivers(world, source, kept, piece, particles, forces);
                applyBoundary(world, particles, piece.begin, piece.end);
            });
        }
    }
}

} // namespace corpuscle
