#include "step/life/founding.hpp"

#include "model/bodies.hpp"
#include "model/type_table.hpp"
#include "step/life/dust.hpp"
#include "step/life/feeding.hpp"
#include "step/life/nearby.hpp"

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

/// A founder mutates this many times as far as a child. In a food web it must swim from the start.
constexpr double kFounderSpread = 2.0;
constexpr double kWebFounderSpread = 3.0;

/// The type that pulls on the others most, without which a body falls apart.
std::size_t nucleusOf(const Rules& rules) {
    std::vector<double> pulls(rules.types.size());
    for (std::size_t cell = 0; cell < pulls.size() * pulls.size(); ++cell) {
        pulls[cell % pulls.size()] += rules.attraction(cell / pulls.size(), cell % pulls.size());
    }
    return static_cast<std::size_t>(std::ranges::max_element(pulls) - pulls.begin());
}

/// It eats only the types that the world starts with. In a food web it favours a few, which give its family's colours.
/// `first` is the id of the first that is founded in this step.
Individual makeFounder(const World& world, CreatureId id, CreatureId first) {
    const Rules& rules = world.rules;
    const CreatureId model = rules.lifeCycle.hasOneFounder ? first : id;
    Random random(world.seed, world.step, model, Purpose::Mutation);
    Individual one{.id = id, .founder = model, .family = model, .born = world.step};
    const Range tastes = geneNamed("diet").limits;
    const bool isWeb = hasFoodWeb(rules);
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        const bool isFavoured = isWeb && (random.uniform() < 0.35 || type == nucleusOf(rules));
        const double otherwise = isWeb ? tastes.min : 0.0;
        const double taste = isFavoured ? tastes.max : otherwise;
        one.genome.diet.push_back(rules.types[type].spawn.count > 0 ? taste : kNeverEaten);
    }
    one.genome = mutated(one.genome, rules.types.size(),
                         (isWeb ? kWebFounderSpread : kFounderSpread) * rules.lifeCycle.mutation, random);
    if (isWeb) {
        drawWebGenes(one.genome, rules.lifeCycle, random);
        one.genome.hunts = rules.lifeCycle.hasOneFounder ? 0.0 : one.genome.hunts; // It would have no prey.
        random = model == id ? random : Random(world.seed, world.step, id, Purpose::Mutation);
        one.situation.heading = random.uniform(-std::numbers::pi, std::numbers::pi);
    }
    return one;
}

std::vector<std::uint32_t> freeParticles(const Particles& particles) {
    std::vector<std::uint32_t> indices(particles.size());
    std::iota(indices.begin(), indices.end(), 0U);
    std::erase_if(indices, [&](std::uint32_t i) { return particles.creature[i] != kFree; });
    return indices;
}

void foundFromClumps(World& world, double leastShare) {
    const std::vector<std::uint32_t> indices = freeParticles(world.particles);
    World loose{.rules = world.rules};
    for (const std::uint32_t i : indices) {
        loose.particles.add(world.particles.at(i));
    }
    fitDepth(loose.rules, loose.particles);
    const CreatureBodies clumps = findClumps(loose);
    const auto strays = static_cast<double>(std::ranges::count(clumps.ofParticle, kNoCreature));
    if (strays > (1.0 - leastShare) * static_cast<double>(indices.size())) {
        return;
    }
    std::vector<Individual>& living = world.ecosystem.living;
    for (std::size_t each = 0; each < indices.size(); ++each) {
        if (const std::uint32_t clump = clumps.ofParticle[each]; clump != kNoCreature) {
            world.particles.creature[indices[each]] = static_cast<Membership>(living.size() + clump);
        }
    }
    std::generate_n(std::back_inserter(living), clumps.all.size(), [&, first = world.ecosystem.nextId] {
        return makeFounder(world, world.ecosystem.nextId++, first);
    });
}

/// Each founder takes the free particles nearest to a random one, until only the dust's share is left.
void foundFromNeighbours(World& world) {
    const Rules& rules = world.rules;
    Particles& particles = world.particles;
    std::vector<std::uint32_t> seeds = freeParticles(particles);
    std::ranges::sort(seeds, {}, [&](std::uint32_t i) {
        return std::pair(Random(world.seed, world.step, particles.id[i], Purpose::Founding).bits(), i);
    });
    const double usualRange = (inSpace(rules) ? 1.8 : 1.3) * rules.lifeCycle.shedAt * lifeCore(rules);
    const Nearby free(world, usualRange * lengthsFor(rules, rules.lifeCycle.sizeMax), kFree);
    double wanted = 0.9 * (1.0 - rules.lifeCycle.dustShare) * static_cast<double>(seeds.size());
    const CreatureId first = world.ecosystem.nextId;
    Individual founder = makeFounder(world, first, first);
    for (const std::uint32_t seed : seeds) {
        if (particles.creature[seed] != kFree || wanted <= 0.0) {
            continue;
        }
        const double full = fullSize(rules, founder.genome);
        std::vector<std::pair<double, std::uint32_t>> near;
        free.forEachInSight(placeInSpace(particles, seed), usualRange * physiqueOf(rules, founder, 0).scale,
                            [&](std::uint32_t i, Vec3 /*way*/, double distance) {
                                if (particles.creature[i] == kFree) {
                                    near.emplace_back(distance, i);
                                }
                            });
        if (static_cast<double>(near.size()) < std::max<double>(0.4 * full, kSmallestCreature)) {
            continue;
        }
        std::ranges::sort(near);
        near.resize(std::min(near.size(), static_cast<std::size_t>(0.7 * full)));
        world.ecosystem.living.push_back(founder);
        for (const auto& [distance, i] : near) {
            swallow(world, i, static_cast<Membership>(world.ecosystem.living.size() - 1), {});
        }
        wanted -= static_cast<double>(near.size());
        founder = makeFounder(world, ++world.ecosystem.nextId, first);
    }
}

} // namespace

bool foundCreatures(World& world, double leastShare) {
    hasFoodWeb(world.rules) ? foundFromNeighbours(world) : foundFromClumps(world, leastShare);
    if (world.ecosystem.living.empty()) {
        return false;
    }
    const DustMotion dust(world.rules);
    for (const std::uint32_t i : freeParticles(world.particles)) {
        dust.release(world, i);
    }
    return true;
}

void giveWebGenes(World& world) {
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        Individual& one = world.ecosystem.living[place];
        if (one.genome == Genome{one.genome.offsets, one.genome.diet}) {
            Random random(world.seed, world.step, one.family, Purpose::Founding);
            drawWebGenes(one.genome, world.rules.lifeCycle, random);
            const double fullness =
                static_cast<double>(bodies[place].size + 1) / static_cast<double>(world.rules.lifeCycle.divideAt);
            one.genome.size = geneNamed("size").limits.clamp(
                std::min(one.genome.size, portable::log(2.5 * fullness))); // Or it would starve at once.
            one.situation.heading = portable::atan2(bodies[place].velocity.y, bodies[place].velocity.x);
        }
    }
}

} // namespace corpuscle
