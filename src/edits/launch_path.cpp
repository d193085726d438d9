#include "edits/launch_path.hpp"

#include "analysis/totals.hpp"
#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "model/rounding.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/simulation.hpp>

namespace corpuscle {
namespace {

constexpr std::size_t kSampleSize = 96;

World sampleOf(const World& world) {
    World sample{.rules = world.rules, .seed = world.seed, .step = world.step, .nextId = world.nextId};
    sample.rules.decay = sample.rules.lifeCycle.enabled = false;
    sample.rules.reactions.clear();
    sample.rules.temperature = 0.0;
    sample.rules.method =
        world.rules.method == Method::Precise && world.particles.size() < 16 ? Method::Precise : Method::Direct;
    const Particles& particles = world.particles;
    const double heavy = totalsOf(world).mass / kSampleSize;
    const std::size_t stride = particles.size() / kSampleSize + 1;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles.membership(i) == kDust || particles.mass[i] == 0.0F) {
            continue;
        }
        if (particles.mass[i] >= heavy) {
            sample.particles.add(particles.at(i));
        } else if (particles.id[i] % stride == 0) {
            sample.particles.add(particles.at(i));
            sample.particles.mass.back() = representableMass(particles.mass[i] * static_cast<double>(stride));
        }
    }
    return sample;
}

} // namespace

std::vector<Vec2> predictLaunch(const World& world, const Launch& launch, int steps) {
    Simulation simulation(sampleOf(world), 1);
    World& sample = simulation.world();
    const ParticleId id = sample.nextId++;
    sample.particles.add(
        particleOf({lifted(launch.at), lifted(launch.velocity), launch.mass}, id, launch.type.value_or(0)));
    const bool respawns = sample.rules.boundary == Boundary::Respawn;
    sample.rules.boundary = respawns ? Boundary::Open : sample.rules.boundary;

    std::vector<Vec2> path{launch.at};
    for (int step = 0; step < steps && (!respawns || path.back().length() <= world.rules.width / 2.0); ++step) {
        try {
            simulation.step();
        } catch (const Error&) {
            break; // The real world would stop here too.
        }
        const std::optional<std::size_t> index = indexOf(sample.particles, id);
        if (!index) {
            break; // It has merged into another.
        }
        const Vec2 next = positionOf(sample.particles, *index);
        path.push_back(path.back() + separation(sample.rules, path.back(), next));
    }
    return path;
}

} // namespace corpuscle
