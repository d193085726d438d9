#pragma once

#include "model/space.hpp"

#include <corpuscle/simulation.hpp>

#include <cmath>
#include <vector>

// The formulas of docs/physics.md and docs/life-cycle.md, written again in plain double precision. They share no code
// with the solvers.

namespace corpuscle::test {

/// The pair law's force / distance on type a from type b.
inline double plainPull(const Rules& rules, std::size_t a, std::size_t b, double r) {
    const auto entry = [&](const Matrix& m) {
        const double symmetric = (m(a, b) + m(b, a)) / 2;
        return symmetric + rules.asymmetry * (m(a, b) - symmetric);
    };
    if (rules.law == Law::Lattice) {
        const double p = std::sqrt(r * r + rules.softening * rules.softening);
        const double e = entry(rules.eqDist) * rules.scale;
        double w = 1;
        if (rules.reach > 0) {
            const double range = rules.reach * std::min(rules.types[a].reach, rules.types[b].reach) * e;
            w = r < range ? std::pow(1 - std::pow(r / range, 2), 2) : 0;
        }
        return rules.gain * 4 * entry(rules.strength) * (entry(rules.attraction) * e / p - (e / p) * (e / p)) * w / p;
    }
    if (rules.law == Law::Tent) {
        const double rMin = entry(rules.rMin) * rules.scale;
        const double rMax = entry(rules.rMax) * rules.scale;
        if (r < rMin) {
            return rules.gain * rules.repulsion * (r / rMin - 1) / r;
        }
        if (r < rMax) {
            return rules.gain * entry(rules.attraction) * (1 - std::abs(2 * r - rMin - rMax) / (rMax - rMin)) / r;
        }
    }
    if (rules.law == Law::Flat && r < entry(rules.rMax) * rules.scale) {
        return rules.gain * entry(rules.attraction) / r;
    }
    return 0;
}

/// The rules by which a particle feels: the world's, with its creature's offsets.
inline Rules rulesOf(const World& world, Membership owner) {
    Rules rules = world.rules;
    if (owner < world.ecosystem.living.size()) {
        const Matrix& offsets = world.ecosystem.living[owner].genome.offsets;
        for (std::size_t a = 0; a < offsets.size(); ++a) {
            for (std::size_t b = 0; b < offsets.size(); ++b) {
                rules.attraction(a, b) += offsets(a, b);
            }
        }
    }
    return rules;
}

inline std::vector<Vec3> plainForces(const World& world) {
    const Particles& particles = world.particles;
    std::vector<Vec3> forces(particles.size());
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Membership owner = particles.membership(i);
        const Rules rules = rulesOf(world, owner);
        for (std::size_t j = 0; j < particles.size(); ++j) {
            double dx = double{particles.x[j]} - particles.x[i];
            double dy = double{particles.y[j]} - particles.y[i];
            double dz = double{particles.at(j).z} - particles.at(i).z;
            if (rules.boundary == Boundary::Wrap) {
                dz = rules.depth > 0 ? std::remainder(dz, rules.depth) : dz;
                dx = std::remainder(dx, rules.width);
                dy = std::remainder(dy, rules.height);
            }
            const double r = std::sqrt(dx * dx + dy * dy + dz * dz);
            if (r > 0 && owner != kDust && particles.membership(j) != kDust) {
                const double p = std::sqrt(r * r + rules.softening * rules.softening);
                double pull = plainPull(rules, particles.type[i], particles.type[j], r);
                if (pull > 0 && particles.membership(j) != owner) {
                    pull *= -rules.lifeCycle.rivalry;
                }
                pull += rules.g * particles.mass[i] * particles.mass[j] / (p * p * p);
                forces[i].x += pull * dx;
                forces[i].y += pull * dy;
                forces[i].z += pull * dz;
            }
        }
    }
    return forces;
}

inline Vec3 forceOn(const Forces& forces, std::size_t index) {
    return {forces.x.at(index), forces.y.at(index), forces.z.empty() ? 0.0F : forces.z.at(index)};
}

/// By the exact solver, for worlds too large for the plain sum. Other tests hold the one to the other.
inline std::vector<Vec3> exactForces(World world) {
    world.rules.method = Method::Direct;
    const Forces forces = Simulation(world, 1).forces();
    std::vector<Vec3> exact;
    exact.reserve(forces.x.size());
    for (std::size_t i = 0; i < forces.x.size(); ++i) {
        exact.push_back(forceOn(forces, i));
    }
    return exact;
}

/// The RMS difference from the plain sum, as a share of the RMS force. Where all forces are 0, the difference itself.
inline double forceError(const Forces& forces, const std::vector<Vec3>& expected) {
    double error = 0;
    double size = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        error += std::pow((forceOn(forces, i) - expected[i]).length(), 2);
        size += std::pow(expected[i].length(), 2);
    }
    return std::sqrt(size > 0 ? error / size : error);
}

} // namespace corpuscle::test
