#include "step/life/life_cycle.hpp"

#include "analysis/creatures.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/forces/cell_grid.hpp"
#include "step/life/dust.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// A mouth grows with the body up to LifeCycle::mouth. So neither shrinking to a speck nor spreading to a haze pays.
double mouthOf(const CreatureBody& body, double widest) {
    constexpr double kMouthPerRadius = 1.6;
    constexpr double kLeastShare = 0.25;
    return std::clamp(kMouthPerRadius * body.radius, kLeastShare * widest, widest);
}

} // namespace

void feedCreatures(World& world) {
    const Rules& rules = world.rules;
    const std::vector<Individual>& living = world.ecosystem.living;
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    const double widest = rules.lifeCycle.mouth * lifeCore(rules);
    Particles& particles = world.particles;
    if (bodies.empty() || widest <= 0.0) {
        return;
    }
    Particles places; // The creatures' centres, and then all particles.
    for (const CreatureBody& body : bodies) {
        places.add({.x = representable(body.centre.x), .y = representable(body.centre.y)});
    }
    appendRows(particles, places, 0, particles.size());
    CellGrid grid;
    grid.build(rules, 1.001 * widest, places, Workers(1));

    std::vector<std::pair<double, Membership>> nearest(particles.size(), {HUGE_VAL, kDust});
    for (Membership place = 0; place < bodies.size(); ++place) {
        const double mouth = living[place].born != world.step ? mouthOf(bodies[place], widest) : 0.0;
        grid.forEachRunNear(place, [&](std::uint32_t begin, std::uint32_t end, CellGrid::Image /*image*/) {
            for (const std::uint32_t other : grid.order().subspan(begin, end - begin)) {
                if (const std::size_t i = other - bodies.size(); places.membership(other) == kDust) {
                    const double distance = separation(rules, bodies[place].centre, positionOf(particles, i)).length();
                    nearest[i] = distance < mouth ? std::min(nearest[i], {distance, place}) : nearest[i];
                }
            }
        });
    }
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const Membership eater = nearest[i].second; eater != kDust) {
            particles.creature[i] = eater;
            particles.type[i] = drawMeal(living[eater].genome, rules.types.size(),
                                         {world.seed, world.step, particles.id[i], Purpose::Diet});
            particles.mass[i] = representableMass(rules.types[particles.type[i]].mass);
            setVelocity(particles, i, bodies[eater].velocity);
            applyBoundary(world, particles, i, i + 1); // It may have grown into a wall.
        }
    }
}

} // namespace corpuscle
