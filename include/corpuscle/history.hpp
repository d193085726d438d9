#pragma once

#include <corpuscle/ecosystem.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// What a living world remembers of its past. docs/history.md describes it. Nothing in it affects the physics.

namespace corpuscle {

/// A value whose copies share their memory, so that copying a world stays cheap however long its past is.
template <class Value>
class Shared {
public:
    const Value& operator*() const {
        static const Value kNone{}; // NOLINT(bugprone-dynamic-static-initializers): it is made on first use.
        return value_ ? *value_ : kNone;
    }
    const Value* operator->() const { return &**this; }

    /// Makes a copy of its own, which must be changed before this is copied again.
    Value& edit() {
        const auto own = std::make_shared<Value>(**this);
        value_ = own;
        return *own;
    }

    bool operator==(const Shared& other) const { return value_ == other.value_ || **this == *other; }

private:
    std::shared_ptr<const Value> value_;
};

/// A family that is alive, with or without a name.
struct Family {
    CreatureId id = 0;
    CreatureId source = 0;   ///< The nearest family before it that has a name or is alive. 0 for none.
    std::uint64_t first = 0; ///< The step at which its first member was born,
    CreatureId parent = 0;   ///< of this creature,
    double x = 0.0;          ///< and here.
    double y = 0.0;

    bool operator==(const Family&) const = default;
};

/// One member of a species, as it was when that was named.
struct Specimen {
    struct Speck {
        double x = 0.0; ///< From the centre, with its heading along +x.
        double y = 0.0;
        double z = 0.0;
        std::uint64_t type = 0;

        bool operator==(const Speck&) const = default;
    };

    Genome genome;
    std::vector<Speck> body;

    bool operator==(const Specimen&) const = default;
};

struct Headcount {
    std::uint64_t step = 0;
    double members = 0.0;
    double share = 0.0; ///< Of the particles of all creatures.

    bool operator==(const Headcount&) const = default;
};

struct Meals {
    CreatureId family = 0; ///< 0 stands for all that had no name.
    std::uint64_t count = 0;

    bool operator==(const Meals&) const = default;
};

/// A family that has become established.
struct Species {
    CreatureId family = 0;
    CreatureId source = 0; ///< As a Family's. `ancestorOf` gives the nearest one that has a name.
    std::string name;
    Color color;
    std::uint64_t first = 0; ///< The steps at which its first member was born, it was named, and its last ended.
    std::uint64_t named = 0;
    std::uint64_t last = 0; ///< 0 while it lives.
    bool hunts = false;
    double speed = 0.0; ///< The mean of its members, when it was named.
    Shared<Specimen> specimen;
    std::vector<Headcount> counts; ///< In order of time. The longer it lives, the farther apart they lie.
    std::vector<Meals> meals;      ///< The creatures that it has eaten since it was named.

    bool operator==(const Species&) const = default;
};

// NOLINTNEXTLINE(performance-enum-size): records are saved as words of 8 bytes.
enum class EventKind : std::uint64_t {
    FirstHunter,
    NewSpecies,
    Arrival,
    Takeover,
    Extinction,
    Largest,
    Fastest,
    Parting,
    Breach,
    Aftermath
};

struct Event {
    std::uint64_t step = 0;
    std::uint64_t noticed = 0; ///< A step. A birth is seen to have begun a species only later.
    EventKind kind = EventKind::NewSpecies;
    CreatureId family = 0;
    CreatureId other = 0; ///< The family that a takeover ousted, that ate the last of one, or that a breach cost most.
    CreatureId creature = 0; ///< The one to watch, and its parent if it is born then.
    CreatureId parent = 0;
    double x = 0.0;
    double y = 0.0;
    double value = 0.0; ///< A takeover's share, a record, the Fate of the last of a species, or a count of species.

    bool operator==(const Event&) const = default;
};

/// Means over the living at one step.
struct Survey {
    std::uint64_t step = 0;
    double creatures = 0.0;
    double hunters = 0.0;
    double generation = 0.0;
    double speed = 0.0;
    double size = 0.0; ///< In particles.
    double food = 0.0;
    double fear = 0.0;
    double kin = 0.0;
    double length = 0.0;
    double armour = 0.0;

    bool operator==(const Survey&) const = default;
};

struct NaturalHistory {
    /// What it needs to go on.
    struct Notes {
        std::uint64_t start = 0; ///< The step from which it is known.
        CreatureId nextId = 1;   ///< The first creature that it has not seen.
        CreatureId ruler = 0;
        CreatureId firstHunter = 0;
        double largest = 0.0; ///< The records so far.
        double fastest = 0.0;
        std::uint64_t rulesPrint = 0; ///< It changes when they are edited.

        bool operator==(const Notes&) const = default;
    };

    Notes notes;
    std::vector<Family> families;                 ///< In order of id.
    Shared<std::vector<Shared<Species>>> species; ///< In order of family.
    Shared<std::vector<Event>> events;            ///< These three are in order of step.
    Shared<std::vector<Survey>> surveys;
    Shared<std::vector<std::uint64_t>> edits; ///< The steps at which the user changed the world.

    bool operator==(const NaturalHistory&) const = default;
};

/// Null if the family has no name.
const Species* findSpecies(const NaturalHistory& history, CreatureId family);

/// The nearest that has a name. Null if there is none.
const Species* ancestorOf(const NaturalHistory& history, const Species& species);

/// "first hunter", "new species", "takeover", "extinction", "record", "parting" or "breach".
std::string_view nameOf(EventKind kind);

/// One sentence, with the species' present names.
std::string describe(const NaturalHistory& history, const Event& event);

} // namespace corpuscle
