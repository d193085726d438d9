#include "formats/import/table_warnings.hpp"

#include "analysis/orbits.hpp"
#include "model/bodies.hpp"
#include "model/type_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cfloat>

namespace corpuscle {
namespace {

using Clauses = std::vector<std::string>;

void addWarningsOfMotion(const World& world, Clauses& clauses) {
    const Rules& rules = world.rules;
    std::size_t outside = 0;
    double fastestCut = 0.0;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const Vec2 place = positionOf(world.particles, i);
        const bool isOutside = rules.boundary == Boundary::Respawn
                                   ? place.length() > rules.width / 2
                                   : std::abs(place.x) > rules.width / 2 || std::abs(place.y) > rules.height / 2;
        outside += isOutside && rules.boundary != Boundary::Open ? 1 : 0;
        if (const double speed = velocityOf(world.particles, i).length();
            speed > 1.001 * speedLimit(rules, rules.types[world.particles.type[i]])) {
            fastestCut = std::max(fastestCut, speed);
        }
    }
    if (outside > 0) {
        clauses.push_back(fmt::format("world.boundary = {} will bring in {} of the particles, which lie outside the "
                                      "world of {} x {} around the origin",
                                      choiceName<&Rules::boundary>(rules.boundary), outside, rules.width,
                                      rules.height));
    }
    if (fastestCut > 0.0) {
        clauses.push_back(fmt::format("world.max_speed = {} cuts speeds of up to {:.4g}", rules.maxSpeed, fastestCut));
    }
}

/// Whether the fastest particle moves by so few of the last digit in a step that rounding bends its path.
bool stepDrownsInRounding(const World& world) {
    std::size_t fastest = 0;
    const auto speedOf = [&](std::size_t index) { return velocityOf(world.particles, index).length(); };
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        fastest = speedOf(i) > speedOf(fastest) ? i : fastest;
    }
    const double stride = speedOf(fastest) * world.rules.dt;
    return stride > 0.0 && stride < 100.0 * FLT_EPSILON * positionOf(world.particles, fastest).length();
}

void addWarningsOfOrbits(const World& world, Clauses& clauses) {
    const Rules& rules = world.rules;
    const SystemScales scales = scalesOf(world.particles);
    const auto addIf = [&](bool spoils, std::string clause) {
        if (spoils) {
            clauses.push_back(std::move(clause));
        }
    };
    constexpr double kFarOff = 30.0;
    const double slack = keepsAllDigits(rules) ? 1e7 : 1.0; // It follows bodies that nearly fall into each other.
    const bool misfits = scales.balancingG > 0.0 &&
                         (rules.g > kFarOff * scales.balancingG * slack || kFarOff * rules.g < scales.balancingG);
    addIf(rules.g == 0.0 && rules.collisions == Collisions::Pass, "gravity.g = 0 lets nothing orbit");
    addIf(rules.g != 0.0 && misfits,
          fmt::format("gravity.g = {} is far from the {:.2g} that the speeds suggest", rules.g, scales.balancingG));
    addIf(rules.law != Law::None,
          fmt::format("interaction.law = {} adds other forces", choiceName<&Rules::law>(rules.law)));
    addIf(rules.drag > 0.0, fmt::format("world.drag = {} slows the bodies", rules.drag));
    addIf(rules.decay, "decay.enabled changes them");
    addIf(rules.softening > 0.1 * scales.closeOrbit && scales.closeOrbit > 0.0,
          fmt::format("world.softening = {} blunts gravity between bodies {:.3g} apart", rules.softening,
                      scales.closeOrbit));
    if (!keepsAllDigits(rules) && rules.g > 0.0 && scales.shortPeriod > 0.0) {
        const double period = scales.shortPeriod / std::sqrt(rules.g);
        addIf(!misfits && rules.dt > period / 20.0,
              fmt::format("world.dt = {} is too long for an orbit that takes {:.3g}", rules.dt, period));
        addIf(stepDrownsInRounding(world),
              fmt::format("world.dt = {} is lost in rounding unless solver.method is precise", rules.dt));
    }
}

} // namespace

void warnOfSettings(const World& world, bool areBodies, std::vector<std::string>& notes) {
    Clauses clauses;
    addWarningsOfMotion(world, clauses);
    if (areBodies && !world.particles.empty()) {
        addWarningsOfOrbits(world, clauses);
    }
    if (!clauses.empty()) {
        notes.push_back(fmt::format("this world will spoil the table: {}{}", fmt::join(clauses, "; "),
                                    areBodies ? ". The recipe orbits fits itself to a table" : ""));
    }
}

} // namespace corpuscle
