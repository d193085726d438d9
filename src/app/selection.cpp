#include "app/selection.hpp"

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
