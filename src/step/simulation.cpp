#include <corpuscle/simulation.hpp>

#include "history/chronicler.hpp"
#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "model/plan.hpp"
#include "step/boundary.hpp"
#include "step/decay.hpp"
#include "step/integrators.hpp"
#include "step/life/dust.hpp"
#include "step/life/jostling.hpp"
#include "step/life/life_cycle.hpp"
#include "step/motion.hpp"

#include <cmath>

namespace corpuscle {
namespace {

void requireFinite(const Particles& particles) {
    if (!isFinite(particles, 0, particles.size())) {
        throw Error("a particle's position or velocity is not finite");
    }
}

} // namespace

/// The stages of a step. They work on a copy of the particles, so that a step that fails leaves no trace.
struct Simulation::Stages : StepScratch {
    using StepScratch::StepScratch;

    /// Returns the particles that take part in the forces, with only the columns that the plan uses.
    const Particles& setDustAside(const World& world, const StepPlan& plan) {
        const Particles& all = world.particles;
        resize(dust, 0);
        if (plan.lives) {
            separateDust(all, bodies, dust);
        } else if (all.creature.empty() && (all.exact.empty() || plan.integrator == Integrator::Precise)) {
            return all;
        } else {
            bodies = all;
            bodies.creature.clear();
        }
        for (Particles* some : {&bodies, &dust}) {
            some->exact.clear();
            some->exactDepth.clear();
        }
        return bodies;
    }

    void integrate(const World& world, const StepPlan& plan, const Particles& start) {
        switch (plan.integrator) {
        case Integrator::Leapfrog:
            stepByLeapfrog(world, start, next, *this);
            break;
        case Integrator::Passes:
            stepInPasses(world, start, next, *this);
            break;
        case Integrator::Precise:
            requireFinite(start);
            precise.step(world, next, workers);
        }
    }

    DecayOutcome react(const World& world) {
        if (!world.rules.reactions.empty()) { // Their conditions need all particles inside.
            confine(world);
        }
        return decayParticles(world, next, dust.size(), neighbours, workers);
    }

    void confine(const World& world) { moveAndConfine(world, next, workers); }

    void blowDust(const World& world) {
        const DustMotion motion(world.rules);
        moveAndConfine(world, dust, workers,
                       [&](std::size_t begin, std::size_t end) { motion.blow(world, dust, begin, end); });
        appendRows(dust, next, 0, dust.size());
    }

    Landscape land; ///< Held here, so that no stage has to map it again.
    CellGrid neighbours;
    Particles next;
    Particles bodies;
    Particles dust;
};

Simulation::Simulation(World world, int threads)
    : world_(std::move(world)), stages_(std::make_unique<Stages>(threads)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step() {
    prepareForStep(world_);
    const StepPlan plan = planStep(world_.rules);
    Stages& stages = *stages_;
    stages.land = Landscape(world_.rules);

    const Particles& bodies = stages.setDustAside(world_, plan);
    stages.integrate(world_, plan, bodies);
    DecayOutcome decay = plan.reacts ? stages.react(world_) : DecayOutcome{.nextId = world_.nextId};
    stages.confine(world_);
    if (plan.lives) {
        stages.blowDust(world_);
    }

    std::swap(world_.particles, stages.next);
    world_.nextId = decay.nextId;
    ++world_.step;
    decayIsCapped_ = decay.isCapped;
    firings_ = std::move(decay.firings);
    if (plan.lives) {
        runToEnd([this] {
            if (jostles(world_)) {
                turnAndJostle(world_);
            }
            runLifeCycle(world_);
            recordHistory(world_);
        });
    } else {
        clearLife(world_);
    }
}

Forces Simulation::forces() {
    validate(world_);
    Particles& arranged = stages_->next = world_.particles;
    requireFinite(arranged);
    fitDepth(world_.rules, arranged);
    Forces forces;
    clearForces(world_.rules, arranged.size(), forces);
    const std::size_t axes = axesOf(world_.rules);
    if (integratorOf(world_.rules) == Integrator::Precise) {
        const std::vector<Vec3> exact = stages_->precise.forces(world_);
        for (std::size_t axis = 0; axis < axes; ++axis) {
            std::ranges::transform(exact, (forces.*kForceParts[axis]).begin(), representable, kAxes[axis]);
        }
        return forces;
    }
    if (world_.rules.boundary == Boundary::Wrap) {
        applyBoundary(world_, arranged, 0, arranged.size());
    }
    for (std::size_t i = 0; i < arranged.size(); ++i) {
        arranged.id[i] = i; // The solver reorders the copy, and this leads back.
    }
    if (!world_.rules.lifeCycle.enabled) {
        arranged.creature.clear();
    }
    eraseWhere(arranged, [&](std::size_t index) { return arranged.membership(index) == kDust; });
    takeTestParticles(world_.rules, arranged);
    Forces& found = stages_->forces;
    stages_->field.compute(world_, arranged, found, stages_->workers);

    for (std::size_t i = 0; i < arranged.size(); ++i) {
        const auto original = static_cast<std::size_t>(arranged.id[i]);
        for (const auto part : std::span(kForceParts).first(axes)) {
            if (!std::isfinite((found.*part)[i])) {
                throw infiniteForceIn(world_, original);
            }
            (forces.*part)[original] = (found.*part)[i];
        }
    }
    return forces;
}

} // namespace corpuscle
