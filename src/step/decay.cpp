#include "step/decay.hpp"

#include "model/land/land_map.hpp"
#include "model/particle_columns.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"

#include <functional>

namespace corpuscle {
namespace {

/// A particle whose time has come. Its type's decay counts as one more reaction, which is last and has no condition.
struct Firing {
    std::uint32_t index;
    std::uint32_t reaction;
};

/// The ways in which one type can change in a step. Each picks a particle by a chance of its own.
struct Chances {
    struct Way {
        std::uint32_t reaction;
        double chance;
        double chanceSoFar; ///< That this or an earlier one picks it.
    };

    void add(std::size_t reaction, double chance) {
        if (chance > 0.0) {
            chanceOfAny += (1.0 - chanceOfAny) * chance;
            ways.push_back({static_cast<std::uint32_t>(reaction), chance, chanceOfAny});
        }
    }

    std::vector<Way> ways;
    double chanceOfAny = 0.0;
};

std::array<Chances, kMaxTypes> chancesByType(const Rules& rules) {
    std::array<Chances, kMaxTypes> byType;
    for (std::size_t index = 0; index < rules.reactions.size(); ++index) {
        byType[rules.reactions[index].from].add(index, chancePerStep(rules, rules.reactions[index].halfLife));
    }
    for (std::size_t type = 0; type < rules.types.size() && rules.decay; ++type) {
        byType[type].add(rules.reactions.size(),
                         chancePerStep(rules, rules.types[type].halfLife * rules.halfLifeScale));
    }
    return byType;
}

bool hasCondition(const Reaction& reaction) {
    return reaction.atLeast > 0 || reaction.atMost < kMaxParticles;
}

bool meetsCondition(const Rules& rules, const Reaction& reaction, const Particles& particles, const CellGrid& grid,
                    std::size_t index) {
    const std::size_t enough =
        reaction.atMost < kMaxParticles ? reaction.atMost + 1 : reaction.atLeast; // To know the answer.
    const Vec3 place = placeInSpace(particles, index);
    const std::uint32_t counted = reaction.neighbour ? 1U << *reaction.neighbour : ~0U; // A bit for each type.
    const std::span order = grid.order();
    std::size_t count = 0;
    grid.forEachRunNear(index, [&](std::uint32_t begin, std::uint32_t end, CellGrid::Image /*image*/) {
        // Those of the right type are listed first, without a branch, since which they are cannot be foreseen.
        for (std::array<std::uint32_t, 64> listed; begin < end && count < enough;) { // NOLINT(*-member-init)
            std::size_t size = 0;
            for (; begin < end && size < listed.size(); ++begin) {
                const std::uint32_t other = listed[size] = order[begin];
                size += counted >> particles.type[other] & (other != index ? 1U : 0U);
            }
            for (const std::uint32_t other : std::span(listed).first(size)) {
                const Vec3 way = separationInSpace(rules, place, placeInSpace(particles, other));
                count += dot(way, way) <= reaction.within * reaction.within ? 1 : 0;
            }
        }
    });
    return count >= reaction.atLeast && count <= reaction.atMost;
}

/// One number tells the first way that picks the particle. Those after it draw afresh.
template <class Holds>
std::optional<std::uint32_t> drawWinner(const Chances& chances, Random random, Holds holds) {
    const double first = random.uniform();
    bool isPastFirst = false;
    for (const Chances::Way& way : chances.ways) {
        const bool isPicked = isPastFirst ? random.uniform() < way.chance : first < way.chanceSoFar;
        if (isPicked && holds(way.reaction)) {
            return way.reaction;
        }
        isPastFirst = isPastFirst || isPicked;
    }
    return std::nullopt;
}

/// Those of the present step, in order of id. All conditions see the particles as they are now.
std::vector<Firing> findFirings(const World& world, const Particles& particles, CellGrid& grid,
                                const Workers& workers) {
    const Rules& rules = world.rules;
    const std::array<Chances, kMaxTypes> byType = chancesByType(rules);
    const auto randomOf = [seed = world.seed, step = world.step](ParticleId id) {
        return Random(seed, step, id, Purpose::DecayChance);
    };
    const auto picked = workers.mapSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        std::array<std::uint32_t, Workers::kSpan> indices; // NOLINT(*-member-init): it is filled as far as it is read.
        std::size_t count = 0;
        for (std::size_t i = begin; i < end; ++i) {
            indices[count] = static_cast<std::uint32_t>(i);
            count += randomOf(particles.id[i]).uniform() < byType[particles.type[i]].chanceOfAny ? 1 : 0;
        }
        return std::vector(indices.data(), indices.data() + count);
    });

    double range = 0.0;
    for (const Reaction& reaction : rules.reactions) {
        range = std::max(range, hasCondition(reaction) ? reaction.within : 0.0);
    }
    if (range > 0.0 && !std::ranges::all_of(picked, [](const auto& span) { return span.empty(); })) {
        grid.build(rules, range, particles, workers);
    }
    std::vector<std::vector<Firing>> inSpan(picked.size());
    workers.forEach(picked.size(), [&](std::size_t span) {
        for (const std::uint32_t index : picked[span]) {
            const auto holds = [&](std::size_t which) {
                return which == rules.reactions.size() || !hasCondition(rules.reactions[which]) ||
                       meetsCondition(rules, rules.reactions[which], particles, grid, index);
            };
            if (const auto winner = drawWinner(byType[particles.type[index]], randomOf(particles.id[index]), holds)) {
                inSpan[span].push_back({index, *winner});
            }
        }
    });

    std::vector<Firing> firings;
    for (const std::vector<Firing>& span : inSpan) {
        firings.insert(firings.end(), span.begin(), span.end());
    }
    std::ranges::sort(firings, {}, [&](Firing one) { return particles.id[one.index]; });
    return firings;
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
    const Landscape land(world.rules);
    const auto count = static_cast<double>(products.size());
    const double radius = ringRadius(world.rules, products);
    Random random(world.seed, world.step, parent.id, Purpose::DecayRing);
    double angle = random.angle();
    const Vec2 lean = inSpace(world.rules) ? polar(1.0, random.angle()) : Vec2{1.0, 0.0}; // Of the ring, about x.
    for (const TypeIndex type : products) {
        const float mass = representableMass(world.rules.types[type].mass);
        const double speedFactor = mass > 0.0F && parent.mass > 0.0F ? parent.mass / (count * mass) : 1.0;
        const Vec2 offset = radius > 0.0 ? polar(radius, angle) : Vec2{};
        const Particle product{.id = nextId++,
                               .type = type,
                               .x = parent.x,
                               .y = parent.y,
                               .vx = static_cast<float>(parent.vx * speedFactor),
                               .vy = static_cast<float>(parent.vy * speedFactor),
                               .mass = mass,
                               .z = static_cast<float>(parent.z + offset.y * lean.y),
                               .vz = static_cast<float>(parent.vz * speedFactor)};
        if (product.id == firstId) {
            particles.set(index, product);
        } else {
            particles.add(product);
            if (!particles.creature.empty()) {
                particles.creature.back() = particles.creature[index];
            }
        }
        land.moveBy(world.rules, particles, product.id == firstId ? index : particles.size() - 1,
                    {offset.x, offset.y * lean.x});
        angle += 2.0 * std::numbers::pi / count;
    }
}

} // namespace

DecayOutcome decayParticles(const World& world, Particles& particles, std::size_t dust, CellGrid& grid,
                            const Workers& workers) {
    const Rules& rules = world.rules;
    DecayOutcome outcome{.nextId = world.nextId, .firings = std::vector<std::size_t>(rules.reactions.size())};
    std::vector<std::uint32_t> dead;
    for (const auto [index, reaction] : findFirings(world, particles, grid, workers)) {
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
