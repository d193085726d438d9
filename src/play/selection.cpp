#include "play/selection.hpp"

#include "model/genome.hpp"

#include <corpuscle/error.hpp>

namespace corpuscle {

void Selection::select(std::optional<ParticleId> particle) {
    creature_.reset();
    if (particle_ != particle) {
        particle_ = particle;
        editor_.send(command::Watch{particle});
    }
    if (rig_.subject() && !particle) {
        rig_.follow(editor_.view(), std::nullopt);
    }
}

void Selection::select(const Lineage& lineage, bool follows) {
    clear();
    creature_ = lineage;
    if (follows) {
        rig_.follow(editor_.view(), Subject{.lineage = lineage});
    }
}

void Selection::pick(const Disc& disc) {
    const World& world = editor_.world();
    if (const auto place = nearestCreature(world, disc)) {
        select(Lineage(world.ecosystem.living[*place]));
    } else {
        const auto index = nearestParticle(world, disc);
        select(index ? std::optional(world.particles.id[*index]) : std::nullopt);
    }
}

void Selection::selectNext() {
    const World& world = editor_.world();
    const CreatureBodies creatures = findCreatures(world);
    if (creatures.all.empty()) {
        throw Error("This world has no creatures yet.");
    }
    const Subject subject = subjectOf(world, *editor_.frame().census, creatures, turns_++ % creatures.all.size());
    subject.lineage ? select(*subject.lineage) : select(subject.particle);
    rig_.follow(editor_.view(), subject);
}

std::vector<std::uint32_t> Selection::members() const {
    const Particles& particles = editor_.world().particles;
    const Census& census = *editor_.frame().census;
    const auto place = creature_ ? findLiving(editor_.world().ecosystem, creature_->id()) : std::nullopt;
    const ClumpId clump = particle_ ? census.clumpOf(*particle_) : 0;
    std::vector<std::uint32_t> members;
    for (std::uint32_t i = 0; i < particles.size() && (place || clump != 0); ++i) {
        if (place ? particles.membership(i) == place : census.clumpOf(particles.id[i]) == clump) {
            members.push_back(i);
        }
    }
    return members;
}

void Selection::update() {
    const World& world = editor_.world();
    if (creature_ && !world.rules.lifeCycle.enabled) { // Ids start again when it is switched on.
        clear();
    }
    if (creature_ && !creature_->follow(world.ecosystem) && rig_.subject()) {
        if (const auto relative = youngestOf(world.ecosystem, creature_->family())) {
            select(*relative, true);
        }
    }
}

} // namespace corpuscle
