#pragma once

#include <corpuscle/world.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

// Operations on all of the particles' columns at once. An optional column is absent or whole.

namespace corpuscle {

template <class Value>
struct ParticleColumn {
    std::vector<Value> Particles::* member;
    std::string_view name; ///< Its tag in a snapshot, so it never changes.
    bool isOptional = false;
    Value blank{}; ///< What a new particle gets, and what an absent column stands for.

    std::vector<Value>& of(Particles& particles) const { return particles.*member; }
    const std::vector<Value>& of(const Particles& particles) const { return particles.*member; }
    bool isIn(const Particles& particles) const { return !isOptional || !of(particles).empty(); }
};

template <class Visit>
void forEachColumn(Visit visit) {
    visit(ParticleColumn<ParticleId>{&Particles::id, "id"});
    visit(ParticleColumn<TypeIndex>{&Particles::type, "type"});
    visit(ParticleColumn<float>{&Particles::x, "x"});
    visit(ParticleColumn<float>{&Particles::y, "y"});
    visit(ParticleColumn<float>{&Particles::vx, "vx"});
    visit(ParticleColumn<float>{&Particles::vy, "vy"});
    visit(ParticleColumn<float>{&Particles::mass, "mass"});
    visit(ParticleColumn<Membership>{&Particles::creature, "creature", true, kFree});
    visit(ParticleColumn<ExactValues>{&Particles::exact, "exact", true});
    visit(ParticleColumn<float>{&Particles::z, "z", true});
    visit(ParticleColumn<float>{&Particles::vz, "vz", true});
    visit(ParticleColumn<ExactDepth>{&Particles::exactDepth, "exact_z", true});
}

/// Gives `particles` this many rows, of the columns that `model` has.
void resizeLike(const Particles& model, Particles& particles, std::size_t count);

inline void resize(Particles& particles, std::size_t count) {
    resizeLike(particles, particles, count);
}

/// Copies the rows from `begin` to `end`, of the columns that `to` has.
void copyRows(const Particles& from, Particles& to, std::size_t begin, std::size_t end);

/// Appends those rows, with the columns that either has.
void appendRows(const Particles& from, Particles& to, std::size_t begin, std::size_t end);

/// Sets `to[i] = from[order[i]]` from `begin` to `end`.
template <class Value>
void gather(std::span<const std::uint32_t> order, const std::vector<Value>& from, std::vector<Value>& to,
            std::size_t begin, std::size_t end) {
    std::transform(order.data() + begin, order.data() + end, to.data() + begin,
                   [values = from.data()](std::uint32_t index) { return values[index]; });
}

/// The same for the columns that `to` has.
void gather(std::span<const std::uint32_t> order, const Particles& from, Particles& to, std::size_t begin,
            std::size_t end);

/// Gives one particle's place to another.
void moveParticle(Particles& particles, std::size_t from, std::size_t to);

/// Removes the particles whose index `isGone` accepts. It is asked once for each, in order, and the rest keep theirs.
template <class Predicate>
void eraseWhere(Particles& particles, Predicate isGone) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < particles.size(); ++index) {
        if (!isGone(index)) {
            moveParticle(particles, index, kept++);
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
