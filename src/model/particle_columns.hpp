#pragma once

#include <corpuscle/world.hpp>

#include <algorithm>
#include <array>
#include <optional>

// Operations on all of the particles' arrays at once.

namespace corpuscle {

/// Calls `visit` with a pointer to each array that all particles have, which leaves out `creature` and `exact`.
template <class Visit>
void forEachColumn(Visit visit) {
    visit(&Particles::id);
    visit(&Particles::type);
    visit(&Particles::x);
    visit(&Particles::y);
    visit(&Particles::vx);
    visit(&Particles::vy);
    visit(&Particles::mass);
}

/// All of a living creature's record but its genome, in the order of a snapshot.
inline constexpr std::array kIndividualNumbers{&Individual::id,     &Individual::parent,     &Individual::founder,
                                               &Individual::family, &Individual::generation, &Individual::born};

/// New particles are free.
inline void resize(Particles& particles, std::size_t count) {
    forEachColumn([&](auto column) { (particles.*column).resize(count); });
    if (!particles.creature.empty()) {
        particles.creature.resize(count, kFree);
    }
    if (!particles.exact.empty()) {
        particles.exact.resize(count);
    }
}

/// Gives one particle's place to another, in arrays that `resize` has made whole.
inline void moveParticle(Particles& particles, std::size_t from, std::size_t to) {
    forEachColumn([&](auto column) { (particles.*column)[to] = (particles.*column)[from]; });
    if (!particles.creature.empty()) {
        particles.creature[to] = particles.creature[from];
    }
    if (!particles.exact.empty()) {
        particles.exact[to] = particles.exact[from];
    }
}

/// Leaves out `creature` and `exact`.
inline void copyRange(const Particles& from, Particles& to, std::size_t begin, std::size_t end) {
    forEachColumn(
        [&](auto column) { std::copy_n((from.*column).data() + begin, end - begin, (to.*column).data() + begin); });
}

/// Removes the particles whose index `isGone` accepts. It is asked once for each, in order, and the rest keep theirs.
template <class Predicate>
void eraseWhere(Particles& particles, Predicate isGone) {
    resize(particles, particles.size());
    std::size_t kept = 0;
    for (std::size_t index = 0; index < particles.size(); ++index) {
        if (!isGone(index)) {
            moveParticle(particles, index, kept);
            ++kept;
        }
    }
    resize(particles, kept);
}

/// The last particles fill the gaps, so that the cost is that of the few that go.
void removeAll(Particles& particles, std::vector<std::uint32_t> indices);

/// The indices of all particles, in order of id.
std::vector<std::uint32_t> orderById(const Particles& particles);

std::optional<std::size_t> indexOf(const Particles& particles, ParticleId id);

} // namespace corpuscle
