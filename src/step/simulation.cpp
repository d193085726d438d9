#include <corpuscle/simulation.hpp>

#include "model/particle_columns.hpp"
#include "model/validation.hpp"
#include "step/boundary.hpp"
#include "step/collisions/contact.hpp"
#include "step/decay.hpp"
#include "step/forces/force_field.hpp"
#include "step/life/dust.hpp"
#include "step/life/life_cycle.hpp"
#include "step/motion.hpp"
#include "step/precise/precise.hpp"
#include "step/scheme.hpp"
#include "step/test_particles.hpp"
#include "step/workers.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <atomic>
#include <cmath>

namespace corpuscle {
namespace {

constexpr const char* kNotFinite = "a particle's position or velocity is not finite";

/// `first` is what else to try, if the world's numbers are of an ordinary size.
std::string remedyForOverflow(const World& world, std::string_view first) {
    constexpr float kVast = 1e18F; // Its square is about the largest number.
    const auto hasVast = [](const std::vector<float>& values) {
        return std::ranges::any_of(values, [](float value) { return std::abs(value) > kVast; });
    };
    const Particles& particles = world.particles;
    if (world.rules.g != 0.0 && (hasVast(particles.x) || hasVast(particles.y) || hasVast(particles.mass))) {
        return "these numbers are too large for single precision, so use larger units, or set solver.method to precise";
    }
    return fmt::format("try {}more softening or weaker forces", first);
}

/// Runs `move(begin, end)` and then the boundary over all particles, and throws if that leaves a value not finite.
template <class Move>
void moveAndConfine(const World& world, Particles& particles, const Workers& workers, Move move) {
    std::atomic<bool> allFinite = true;
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        move(begin, end);
        applyBoundary(world, particles, begin, end);
        if (!isFinite(particles, begin, end)) {
            allFinite = false;
        }
    });
    if (!allFinite) {
        throw Error(fmt::format("step {} would make a position or a velocity infinite, so it was not taken: {}",
                                world.step + 1, remedyForOverflow(world, "a smaller dt, ")));
    }
}

void stepByScheme(const World& world, const Particles& start, Particles& next, SolverScratch& scratch,
                  const Workers& workers) {
    const Rules& rules = world.rules;
    const Scheme& scheme = schemeOf(rules);
    const bool collides = rules.collisions != Collisions::Pass;
    next.exact.clear();
    resize(next, start.size());
    if (collides) {
        copyRange(start, next, 0, start.size());
        scratch.collider.collide(rules, rules.dt / 2.0, next, workers);
    }
    moveAndConfine(world, next, workers, [&](std::size_t begin, std::size_t end) {
        copyRange(start, next, begin, collides ? begin : end);
        scheme.lead(rules, next, begin, end);
    });
    scheme.finish(world, next, scratch, workers);
}

void stepInParts(const World& world, const Particles& start, Particles& next, SolverScratch& scratch,
                 const Workers& workers) {
    const int parts = bouncesInKick(world.rules) ? scratch.overlaps.substeps(world.rules, start, workers) : 1;
    if (parts == 1) {
        stepByScheme(world, start, next, scratch, workers);
        return;
    }
    World part{.rules = world.rules, .seed = world.seed, .step = world.step, .ecosystem = world.ecosystem};
    part.rules.dt /= parts;
    for (int done = 0; done < parts; ++done) {
        stepByScheme(part, done == 0 ? start : Particles(next), next, scratch, workers);
    }
}

} // namespace

struct Simulation::Scratch {
    explicit Scratch(int threads) : workers(threads) {}

    Workers workers;
    SolverScratch solvers;
    PreciseSolver precise;
    CellGrid neighbours; ///< For reactions.
    Particles next;      ///< A step works on a copy, so that a failed one leaves no trace.
    Particles bodies;    ///< Under the life cycle, the particles that take part in the forces,
    Particles dust;      ///< and the others.
};

Simulation::Simulation(World world, int threads)
    : world_(std::move(world)), scratch_(std::make_unique<Scratch>(threads)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::useDevice(std::shared_ptr<ForceDevice> device) {
    scratch_->solvers.field.device = std::move(device);
}

void Simulation::step() {
    validate(world_);
    const Rules& rules = world_.rules;
    const Workers& workers = scratch_->workers;
    Particles& next = scratch_->next;
    Particles& dust = scratch_->dust;

    const bool isAlive = rules.lifeCycle.enabled;
    if (isAlive) {
        separateDust(world_.particles, scratch_->bodies, dust);
        next.creature = scratch_->bodies.creature;
    } else {
        next.creature.clear();
    }
    const Particles& start = isAlive ? scratch_->bodies : world_.particles;
    if (rules.method == Method::Precise) {
        if (!isFinite(start, 0, start.size())) {
            throw Error(kNotFinite);
        }
        scratch_->precise.step(world_, next, workers);
    } else {
        stepInParts(world_, start, next, scratch_->solvers, workers);
    }
    const auto confine = [&] { moveAndConfine(world_, next, workers, [](std::size_t, std::size_t) {}); };
    if (!rules.reactions.empty()) {
        confine();
    }
    DecayOutcome decay = decayParticles(world_, next, isAlive ? dust.size() : 0, scratch_->neighbours, workers);
    confine();
    if (isAlive) {
        const DustMotion motion(rules);
        moveAndConfine(world_, dust, workers,
                       [&](std::size_t begin, std::size_t end) { motion.blow(world_, dust, begin, end); });
        appendDust(dust, next);
    }

    std::swap(world_.particles, next);
    world_.nextId = decay.nextId;
    ++world_.step;
    decayIsCapped_ = decay.isCapped;
    firings_ = std::move(decay.firings);
    isAlive ? runLifeCycle(world_) : clearLife(world_);
}

Forces Simulation::forces() {
    validate(world_);
    Particles& arranged = scratch_->next = world_.particles;
    if (!isFinite(arranged, 0, arranged.size())) {
        throw Error(kNotFinite);
    }
    Forces forces{std::vector<float>(arranged.size()), std::vector<float>(arranged.size())};
    if (world_.rules.method == Method::Precise) {
        const std::vector<Vec2> exact = scratch_->precise.forces(world_);
        std::ranges::transform(exact, forces.x.begin(), representable, &Vec2::x);
        std::ranges::transform(exact, forces.y.begin(), representable, &Vec2::y);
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
    Forces& found = scratch_->solvers.forces;
    scratch_->solvers.field.compute(world_, arranged, found, scratch_->workers);

    for (std::size_t i = 0; i < arranged.size(); ++i) {
        const auto original = static_cast<std::size_t>(arranged.id[i]);
        if (!std::isfinite(found.x[i]) || !std::isfinite(found.y[i])) {
            throw Error(fmt::format("the force on particle {} is infinite: {}", world_.particles.id[original],
                                    remedyForOverflow(world_, "")));
        }
        forces.x[original] = found.x[i];
        forces.y[original] = found.y[i];
    }
    return forces;
}

} // namespace corpuscle
