#include "step/forces/force_field.hpp"

#include "model/geometry.hpp"
#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "step/forces/solvers.hpp"

#include <numeric>

namespace corpuscle {
namespace {

/// The counts from which the tree is faster than the exact sum, as measured with AVX2. Its series cost more with
/// each type that the pair law has.
constexpr std::size_t kLeastForGravityTree = 2000;

/// Links to portable worlds rest on this count: it must never change.
constexpr std::size_t kLeastForPortableTree = 5000;

std::size_t leastForLatticeTree(const Rules& rules) {
    return 2400 + 125 * rules.types.size();
}

/// Larger leaves trade series for exact pairs.
std::size_t leafSizeFor(const Rules& rules, const SolverPlan& plan) {
    return plan.pairLaw == Method::Tree ? 48 + 4 * rules.types.size() : 40;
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
        squares += dot(velocityOf(particles, i), velocityOf(particles, i));
    }
    const double speed = std::sqrt(squares / count);
    return rules.tolerance * (speed < driven ? std::max(speed / driven, kLeastShare) : 1.0);
}

template <class Value>
void gather(std::span<const std::uint32_t> order, const std::vector<Value>& from, std::vector<Value>& to,
            std::size_t begin, std::size_t end) {
    std::transform(order.data() + begin, order.data() + end, to.data() + begin,
                   [values = from.data()](std::uint32_t index) { return values[index]; });
}

} // namespace

std::string SolverPlan::describe() const {
    const auto name = [](Method method) { return std::string(choiceName<&Rules::method>(method)); };
    if (pairLaw && gravity && pairLaw != gravity) {
        return name(*pairLaw) + " + " + name(*gravity);
    }
    const std::optional<Method> only = pairLaw ? pairLaw : gravity;
    return only ? name(*only) : "no forces";
}

SolverPlan planSolvers(const Rules& rules, std::size_t particleCount, bool hasDevice) {
    SolverPlan plan;
    const auto forUnlimitedRange = [&](std::size_t leastForTree) {
        if (rules.method != Method::Auto) {
            return rules.method == Method::Tree ? Method::Tree : Method::Direct;
        }
        const std::size_t least = std::max(leastForTree, rules.portable ? kLeastForPortableTree : 0);
        return particleCount >= least ? Method::Tree : Method::Direct;
    };
    if (hasUnlimitedPairLaw(rules)) {
        plan.pairLaw = forUnlimitedRange(leastForLatticeTree(rules));
    } else if (longestPairRange(rules) > 0.0) {
        plan.pairLaw = rules.method == Method::Direct ? Method::Direct : Method::Grid;
    }
    if (rules.g != 0.0) {
        plan.gravity = forUnlimitedRange(kLeastForGravityTree);
    }
    const auto suitsDevice = [](std::optional<Method> method) { return method && method != Method::Tree; };
    plan.isOnDevice = hasDevice && !whyNotOnDevice(rules) && (suitsDevice(plan.pairLaw) || suitsDevice(plan.gravity));
    return plan;
}

void ForceField::compute(const World& world, Particles& particles, Forces& forces, const Workers& workers,
                         bool mayUseDevice) {
    const Rules& rules = world.rules;
    forces.x.assign(particles.size(), 0.0F);
    forces.y.assign(particles.size(), 0.0F);
    if (particles.empty()) {
        return;
    }
    const SolverPlan plan = planSolvers(rules, particles.size(), device && mayUseDevice);
    if (plan.pairLaw == Method::Grid) {
        grid_.build(rules, longestPairRange(rules), particles, workers);
        reorder(grid_.order(), particles, workers);
    }
    if (plan.pairLaw == Method::Grid && plan.isOnDevice) {
        device->addPairLaw(rules, PairTable(world), &grid_, particles, forces);
    } else if (plan.pairLaw == Method::Grid) {
        const PairTable table(world);
        suitsClumpSolver(rules, table, grid_)
            ? addClumpPairLaw(rules, table, grid_, particles, forces, reactions_, workers)
            : addGridPairLaw(rules, table, grid_, particles, forces, workers);
    }
    if (plan.pairLaw == Method::Tree || plan.gravity == Method::Tree) {
        tree_.build(
            particles,
            {leafSizeFor(rules, plan), toleranceFor(world, particles, plan), plan.gravity == Method::Tree, world.step},
            workers);
        reorder(tree_.order(), particles, workers);
        if (plan.pairLaw == Method::Grid) {
            reorder(tree_.order(), forces, workers);
        }
    }
    if (plan.pairLaw == Method::Tree) {
        addTreePairLaw(rules, PairTable(world), tree_, moments_, particles, forces, workers);
    } else if (plan.pairLaw == Method::Direct) {
        plan.isOnDevice ? device->addPairLaw(rules, PairTable(world), nullptr, particles, forces)
                        : addDirectPairLaw(rules, PairTable(world), particles, forces, workers);
    }
    if (plan.gravity == Method::Tree) {
        addTreeGravity(rules, tree_, moments_, particles, forces, workers);
    } else if (plan.gravity == Method::Direct) {
        plan.isOnDevice ? device->addGravity(rules, particles, forces)
                        : addDirectGravity(rules, particles, forces, workers);
    }
}

void ForceField::reorder(std::span<const std::uint32_t> order, Particles& particles, const Workers& workers) {
    resize(spareParticles_, order.size());
    spareParticles_.creature.resize(particles.creature.size());
    spareParticles_.exact.clear();
    workers.forSpans(order.size(), [&](std::size_t begin, std::size_t end) {
        forEachColumn([&](auto column) { gather(order, particles.*column, spareParticles_.*column, begin, end); });
        if (!particles.creature.empty()) {
            gather(order, particles.creature, spareParticles_.creature, begin, end);
        }
    });
    std::swap(particles, spareParticles_);
}

void ForceField::reorder(std::span<const std::uint32_t> order, Forces& forces, const Workers& workers) {
    spareForces_.x.resize(order.size());
    spareForces_.y.resize(order.size());
    workers.forSpans(order.size(), [&](std::size_t begin, std::size_t end) {
        gather(order, forces.x, spareForces_.x, begin, end);
        gather(order, forces.y, spareForces_.y, begin, end);
    });
    std::swap(forces, spareForces_);
}

} // namespace corpuscle
