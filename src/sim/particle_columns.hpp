#pragma once

#include <corpuscle/world.hpp>

#include <algorithm>
#include <optional>

// Operations on all of the particles' arrays at once.

namespace corpuscle {

/// Calls `visit` with a pointer to each array member of Particles.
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

inline void resize(Particles& particles, std::size_t count) {
    forEachColumn([&](auto column) { (particles.*column).resize(count); });
}

inline void copyRange(const Particles& from, Particles& to, std::size_t begin, std::size_t end) {
    forEachColumn(
        [&](auto column) { std::copy_n((from.*column).data() + begin, end - begin, (to.*column).data() + begin); });
}

/// Removes the particles whose index `isGone` accepts. It is asked once for each, in order, and the rest keep theirs.
template <class Predicate>
void eraseWhere(Particles& particles, Predicate isGone) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < particles.size(); ++index) {
        if (!isGone(index)) {
            forEachColumn([&](auto column) { (particles.*column)[kept] = (particles.*column)[index]; });
            ++kept;
        }
    }
    resize(particles, kept);
}

/// The indices of all particles, in order of id.
std::vector<std::uint32_t> orderById(const Particles& particles);

std::optional<std::size_t> indexOf(const Particles& particles, ParticleId id);

} // namespace corpuscle
