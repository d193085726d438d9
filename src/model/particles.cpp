#include "model/particle_columns.hpp"

#include "model/bodies.hpp"

#include <algorithm>
#include <numeric>

namespace corpuscle {

Particle Particles::at(std::size_t index) const {
    return {id.at(index),
            type[index],
            x[index],
            y[index],
            vx[index],
            vy[index],
            mass[index],
            z.empty() ? 0.0F : z[index],
            vz.empty() ? 0.0F : vz[index]};
}

ExactValues Particles::valuesAt(std::size_t index) const {
    return valuesOf(bodyAt(*this, index));
}

ExactDepth Particles::depthAt(std::size_t index) const {
    const Body body = bodyAt(*this, index);
    return {body.position.z, body.velocity.z};
}

void Particles::set(std::size_t index, const Particle& particle) {
    id.at(index) = particle.id;
    type[index] = particle.type;
    x[index] = particle.x;
    y[index] = particle.y;
    vx[index] = particle.vx;
    vy[index] = particle.vy;
    mass[index] = particle.mass;
    if (!z.empty() || particle.z != 0.0F || particle.vz != 0.0F) {
        z.resize(size());
        vz.resize(size());
        z[index] = particle.z;
        vz[index] = particle.vz;
    }
}

void Particles::add(const Particle& particle) {
    resize(*this, size() + 1);
    set(size() - 1, particle);
}

void resizeLike(const Particles& model, Particles& particles, std::size_t count) {
    forEachColumn([&](auto column) { column.of(particles).resize(column.isIn(model) ? count : 0, column.blank); });
}

void copyRows(const Particles& from, Particles& to, std::size_t begin, std::size_t end) {
    forEachColumn([&](auto column) {
        if (column.isIn(to)) {
            std::copy_n(column.of(from).data() + begin, end - begin, column.of(to).data() + begin);
        }
    });
}

void appendRows(const Particles& from, Particles& to, std::size_t begin, std::size_t end) {
    forEachColumn([&, before = to.size()](auto column) {
        auto& values = column.of(to);
        if (column.isIn(from)) {
            values.resize(before, column.blank);
            values.insert(values.end(), column.of(from).data() + begin, column.of(from).data() + end);
        } else if (column.isIn(to)) {
            values.resize(before + end - begin, column.blank);
        }
    });
}

void gather(std::span<const std::uint32_t> order, const Particles& from, Particles& to, std::size_t begin,
            std::size_t end) {
    forEachColumn([&](auto column) {
        if (column.isIn(to)) {
            gather(order, column.of(from), column.of(to), begin, end);
        }
    });
}

void moveParticle(Particles& particles, std::size_t from, std::size_t to) {
    forEachColumn([&](auto column) {
        if (column.isIn(particles)) {
            column.of(particles)[to] = column.of(particles)[from];
        }
    });
}

void removeAll(Particles& particles, std::vector<std::uint32_t> indices) {
    std::ranges::sort(indices, std::greater());
    for (const std::uint32_t index : indices) {
        moveParticle(particles, particles.size() - 1, index);
        resize(particles, particles.size() - 1);
    }
}

std::vector<std::uint32_t> orderById(const Particles& particles) {
    std::vector<std::uint32_t> order(particles.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&](std::uint32_t index) { return particles.id[index]; });
    return order;
}

std::optional<std::size_t> indexOf(const Particles& particles, ParticleId id) {
    const auto found = std::ranges::find(particles.id, id);
    if (found == particles.id.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - particles.id.begin());
}

} // namespace corpuscle
