#pragma once

#include <corpuscle/world.hpp>

#include <optional>

namespace corpuscle {

/// Stays with a living creature as time goes on, or back: with a child when it divides, and with its parent if that
/// is undone.
class Lineage {
public:
    explicit Lineage(const Individual& one) : id_(one.id), parent_(one.parent), family_(one.family) {}

    /// Moves on to the creature that stands for the last one now, and returns its place in Ecosystem::living.
    /// Empty if it has died.
    std::optional<Membership> follow(const Ecosystem& ecosystem);

    CreatureId id() const { return id_; }
    CreatureId family() const { return family_; }

    /// How it died, if `follow` saw that.
    Fate fate() const { return fate_; }

private:
    CreatureId id_;
    CreatureId parent_;
    CreatureId family_;
    Fate fate_ = Fate::Lives;
};

/// The family's youngest, which has the most life ahead of it. Empty if the family has died out.
std::optional<Lineage> youngestOf(const Ecosystem& ecosystem, CreatureId family);

} // namespace corpuscle
