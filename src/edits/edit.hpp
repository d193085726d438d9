#pragma once

#include "analysis/kept_creature.hpp"
#include "edits/hand.hpp"
#include "step/life/fates.hpp"

#include <corpuscle/origin.hpp>

#include <memory>
#include <optional>
#include <variant>

// Every change to a running world is one of these plain values, so that it can be logged and replayed.

namespace corpuscle {

/// Tells apart the worlds that one sitting has shown. New rules and Open begin a new one.
using Epoch = std::uint64_t;

struct State;

/// Changes the rules of the running world. Its particles follow their type's mass and count.
struct SetRules {
    Origin origin;
    Rules rules;
    double stretch = 1.0;                 ///< Multiplies every position.
    std::optional<TypeIndex> removedType; ///< The type that `rules` no longer has, unless it was among the last.
};

/// A scene that is being changed. Its view goes to whoever shows the world, and the rest becomes an edit.
struct SceneDraft {
    Scene scene;
    double stretch = 1.0;
    std::optional<TypeIndex> removedType;

    SetRules edit() const { return {originOf(scene), scene.rules, stretch, removedType}; }
};

/// Starts from step 0.
struct Restart {
    Origin origin;
    Rules rules;
    Epoch epoch = 0;
};

/// The same under the present rules and seed, with the guests that the world has.
struct Respawn {
    Epoch epoch = 0;
};

struct Replace {
    std::shared_ptr<const State> state;
};

struct Paint {
    Disc disc;
    std::optional<TypeIndex> type; ///< Empty: a mix of all.
    std::size_t count = 1;
    Vec2 velocity;
};

/// Adds one body. A name that is taken gets a number.
struct Launch {
    Vec2 at;
    Vec2 velocity;
    std::optional<TypeIndex> type;
    double mass = 1.0;
    std::string name; ///< It may be empty.
};

struct Erase {
    Disc disc;
};

struct Convert {
    Disc disc;
    std::optional<TypeIndex> type; ///< Empty: a mix of all.
};

using SetCurrent = Stirring;

struct Grab {
    Disc disc;
    bool takesAll = false; ///< Otherwise only the nearest particle.
};

struct Carry {
    Vec2 to;
};

/// Ends a SetCurrent or a Grab. Held particles leave with this velocity.
struct Release {
    Vec2 velocity;
};

/// Makes a living creature divide or die at once.
struct DealFate {
    CreatureId creature = 0;
    Fate fate = Fate::Divided;
};

struct Stamp {
    std::shared_ptr<const KeptCreature> specimen;
    Vec2 at;
    double turn = 0.0; ///< Anticlockwise, in radians.
};

/// Sets one of a particle's numbers, if it is still there.
struct Adjust {
    ParticleId particle = 0;
    double ExactValues::* number = &ExactValues::x;
    double value = 0.0;
};

struct Rename {
    CreatureId family = 0;
    std::string name;
};

using Edit = std::variant<SetRules, Restart, Respawn, Replace, Paint, Erase, Convert, SetCurrent, Grab, Carry, Release,
                          DealFate, Stamp, Adjust, Rename, Launch>;

inline bool replacesWorld(const Edit& edit) {
    return std::holds_alternative<Restart>(edit) || std::holds_alternative<Respawn>(edit) ||
           std::holds_alternative<Replace>(edit);
}

} // namespace corpuscle
