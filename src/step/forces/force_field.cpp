#include "step/forces/force_field.hpp"

#include "model/particle_columns.hpp"
#include "model/physique.hpp"
#include "model/plan.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "step/forces/solvers.hpp"

#include <numeric>

namespace corpuscle {
namespace {

/// Larger leaves trade series for exact pairs.
std::size_t leafSizeFor(const Rules& rules, const SolverPlan& plan) {
    return (plan.pairLaw == Method::Tree ? 48 + 4 * rules.types.size() : 40) * (inSpace(rules) ? 2 : 1);
}

/// The tree's errors would keep a settled body trembling. So it allows less of them as the particles fall below the
/// speed to which errors of the whole tolerance could have driven them.
double toleranceFor(const World& world, const Particles& particles, const SolverPlan& plan) {
    constexpr double kLeastShare = 0.01; // The errors are then those of rounding.
    const Rules& rules = world.rules;
    const double mass = rules.types.front().mass;
    const double drag = plan.pairLaw == Method::Tree ? dragRate(rules, rules.types.front(), mass) : 0.0;
    if (drag == 0.0) {
        return rules.tolerance;
    }
    const auto count = static_cast<double>(particles.size());
    const double meanStrength = std::accumulate(rules.strength.begin(), rules.strength.end(), 0.0) /
                                static_cast<double>(rules.types.size() * rules.types.size());
    const double driven = rules.tolerance * rules.gain * meanStrength * count / (mass * drag) *
                          -portable::expm1(-drag * rules.dt * static_cast<double>(world.step));
    double squares = 0.0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        squares += dot(velocityInSpace(particles, i), velocityInSpace(particles, i));
    }
    const double speed = std::sqrt(squares / count);
    return rules.tolerance * (speed < driven ? std::max(speed / driven, kLeastShare) : 1.0);
}

} // namespace

void ForceField::compute(const World& world, Particles& particles, Forces& forces, const Workers& workers) {
    const Rules& rules = world.rules;
    clearForces(rules, particles.size(), forces);
    if (particles.empty()) {
        return;
    }
    SolverPlan plan = planSolvers(rules, particles.size());
    const bool goesByBody = plan.pairLaw && hasFoodWeb(rules) && !world.ecosystem.living.empty();
    if (goesByBody) {
        computeByBody(world, particles, forces, workers);
        plan.pairLaw.reset();
    }
    if (plan.pairLaw == Method::Grid) {
        grid_.build(rules, longestPairRange(rules), particles, workers);
        reorder(grid_.order(), particles, workers);
        const PairTable table(world);
        suitsClumpSolver(table, grid_) ? addClumpPairLaw(rules, table, grid_, particles, forces, recoils_, workers)
                                       : addGridPairLaw(rules, table, grid_, particles, forces, workers);
    }
    if (plan.usesTree()) {
        tree_.build(
            particles,
            {leafSizeFor(rules, plan), toleranceFor(world, particles, plan), plan.gravity == Method::Tree, world.step},
            workers);
        reorder(tree_.order(), particles, workers);
        if (plan.pairLaw == Method::Grid || goesByBody) {
            reorder(tree_.order(), forces, workers);
        }
    }
    if (plan.pairLaw == Method::Tree) {
        addTreePairLaw(rules, PairTable(world), tree_, moments_, particles, forces, workers);
    } else if (plan.pairLaw == Method::Direct) {
        addDirectPairLaw(rules, PairTable(world), particles, forces, workers);
    }
    if (plan.gravity == Method::Tree) {
        addTreeGravity(rules, tree_, moments_, particles, forces, workers);
    } else if (plan.gravity == Method::Direct) {
        addDirectGravity(rules, particles, forces, workers);
    }
}

/// It sorts the particles by creature. The free ones come last, and feel only each other.
void ForceField::computeByBody(const World& world, Particles& particles, Forces& forces, const Workers& workers) {
    const auto groupOf = [&](Membership owner) { return std::min<std::size_t>(owner, world.ecosystem.living.size()); };
    std::vector<std::uint32_t> starts(groupOf(kFree) + 2);
    for (const Membership owner : particles.creature) {
        ++starts[groupOf(owner) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (!std::ranges::is_sorted(particles.creature)) {
        std::vector<std::uint32_t> order(particles.size());
        std::vector<std::uint32_t> next = starts;
        for (std::uint32_t i = 0; i < particles.size(); ++i) {
            order[next[groupOf(particles.creature[i])]++] = i;
        }
        reorder(order, particles, workers);
    }
    const PairTable table(world);
    setBodyPairLaw(world, table, starts, particles, spareParticles_, forces, workers);

    const std::size_t members = starts[groupOf(kFree)];
    if (members < particles.size()) {
        Particles free;
        appendRows(particles, free, members, particles.size());
        Forces among;
        clearForces(world.rules, free.size(), among);
        grid_.build(world.rules, longestPairRange(world.rules), free, workers);
        reorder(grid_.order(), free, workers);
        addGridPairLaw(world.rules, table, grid_, free, among, workers);
        for (const auto part : kForceParts) {
            for (std::size_t i = 0; i < (among.*part).size(); ++i) {
                (forces.*part)[members + grid_.order()[i]] = (among.*part)[i];
            }
        }
    }
}

void ForceField::reorder(std::span<const std::uint32_t> order, Particles& particles, const Workers& workers) {
    resizeLike(particles, spareParticles_, order.size());
    workers.forSpans(order.size(), [&](std::size_t begin, std::size_t end) {
        gather(order, particles, spareParticles_, begin, end);
    });
    std::swap(particles, spareParticles_);
}

void ForceField::reorder(std::span<const std::uint32_t> order, Forces& forces, const Workers& workers) {
    for (const auto part : kForceParts) {
        (spareForces_.*part).resize((forces.*part).size());
        workers.forSpans((forces.*part).size(), [&](std::size_t begin, std::size_t end) {
            gather(order, forces.*part, spareForces_.*part, begin, end);
        });
    }
    std::swap(forces, spareForces_);
}

} // namespace corpuscle
