#include "step/decay.hpp"

#include "model/geometry.hpp"
#include "model/particle_columns.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"

#include <array>

namespace corpuscle {
namespace {

/// The indices of the particles whose time has come, in order of id.
std::vector<std::size_t> findDue(const World& world, const Particles& particles, const Workers& workers) {
    const Rules& rules = world.rules;
    std::array<double, kMaxTypes> chance{};
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        if (const double halfLife = rules.types[type].halfLife * rules.halfLifeScale; halfLife > 0.0) {
            chance[type] = -std::expm1(-std::numbers::ln2 * rules.dt / halfLife);
        }
    }

    std::vector<std::vector<std::size_t>> dueInSpan(particles.size() / Workers::kSpan + 1);
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            if (Random(world.seed, world.step, particles.id[i], Purpose::DecayChance).uniform() <
                chance[particles.type[i]]) {
                dueInSpan[begin / Workers::kSpan].push_back(i);
            }
        }
    });

    std::vector<std::size_t> due;
    for (const auto& span : dueInSpan) {
        due.insert(due.end(), span.begin(), span.end());
    }
    std::ranges::sort(due, {}, [&](std::size_t index) { return particles.id[index]; });
    return due;
}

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
                2.0 * std::sin(std::numbers::pi * static_cast<double>(b - a) / static_cast<double>(count));
            radius = std::max(radius, apart / chordPerRadius);
        }
    }
    return radius;
}

void addProducts(const World& world, const Particle& parent, Particles& particles, ParticleId& nextId) {
    const std::vector<TypeIndex>& products = world.rules.types[parent.type].products;
    const auto count = static_cast<double>(products.size());
    const double radius = ringRadius(world.rules, products);
    double angle = Random(world.seed, world.step, parent.id, Purpose::DecayRing).angle();
    for (const TypeIndex type : products) {
        const auto mass = static_cast<float>(world.rules.types[type].mass);
        const double speedFactor = parent.mass / (count * mass);
        const Vec2 offset = polar(radius, angle);
        particles.add({.id = nextId++,
                       .type = type,
                       .x = static_cast<float>(parent.x + offset.x),
                       .y = static_cast<float>(parent.y + offset.y),
                       .vx = static_cast<float>(parent.vx * speedFactor),
                       .vy = static_cast<float>(parent.vy * speedFactor),
                       .mass = mass});
        angle += 2.0 * std::numbers::pi / count;
    }
}

} // namespace

DecayOutcome decayParticles(const World& world, Particles& particles, std::size_t dust, const Workers& workers) {
    DecayOutcome outcome{.nextId = world.nextId};
    if (!world.rules.decay) {
        return outcome;
    }
    const std::vector<std::size_t> due = findDue(world, particles, workers);
    if (due.empty()) {
        return outcome;
    }

    std::size_t population = particles.size() + dust;
    std::vector<bool> hasDecayed(particles.size());
    for (const std::size_t index : due) {
        const Particle parent = particles.at(index);
        const std::size_t after = population - 1 + world.rules.types[parent.type].products.size();
        if (after > population && after > world.rules.maxParticles) {
            outcome.isCapped = true;
            continue;
        }
        population = after;
        hasDecayed[index] = true;
        const std::size_t firstProduct = particles.size();
        addProducts(world, parent, particles, outcome.nextId);
        for (std::size_t product = firstProduct; product < particles.creature.size(); ++product) {
            particles.creature[product] = particles.creature[index];
        }
    }
    hasDecayed.resize(particles.size());
    eraseWhere(particles, [&](std::size_t index) { return hasDecayed[index]; });
    return outcome;
}

} // namespace corpuscle
