#pragma once

#include "model/parameters.hpp"
#include "model/portable_math.hpp"

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

#include <cmath>
#include <numbers>

// Facts that follow from the rules.

namespace corpuscle {

/// Other programs' tent has its core at this share of its range.
inline constexpr double kTentCoreShare = 0.3;

/// The tent law needs a range above its core. This stands for none.
inline constexpr double kLeastTentRange = 1e-6;

/// A particle's squared radius for each unit of its mass.
inline double squaredRadiusPerMass(const Rules& rules) {
    return 1.0 / (std::numbers::pi * rules.density);
}

inline double radiusOf(const Rules& rules, double mass) {
    return std::sqrt(mass * squaredRadiusPerMass(rules));
}

/// Drag alone leaves exp(-rate t) of a particle's velocity.
inline double dragRate(const Rules& rules, const ParticleType& type, double mass) {
    return rules.drag * type.drag * 2.0 * radiusOf(rules, mass) / mass;
}

/// The largest number stands for no limit.
inline double speedLimit(const Rules& rules, const ParticleType& type) {
    const double limit = rules.maxSpeed * type.maxSpeed;
    return limit > 0.0 ? std::min(limit, kLargestNumber) : kLargestNumber;
}

inline bool hasUnlimitedPairLaw(const Rules& rules) {
    return rules.law == Law::Lattice && rules.reach == 0.0;
}

inline bool hasUnlimitedRange(const Rules& rules) {
    return hasUnlimitedPairLaw(rules) || rules.g != 0.0;
}

/// The chance that something with this half-life happens in a step. A half-life of 0 stands for never.
inline double chancePerStep(const Rules& rules, double halfLife) {
    return halfLife > 0.0 ? -portable::expm1(-std::numbers::ln2 * rules.dt / halfLife) : 0.0;
}

/// Calls `visit` with each type that a reaction names.
template <class AnyReaction, class Visit>
void forEachTypeIn(AnyReaction& reaction, Visit visit) {
    visit(reaction.from);
    if (reaction.neighbour) {
        visit(*reaction.neighbour);
    }
    std::ranges::for_each(reaction.products, visit);
}

/// The number of particles that the world starts with.
std::size_t spawnCount(const Rules& rules);

/// The matrix less the row and the column of a type.
Matrix withoutType(const Matrix& matrix, TypeIndex type);

/// Copies one cell of every matrix.
void copyCell(const Rules& from, Rules& to, TypePair cell);

/// A pair's entry, with Rules::asymmetry applied. `opposite` is that of the other direction.
inline double blended(double entry, double opposite, double asymmetry) {
    return std::lerp((entry + opposite) / 2.0, entry, asymmetry);
}

/// One entry of a matrix, with Rules::asymmetry applied.
double blendedEntry(const Rules& rules, const Matrix& matrix, std::size_t row, std::size_t column);

/// Whether both directions of every pair are alike at all times, whatever Rules::asymmetry is.
bool hasSymmetricTable(const Rules& rules);

/// The distance within which the row's type is pushed away from the column's. 0 if the law has none.
double coreDistance(const Rules& rules, std::size_t row, std::size_t column);

/// The mean coreDistance of the table.
double meanCoreDistance(const Rules& rules);

/// The life cycle's unit of length: that mean, or a share of the table's range if it has no cores.
double lifeCore(const Rules& rules);

/// The distance beyond which the pair law has no effect on the row's type. It is infinite at unlimited reach.
double pairRange(const Rules& rules, std::size_t row, std::size_t column);

/// The longest pairRange in the table.
double longestPairRange(const Rules& rules);

/// The attractions at the world's step. Each eases from one random offset to the next, so drift needs no saved state.
Matrix driftedAttraction(const World& world);

} // namespace corpuscle
