#include "step/stepper.hpp"

#include "history/chronicler.hpp"
#include "model/particle_columns.hpp"
#include "model/plan.hpp"
#include "step/integrators.hpp"
#include "step/life/dust.hpp"
#include "step/life/life_cycle.hpp"
#include "step/motion.hpp"

namespace corpuscle {

/// After a failure, the world is at the step at which it was.
template <class Work>
void Stepper::tryOnDevice(Work work) {
    const std::uint64_t step = outline().step;
    try {
        work();
    } catch (const DeviceFailure& failure) {
        failure_ = failure.what();
        returnToGood();
        room_.reset();
        device_.reset();
        stepOnProcessorTo(step);
    }
}

void Stepper::useDevice(std::shared_ptr<Device> device) {
    if (device != device_) {
        change();
        room_ = device ? device->makeRoom() : nullptr;
        device_ = std::move(device);
    }
}

bool Stepper::usesDevice() const {
    return device_ && !whyGpuIsIdle(outline());
}

void Stepper::step(const Stirring& stirring) {
    stirring_ = stirring;
    const std::uint64_t next = outline().step + 1;
    if (usesDevice()) {
        tryOnDevice([this] { stepOnDevice(); });
    }
    stepOnProcessorTo(next);
}

Forces Stepper::forces() {
    std::optional<Forces> found;
    if (usesDevice()) {
        validate(change());
    }
    if (usesDevice()) { // Fetching may have failed.
        tryOnDevice([&] { found = room_->forces(outline()); });
    }
    return found ? std::move(*found) : simulation_.forces();
}

const World& Stepper::world() {
    tryOnDevice([this] { fetch(); });
    return outline();
}

World& Stepper::change() {
    world();
    holder_ = Holder::Processor;
    return outline();
}

void Stepper::replace(const World& world) {
    outline() = world;
    holder_ = Holder::Processor;
}

std::optional<ParticleBuffers> Stepper::buffers() {
    std::optional<ParticleBuffers> buffers;
    if (holder_ == Holder::Device) {
        tryOnDevice([&] { buffers.emplace(room_->share()).step = outline().step; });
    }
    return buffers;
}

void Stepper::stepOnProcessorTo(std::uint64_t step) {
    while (outline().step < step) {
        change();
        simulation_.step();
        decay_.reset();
        stir(stirring_, outline());
    }
}

/// The stages of Simulation::step. Which of them run where follows from the world, and not from who has the particles.
void Stepper::stepOnDevice() {
    World& world = outline();
    if (holder_ == Holder::Processor) {
        prepareForStep(world);
        room_->load(world);
        markAsGood();
    }
    const StepPlan plan = planStep(world.rules);
    const bool hasStrays = room_->move(world);
    holder_ = Holder::Device;
    decay_.emplace();
    if (hasStrays || plan.reacts) {
        try {
            placeAndReact(room_->fetch(), plan.reacts);
        } catch (...) {
            returnToGood();
            throw;
        }
    }
    ++world.step;
    plan.lives ? runToEnd([this] { runLife(); }) : clearLife(world);
    if (stirring_.acts()) {
        holder_ == Holder::Device ? room_->stir(stirring_) : stir(stirring_, world);
    }
}

void Stepper::placeAndReact(Particles particles, bool reacts) {
    World& world = outline();
    moveAndConfine(world, particles, workers_, [&](std::size_t begin, std::size_t end) {
        moveAll(world.rules, Ways(end - begin), particles, begin); // Any move takes a particle out of rock.
    });
    if (reacts) {
        Particles dust;
        if (!particles.creature.empty()) {
            separateDust(Particles(particles), particles, dust);
        }
        const DecayOutcome& decay =
            decay_.emplace(decayParticles(world, particles, dust.size(), neighbours_, workers_));
        moveAndConfine(world, particles, workers_);
        appendRows(dust, particles, 0, dust.size());
        world.nextId = decay.nextId;
    }
    world.particles = std::move(particles);
    holder_ = Holder::Processor;
}

void Stepper::runLife() {
    World& world = outline();
    if (jostles(world) && holder_ == Holder::Device) {
        const std::vector<CreatureBody> bodies = livingBodies(world, room_->sumBodies());
        room_->moveBodies(bodies, turnHeadings(world, bodies));
    } else if (jostles(world)) {
        turnAndJostle(world);
    }
    if (isLifeCycleDue(world) || isHistoryDue(world)) {
        fetch();
        holder_ = Holder::Processor;
    }
    runLifeCycle(world);
    recordHistory(world);
}

void Stepper::fetch() {
    if (holder_ == Holder::Device) {
        outline().particles = room_->fetch();
        markAsGood();
    }
}

void Stepper::markAsGood() {
    goodEcosystem_ = outline().ecosystem;
    goodStep_ = outline().step;
    holder_ = Holder::Both;
}

void Stepper::returnToGood() {
    if (std::exchange(holder_, Holder::Processor) == Holder::Device) {
        outline().step = goodStep_;
        outline().ecosystem = goodEcosystem_;
    }
}

} // namespace corpuscle
