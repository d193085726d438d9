#include "step/decay.hpp"

#include "model/geometry.hpp"
#include "model/particle_columns.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"
#include "step/due.hpp"

#include <functional>

namespace corpuscle {
namespace {

/// The radius of the smallest ring on which no two products overlap or lie inside each other's repelling core.
double ringRadius(const Rules& rules, const std::vector<TypeIndex>& products) {
    const std::size_t count = products.size();
    double radius = 0.0;
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = a + 1; b < count; ++b) {
            const double touching =
                radiusOf(rules, rules.types[products[a]].mass) + radiusOf(rules, rules.types[products[b]].mass);
            const double apart = std::max({touching, coreDistance(rules, products[a], products[b]),
                                           coreDistance(rules, products[b], products[a])});
            const double chordPerRadius =
                2.0 * portable::sin(std::numbers::pi * static_cast<double>(b - a) / static_cast<double>(count));
            radius = std::max(radius, apart / chordPerRadius);
        }
    }
    return radius;
}

/// The first takes the parent's place in the arrays, and the others go to their end.
void putProducts(const World& world, const std::vector<TypeIndex>& products, std::size_t index, Particles& particles,
                 ParticleId& nextId) {
    const Particle parent = particles.at(index);
    const ParticleId firstId = nextId;
    const auto count = static_cast<double>(products.size());
    const double radius = ringRadius(world.rules, products);
    double angle = Random(world.seed, world.step, parent.id, Purpose::DecayRing).angle();
    for (const TypeIndex type : products) {
        const float mass = representableMass(world.rules.types[type].mass);
        const double speedFactor = mass > 0.0F && parent.mass > 0.0F ? parent.mass / (count * mass) : 1.0;
        const Vec2 offset = radius > 0.0 ? polar(radius, angle) : Vec2{};
        const Particle product{.id = nextId++,
                               .type = type,
                               .x = static_cast<float>(parent.x + offset.x),
                               .y = static_cast<float>(parent.y + offset.y),
                               .vx = static_cast<float>(parent.vx * speedFactor),
                               .vy = static_cast<float>(parent.vy * speedFactor),
                               .mass = mass};
        if (product.id == firstId) {
            particles.set(index, product);
        } else {
            particles.add(product);
            if (!particles.creature.empty()) {
                particles.creature.back() = particles.creature[index];
            }
        }
        angle += 2.0 * std::numbers::pi / count;
    }
}

} // namespace

DecayOutcome decayParticles(const World& world, Particles& particles, std::size_t dust, CellGrid& grid,
                            const Workers& workers) {
    const Rules& rules = world.rules;
    DecayOutcome outcome{.nextId = world.nextId, .firings = std::vector<std::size_t>(rules.reactions.size())};
    if (!rules.decay && rules.reactions.empty()) {
        return outcome;
    }
    std::vector<std::uint32_t> dead;
    for (const auto [index, reaction] : findDue(world, particles, grid, workers)) {
        const bool isDecay = reaction == rules.reactions.size();
        const std::vector<TypeIndex>& products =
            isDecay ? rules.types[particles.type[index]].products : rules.reactions[reaction].products;
        if (products.size() > 1 && particles.size() + dust - dead.size() + products.size() - 1 > rules.maxParticles) {
            outcome.isCapped = true;
            continue;
        }
        if (!isDecay) {
            ++outcome.firings[reaction];
        }
        products.empty() ? dead.push_back(index) : putProducts(world, products, index, particles, outcome.nextId);
    }
    removeAll(particles, std::move(dead));
    return outcome;
}

} // namespace corpuscle
