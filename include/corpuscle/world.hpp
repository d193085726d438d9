#pragma once

#include <corpuscle/ecosystem.hpp>
#include <corpuscle/history.hpp>
#include <corpuscle/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace corpuscle {

/// Names a particle for its whole life. A world never gives the same one twice.
using ParticleId = std::uint64_t;

struct Particle {
    ParticleId id = 0;
    TypeIndex type = 0;
    float x = 0.0F;
    float y = 0.0F;
    float vx = 0.0F;
    float vy = 0.0F;
    float mass = 1.0F;
    float z = 0.0F; ///< These two are 0 in a plane.
    float vz = 0.0F;

    bool operator==(const Particle&) const = default;
};

/// A particle's numbers in double precision.
struct ExactValues {
    double x = 0.0;
    double y = 0.0;
    double vx = 0.0;
    double vy = 0.0;
    double mass = 0.0;

    bool operator==(const ExactValues&) const = default;
};

/// The same for the two that it has only in space.
struct ExactDepth {
    double z = 0.0;
    double vz = 0.0;

    bool operator==(const ExactDepth&) const = default;
};

/// Particles as parallel arrays of one length. A step may change their order: follow a particle by its id.
struct Particles {
    std::vector<ParticleId> id;
    std::vector<TypeIndex> type;
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> vx;
    std::vector<float> vy;
    std::vector<float> mass;

    // These may also be empty.
    std::vector<Membership> creature; ///< Under the life cycle. Without it, all particles are free.
    std::vector<ExactValues> exact;   ///< Under the precise solver. Changing a float overrides its twin here.
    std::vector<float> z;             ///< In space. Without them, all lie at z = 0.
    std::vector<float> vz;
    std::vector<ExactDepth> exactDepth;

    std::size_t size() const { return id.size(); }
    bool empty() const { return id.empty(); }
    Particle at(std::size_t index) const;
    /// With all the digits that the world keeps.
    ExactValues valuesAt(std::size_t index) const;
    ExactDepth depthAt(std::size_t index) const;
    Membership membership(std::size_t index) const { return creature.empty() ? kFree : creature[index]; }
    void set(std::size_t index, const Particle& particle);
    void add(const Particle& particle);

    bool operator==(const Particles&) const = default;
};

using BodyNames = std::map<ParticleId, std::string>;

/// The whole state of a simulation. A copy goes on exactly as the original does.
struct World {
    Rules rules;
    Particles particles;
    std::uint64_t seed = 0;
    std::uint64_t step = 0;
    ParticleId nextId = 0; ///< Above every id that was given so far.
    Ecosystem ecosystem;
    NaturalHistory history;
    Shared<BodyNames> names; ///< Of the particles that have one of their own.

    /// A particle's own name, or else that of its type.
    const std::string& nameAt(std::size_t index) const {
        const auto own = names->find(particles.id[index]);
        return own != names->end() ? own->second : rules.types[particles.type[index]].name;
    }

    bool operator==(const World&) const = default;
};

/// A world at step 0, with each type's particles placed as its Spawn says. Throws Error on invalid rules.
World spawnWorld(const Rules& rules, std::uint64_t seed);

/// Throws Error on invalid rules, on arrays of different lengths, and on a particle of no known type or creature.
void validate(const World& world);

} // namespace corpuscle
