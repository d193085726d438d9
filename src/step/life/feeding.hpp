#pragma once

#include "analysis/creatures.hpp"

#include <span>

// How matter enters and leaves bodies. Each list of bodies is in the order of Ecosystem::living.

namespace corpuscle {

/// The radius of a creature's mouth, in its own lengths. `widest` is LifeCycle::mouth in those too.
double mouthOf(const CreatureBody& body, double widest);

/// Whether the first creature hunts the second: any smaller one of another family.
bool preysOn(const World& world, std::span<const CreatureBody> bodies, Membership hunter, Membership prey);

/// Whether a hunter has taken a part of it within so many rounds.
bool wasBitten(const World& world, const Individual& one, std::uint64_t rounds);

/// Prey counts as being eaten for this long after a bite.
inline constexpr std::uint64_t kRoundsInJaws = 2;

/// Whether it has prey in its jaws.
bool isEating(const World& world, const Individual& hunter);

/// For each creature, the share of its basin's members that have its diet and about its size. The common pay more
/// upkeep, and are crowded out sooner. Without that, all become giants.
std::vector<double> nicheShares(const World& world, std::span<const CreatureBody> bodies);

/// Members that have strayed become dust. One that is large enough to divide is spared, so that a great lump comes
/// apart and does not lose its rim. It lowers the sizes in `bodies`.
void shedStrays(World& world, std::span<CreatureBody> bodies);

/// The same for the random members that life in a food web costs, which are left behind the body.
void payUpkeep(World& world, std::span<CreatureBody> bodies);

/// Makes a particle a member of a creature, with a type from its diet.
void swallow(World& world, std::size_t particle, Membership eater, Vec3 velocity);

/// Dust joins the nearest grazer whose mouth it is in. Creatures that were born in this step do not eat yet.
void graze(World& world, std::span<const CreatureBody> bodies);

/// Each creature loses members to the nearest of its hunters, if they are in its mouth.
void hunt(World& world, std::span<const CreatureBody> bodies);

} // namespace corpuscle
