#pragma once

#include "analysis/creatures.hpp"
#include "analysis/orbits.hpp"

#include <string>

// What the cards of the window and of the page say.

namespace corpuscle {

struct Fact {
    std::string_view label;
    std::string value;
    std::string_view help;
};

struct FamilyTitle {
    std::string name;
    Color color;
    const Species* kin; ///< Its own species, or else the one that it stems from, or null.
    bool isNamed;
};

/// `present` may know a name that `world` does not have yet.
FamilyTitle titleOf(const World& world, const NaturalHistory& present, CreatureId family);

/// "A large hunter," and "chasing", for a creature of a food web.
std::pair<std::string, std::string_view> portrayalOf(const World& world, Membership place);

std::vector<Fact> factsOfCreature(const World& world, Membership place, const CreatureBody& body);

/// Whether gravity alone moves its bodies.
inline bool isSky(const Rules& rules) {
    return rules.law == Law::None && rules.g != 0.0;
}

/// Empty under a pair law, where a conic would say little of where a particle goes.
std::optional<Orbit> shownOrbit(const World& world, std::size_t index);

/// The indices of the bodies that have a name to themselves, in order of id. A crowd has none.
std::vector<std::size_t> namedBodies(const World& world);

/// Its speed, and its orbit if it has one.
std::vector<Fact> factsOfParticle(const World& world, const View& view, std::size_t index);

} // namespace corpuscle
