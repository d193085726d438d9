#include "step/life/feeding.hpp"

#include "analysis/totals.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/life/dust.hpp"
#include "step/life/nearby.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

constexpr double kSpilledShare = 0.25; ///< Of what a hunter takes.
constexpr double kHalfTastyShare =
    0.03; ///< A family with this share of all members is bitten half as often as it can be.
constexpr double kBitesWardedOff = 0.7;    ///< The share, by the thickest armour.
constexpr double kUsualNiche = 0.15;       ///< A creature in a niche with this share pays the upkeep as it is stated.
constexpr double kCostOfArmour = 1.5;      ///< Of the thickest, as a share of the upkeep.
constexpr double kCostOfSpeed = 0.6;       ///< The same for a speed of one core a round.
constexpr std::uint64_t kRoundsToForm = 4; ///< In a food web, a new body sheds no strays while it draws together.

double widestMouth(const Rules& rules) {
    return rules.lifeCycle.mouth * lifeCore(rules);
}

/// In the creature's own lengths.
double distanceFrom(const World& world, const CreatureBody& body, std::size_t particle) {
    return body.physique.toOwn(separationInSpace(world.rules, body.centre, placeInSpace(world.particles, particle)))
        .length();
}

/// For each creature as prey. Bites fail as hunters become many, or they would overshoot and the world would die. And
/// hunters have a taste for what is common, which spares new families and keeps any one from taking over.
std::vector<double> chancesOfBite(const World& world, std::span<const CreatureBody> bodies) {
    const std::vector<Individual>& living = world.ecosystem.living;
    const auto hunts = [&](std::size_t place) { return isHunter(world.rules, living[place].genome); };
    const std::vector<double> all = membersInBasin(bodies);
    const std::vector<double> ofDiet = membersAlike(bodies, hunts);
    const std::vector<double> common = membersInFamily(world.ecosystem, bodies);
    const LifeCycle& life = world.rules.lifeCycle;
    std::vector<double> chances;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const double hunting = hunts(place) ? ofDiet[place] : all[place] - ofDiet[place];
        const double braked = life.bite * (1.0 - hunting / std::max(all[place], 1.0) / life.hunterShare);
        chances.push_back(braked * common[place] / (common[place] + kHalfTastyShare * all[place] + 1.0) *
                          (1.0 - kBitesWardedOff * living[place].genome.armour));
    }
    return chances;
}

} // namespace

/// It grows with the body. So neither shrinking to a speck nor spreading to a haze pays.
double mouthOf(const CreatureBody& body, double widest) {
    constexpr double kMouthPerRadius = 1.6;
    constexpr double kLeastShare = 0.25;
    return std::clamp(kMouthPerRadius * body.radius / body.physique.meanScale(), kLeastShare * widest, widest);
}

bool preysOn(const World& world, std::span<const CreatureBody> bodies, Membership hunter, Membership prey) {
    const std::vector<Individual>& living = world.ecosystem.living;
    return isHunter(world.rules, living[hunter].genome) && living[hunter].family != living[prey].family &&
           bodies[prey].size < bodies[hunter].size;
}

bool wasBitten(const World& world, const Individual& one, std::uint64_t rounds) {
    return one.situation.bittenBy != 0 && hasFoodWeb(world.rules) &&
           world.step - one.situation.bittenAt <= rounds * world.rules.lifeCycle.roundSteps;
}

bool isEating(const World& world, const Individual& hunter) {
    return std::ranges::any_of(world.ecosystem.living, [&](const Individual& prey) {
        return prey.situation.bittenBy == hunter.id && wasBitten(world, prey, kRoundsInJaws);
    });
}

std::vector<double> nicheShares(const World& world, std::span<const CreatureBody> bodies) {
    constexpr double kWidthOfBand = 0.3; // In the logarithm of size.
    const std::vector<Individual>& living = world.ecosystem.living;
    std::vector<double> shares = membersAlike(bodies, [&](std::size_t place) {
        const Genome& genome = living[place].genome;
        return std::pair(isHunter(world.rules, genome), std::round(genome.size / kWidthOfBand));
    });
    std::ranges::transform(shares, membersInBasin(bodies), shares.begin(),
                           [](double niche, double all) { return niche / (all + 1.0); });
    return shares;
}

void shedStrays(World& world, std::span<CreatureBody> bodies) {
    const Rules& rules = world.rules;
    const double farthest = rules.lifeCycle.shedAt * lifeCore(rules);
    std::vector<double> sparedFrom; // A size.
    for (const Individual& one : world.ecosystem.living) {
        const bool isForming = hasFoodWeb(rules) && world.step - one.born < kRoundsToForm * rules.lifeCycle.roundSteps;
        sparedFrom.push_back(isForming ? 0.0 : fullSize(rules, one.genome));
    }
    const DustMotion dust(rules);
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const Membership owner = world.particles.creature[i];
        if (owner < bodies.size() && static_cast<double>(bodies[owner].size) < sparedFrom[owner] &&
            distanceFrom(world, bodies[owner], i) > farthest) {
            dust.release(world, i);
            --bodies[owner].size;
        }
    }
}

void payUpkeep(World& world, std::span<CreatureBody> bodies) {
    const Rules& rules = world.rules;
    const double fast = corePerRound(rules);
    const std::vector<double> niches = nicheShares(world, bodies);
    std::vector<double> chances;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const double speed = bodies[place].swimming().length() / (fast * bodies[place].physique.swiftness());
        const double extra = kCostOfSpeed * speed * speed + kCostOfArmour * world.ecosystem.living[place].genome.armour;
        const double competition = 0.5 + 0.5 * niches[place] / kUsualNiche;
        chances.push_back(rules.lifeCycle.upkeep / 100.0 * (1.0 + extra) * competition);
    }
    const double widest = widestMouth(rules);
    const DustMotion dust(rules);
    const Landscape land(rules);
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Membership owner = particles.creature[i];
        if (owner < bodies.size() &&
            Random(world.seed, world.step, particles.id[i], Purpose::Upkeep).uniform() < chances[owner]) {
            CreatureBody& body = bodies[owner]; // Inside its mouth, it would just be eaten again.
            land.moveTo(rules, particles, i, body.centre + body.physique.toWorld({-1.3 * mouthOf(body, widest), 0.0}));
            applyBoundary(world, particles, i, i + 1);
            dust.release(world, i);
            --body.size;
        }
    }
}

void swallow(World& world, std::size_t particle, Membership eater, Vec3 velocity) {
    Particles& particles = world.particles;
    particles.creature[particle] = eater;
    particles.type[particle] = drawMeal(world.ecosystem.living[eater].genome, world.rules.types.size(),
                                        {world.seed, world.step, particles.id[particle], Purpose::Diet});
    particles.mass[particle] = representableMass(world.rules.types[particles.type[particle]].mass);
    setVelocityInSpace(particles, particle, velocity);
    applyBoundary(world, particles, particle, particle + 1); // It may have grown into a wall.
}

void graze(World& world, std::span<const CreatureBody> bodies) {
    const std::vector<Individual>& living = world.ecosystem.living;
    const double widest = widestMouth(world.rules);
    double longest = 0.0;
    for (const CreatureBody& body : bodies) {
        longest = std::max(longest, mouthOf(body, widest) * body.physique.along);
    }
    const Nearby dust(world, longest, kDust);
    std::vector<std::pair<double, Membership>> nearest(world.particles.size(), {HUGE_VAL, kDust});
    for (Membership place = 0; place < bodies.size(); ++place) {
        if (living[place].born == world.step || isHunter(world.rules, living[place].genome)) {
            continue;
        }
        const CreatureBody& body = bodies[place];
        const double mouth = mouthOf(body, widest);
        dust.forEachWithin(body.centre, 1.0001 * longest, [&](std::uint32_t i, Vec3 way, double distance) {
            if (body.physique.toOwn(way).length() < mouth && dust.land().isOpenInSpace(body.centre, way)) {
                nearest[i] = std::min(nearest[i], {distance, place});
            }
        });
    }
    for (std::size_t i = 0; i < nearest.size(); ++i) {
        if (const Membership eater = nearest[i].second; eater != kDust) {
            swallow(world, i, eater, bodies[eater].velocity);
        }
    }
}

void hunt(World& world, std::span<const CreatureBody> bodies) {
    std::vector<Individual>& living = world.ecosystem.living;
    const double range = 2.5 * longestReach(bodies);
    const Nearby creatures(world.rules, range, bodies);
    std::vector<std::pair<double, Membership>> attackers(bodies.size(), {HUGE_VAL, kDust});
    for (Membership prey = 0; prey < bodies.size(); ++prey) {
        creatures.forEachWithin(bodies[prey].centre, range, [&](Membership hunter, Vec3 way, double /*distance*/) {
            if (preysOn(world, bodies, hunter, prey) && living[hunter].born != world.step &&
                creatures.land().isOpenInSpace(bodies[prey].centre, way)) {
                const CreatureBody& body = bodies[hunter];
                attackers[prey] = std::min(attackers[prey], {body.physique.toOwn(way).length() / body.girth(), hunter});
            }
        });
    }
    const std::vector<double> chances = chancesOfBite(world, bodies);
    const double widest = widestMouth(world.rules);
    const DustMotion dust(world.rules);
    const Landscape land(world.rules);
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const Membership prey = world.particles.creature[i];
        const Membership hunter = prey < bodies.size() ? attackers[prey].second : kDust;
        if (hunter == kDust || distanceFrom(world, bodies[hunter], i) >= mouthOf(bodies[hunter], widest)) {
            continue;
        }
        Random random(world.seed, world.step, world.particles.id[i], Purpose::Bite);
        const Vec3 jaws = bodies[hunter].centre;
        if (random.uniform() < chances[prey] &&
            land.isOpenInSpace(jaws, separationInSpace(world.rules, jaws, placeInSpace(world.particles, i)))) {
            living[prey].situation.bittenBy = living[hunter].id;
            living[prey].situation.bittenAt = world.step;
            random.uniform() < kSpilledShare ? dust.scatter(world, i, jaws)
                                             : swallow(world, i, hunter, bodies[hunter].velocity);
        }
    }
}

} // namespace corpuscle
