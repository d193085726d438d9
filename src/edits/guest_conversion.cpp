#include "edits/guest_conversion.hpp"

#include "model/geometry.hpp"
#include "model/plan.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace corpuscle {
namespace {

/// What stands for an unlimited reach in a host that has a limit, in eqDists.
constexpr double kLongReach = 12.0;

/// 1 where there is no positive, finite ratio.
double ratio(double top, double bottom) {
    return kPositive.contains(top / bottom) ? top / bottom : 1.0;
}

void scale(Matrix& matrix, double factor) {
    for (double& entry : matrix) {
        entry *= factor;
    }
}

void blendDirections(Matrix& matrix, double asymmetry) {
    const Matrix before = matrix;
    for (std::size_t a = 0; a < matrix.size(); ++a) {
        for (std::size_t b = 0; b < matrix.size(); ++b) {
            matrix(a, b) = blended(before(a, b), before(b, a), asymmetry);
        }
    }
}

/// Masses must make up for a force that all types share. Where there is none, they keep the particles' size.
double massFactor(const Rules& own, const Rules& host) {
    const double stepSquared = std::pow(host.dt / own.dt, 2.0);
    if (own.law == Law::None) {
        return ratio(own.g, host.g) / stepSquared;
    }
    return own.law == Law::Tent ? ratio(host.gain * host.repulsion, own.gain * own.repulsion) * stepSquared
                                : host.density / own.density;
}

void convertTypes(Rules& rules, const Rules& host) {
    const double step = host.dt / rules.dt;
    const double heavier = massFactor(rules, host);
    for (ParticleType& type : rules.types) {
        const double rate = dragRate(rules, type, type.mass) / step;
        type.mass *= heavier;
        type.drag = host.drag > 0.0 ? rate / dragRate(host, {}, type.mass) : type.drag;
        type.maxSpeed *= host.maxSpeed > 0.0 ? rules.maxSpeed / step / host.maxSpeed : 1.0;
        type.reach *= rules.law == Law::Lattice ? ratio(rules.reach > 0.0 ? rules.reach : kLongReach, host.reach) : 1.0;
        type.halfLife *= rules.decay ? step * rules.halfLifeScale / host.halfLifeScale : 0.0;
    }
    for (Reaction& reaction : rules.reactions) {
        reaction.halfLife *= step;
    }
}

void convertTable(Rules& rules, const Rules& host) {
    const double stronger = massFactor(rules, host) * std::pow(rules.dt / host.dt, 2.0) * ratio(rules.gain, host.gain);
    scale(rules.law == Law::Lattice ? rules.strength : rules.attraction, stronger);
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (parameter.unit.kind == Unit::Kind::Length) {
            scale(rules.*parameter.member, rules.scale / host.scale);
        }
    }
}

} // namespace

World convertedFor(World guest, const Rules& host) {
    Particles& particles = guest.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        setVelocity(particles, i, velocityOf(particles, i) * (guest.rules.dt / host.dt));
        particles.mass[i] = representableMass(particles.mass[i] * massFactor(guest.rules, host));
    }
    convertTypes(guest.rules, host);
    convertTable(guest.rules, host);
    if (host.asymmetry == 0.0 || host.asymmetry == guest.rules.asymmetry) {
        return guest;
    }
    World matched = guest;
    changeAsymmetryOnly(matched, host.asymmetry);
    return guest.rules.asymmetry > host.asymmetry && findProblem(matched.rules) ? guest : matched;
}

std::vector<std::string> lastingDifferences(const Rules& guest, const Rules& host) {
    const auto differ = [](double a, double b) { return std::abs(a - b) > 0.25 * std::max(std::abs(a), std::abs(b)); };
    const auto rows = std::to_array<std::pair<bool, const char*>>({
        {guest.drag > 0.0 && host.drag == 0.0, "no drag"},
        {guest.maxSpeed > 0.0 && host.maxSpeed == 0.0, "no speed limit"},
        {hasUnlimitedPairLaw(guest) != hasUnlimitedPairLaw(host), "another kind of reach"},
        {(host.law == Law::Lattice || host.g != 0.0) && differ(guest.softening, host.softening), "another softening"},
        {host.law == Law::None ? guest.g * host.g <= 0.0 : differ(guest.g, host.g), "another gravity"},
        {host.law != Law::None && host.gain == 0.0, "no strength"},
        {host.law == Law::Tent && guest.repulsion * host.repulsion <= 0.0 && guest.repulsion != host.repulsion,
         "another repulsion"},
        {integratorOf(host) == Integrator::Passes && guest.types != host.types,
         "a pass of the flat law for each new type"},
        {guest.decay && !host.decay, "no decay"},
        {differ(guest.temperature, host.temperature), "another temperature"},
    });
    std::vector<std::string> differences;
    for (const auto& [holds, what] : rows) {
        if (holds) {
            differences.emplace_back(what);
        }
    }
    return differences;
}

void changeAsymmetryOnly(World& world, double asymmetry) {
    const double share = std::exchange(world.rules.asymmetry, asymmetry) / asymmetry;
    for (const MatrixParameter& parameter : matrixParameters()) {
        blendDirections(world.rules.*parameter.member, share);
    }
    for (Individual& one : world.ecosystem.living) {
        blendDirections(one.genome.offsets, share);
    }
}

} // namespace corpuscle
