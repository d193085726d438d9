#include "view/ride.hpp"

#include "model/bodies.hpp"
#include "model/particle_columns.hpp"

#include <utility>

namespace corpuscle {

void Ride::update(const std::shared_ptr<const World>& world, const std::optional<Subject>& subject) {
    const bool rides = subject && subject->isParticle() && givesRides(world->rules);
    const std::optional<std::size_t> rider = rides ? indexOf(world->particles, subject->particle) : std::nullopt;
    if (world == world_ && rider == rider_) {
        return;
    }
    seen_ = world_ = world;
    rider_ = rider;
    if (!rider) {
        return;
    }
    World moved = *world;
    moved.seed = ~(world->seed + world->particles.id[*rider]); // Trails end where the seed changes.
    const Body own = bodyAt(world->particles, *rider);
    for (std::size_t i = 0; i < moved.particles.size(); ++i) {
        const Body body = bodyAt(world->particles, i);
        setBody(moved.particles, i, {body.position - own.position, body.velocity - own.velocity, body.mass});
    }
    seen_ = std::make_shared<const World>(std::move(moved));
}

void Ride::apply(Shot& shot) const {
    if (rider_) {
        const Particles& particles = world_->particles;
        const Vec3 place =
            placeInSpace(particles, *rider_) - velocityInSpace(particles, *rider_) * (shot.lag * world_->rules.dt);
        shot.camera.centre = shot.camera.centre - shot.camera.attitude.flat(place);
        shot.world = seen_;
    }
}

} // namespace corpuscle
