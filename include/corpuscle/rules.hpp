#pragma once

#include <corpuscle/land.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Lengths, times and masses are in the world's own units. The origin is the world's centre, and y points up.
// In space, z points out of that plane, toward whoever looks down on it.

namespace corpuscle {

inline constexpr std::size_t kMaxTypes = 32;
inline constexpr std::size_t kMaxParticles = 8'000'000;
inline constexpr std::size_t kMaxProducts = 8;
inline constexpr std::size_t kMaxReactions = 64;

/// A position in Rules::types.
using TypeIndex = std::uint8_t;

enum class Boundary : std::uint8_t { Bounce, Wrap, Open, Respawn };
enum class Law : std::uint8_t { Lattice, Tent, Flat, None };
enum class Method : std::uint8_t { Auto, Direct, Grid, Tree, Precise };
enum class Collisions : std::uint8_t { Pass, Merge, Bounce };
enum class Pattern : std::uint8_t {
    Uniform,
    Point,
    Disc,
    Ring,
    Spiral,
    Stripes,
    Clusters,
    Orbits,
    Target,
    Wedges,
    Checkers,
    Grid,
    Waves,
    Cross,
    Frame,
    Petals
};

/// An sRGB colour.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;

    bool operator==(const Color&) const = default;
};

/// One number for each ordered pair of types. The row feels the force, and the column exerts it.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t size, double value) : size_(size), values_(size * size, value) {}

    std::size_t size() const { return size_; }
    double& operator()(std::size_t row, std::size_t column) { return values_[row * size_ + column]; }
    double operator()(std::size_t row, std::size_t column) const { return values_[row * size_ + column]; }

    /// The entries, row by row.
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    bool operator==(const Matrix&) const = default;

private:
    std::size_t size_ = 0;
    std::vector<double> values_;
};

/// Where a type's particles start, and how they move at first.
struct Spawn {
    std::size_t count = 0;
    Pattern pattern = Pattern::Uniform;
    double x = 0.0; ///< The pattern's centre.
    double y = 0.0;
    double radius = 0.0; ///< Half of the pattern's width. 0: as large as the world.
    double vx = 0.0;     ///< The velocity that all share.
    double vy = 0.0;
    double speed = 0.0;   ///< A random velocity on top, up to this much along each axis.
    bool isRound = false; ///< `speed` bounds the random velocity's length, so a point grows into a disc.
    double spin = 0.0;    ///< Rotation as a share of the speed of a circular orbit. Positive is anticlockwise.
    double z = 0.0;       ///< These two count only in space.
    double vz = 0.0;

    bool operator==(const Spawn&) const = default;
};

struct ParticleType {
    std::string name;
    Color color;
    double mass = 1.0;       ///< 0 makes test particles, which feel gravity and exert none. They need Law::None.
    double massSpread = 0.0; ///< The standard deviation of spawned masses, as a share of `mass`.
    double drag = 1.0;       ///< Multiplies Rules::drag.
    double reach = 1.0;      ///< Multiplies Rules::reach. A pair has the smaller of its two.
    double maxSpeed = 1.0;   ///< Multiplies Rules::maxSpeed. 0: no limit.
    double halfLife = 0.0;   ///< 0: stable.
    std::vector<TypeIndex> products;
    Spawn spawn;

    bool operator==(const ParticleType&) const = default;
};

/// A decay with a condition: it acts while a particle has from `atLeast` to `atMost` others within a distance.
struct Reaction {
    TypeIndex from = 0;
    std::vector<TypeIndex> products;
    double halfLife = 1.0;
    std::optional<TypeIndex> neighbour; ///< The type that is counted. Empty: all.
    double within = 1.0;
    std::size_t atLeast = 1;
    std::size_t atMost = kMaxParticles;

    bool operator==(const Reaction&) const = default;
};

/// How creatures feed, divide, inherit and die. A core is the table's mean core distance. See docs/life-cycle.md.
struct LifeCycle {
    bool enabled = false;
    double mutation = 0.15;        ///< The standard deviation of what a birth adds to each of a genome's offsets.
    double leapChance = 0.2;       ///< That a child starts a new family, where its parent's has all the particles.
    std::size_t divideAt = 160;    ///< In particles.
    double patience = 150.0;       ///< In rounds. Past this age, the size at which it divides falls as 1 / age.
    double dustShare = 0.3;        ///< Creatures die while less than this share of all particles is dust.
    double rivalry = 0.3;          ///< Between creatures, a pull becomes a push of this share of its size.
    double wind = 0.3;             ///< The speed of dust, in cores a round.
    double mouth = 2.0;            ///< The farthest from its centre that a creature eats, in cores.
    double shedAt = 3.5;           ///< The farthest from its centre that a creature holds a member, in cores.
    std::size_t roundSteps = 20;   ///< From one round of shedding, dying, dividing and eating to the next.
    std::size_t gatherSteps = 600; ///< How long free particles gather before they found creatures.
    bool hasOneFounder = false;    ///< The creatures that are founded together are copies of one.

    // The food web, which is on while `sight` or `bite` is above 0. See docs/food-web.md.
    double sight = 0.0;       ///< In cores, for a creature of the usual size.
    double bite = 0.0;        ///< The chance a round that a hunter takes a particle in its mouth.
    double hunterShare = 0.5; ///< Of all members. Bites fail more often as hunters come near it.
    double upkeep = 0.128;    ///< The particles that a resting creature of 100 sheds in a round.
    double sizeMin = 0.375;   ///< These two multiply `divideAt`.
    double sizeMax = 3.75;
    double stretch = 1.0; ///< How many times as long as wide the longest body is.

    bool operator==(const LifeCycle&) const = default;
};

/// All that decides the next step, except the particles. docs/physics.md gives the formulas.
struct Rules {
    double width = 200.0;
    double height = 200.0;
    double depth = 0.0; ///< 0: the world is a plane.
    Boundary boundary = Boundary::Bounce;
    double dt = 0.0625;
    double drag = 0.0;
    double density = 1.0; ///< Mass for each unit of a particle's area. It sets the radius.
    double softening = 0.0;
    double maxSpeed = 0.0;    ///< 0: no limit.
    double temperature = 0.0; ///< What mass * vx^2 averages for a particle that only the medium acts on.
    std::size_t maxParticles = kMaxParticles; ///< Decay waits rather than pass this count.

    Law law = Law::Lattice;
    double gain = 1.0;          ///< Multiplies the pair force.
    double scale = 1.0;         ///< Multiplies eqDist, rMin and rMax.
    double asymmetry = 1.0;     ///< 0: both directions of a pair are their mean. 1: the matrices as written.
    double reach = 0.0;         ///< The lattice law's range, in eqDists. 0: unlimited.
    double repulsion = 1.0;     ///< The tent law's force at distance 0.
    double drift = 0.0;         ///< How far each attraction wanders from its entry over time.
    double driftSteps = 6000.0; ///< The steps between one turn of that wandering and the next.

    /// Each has a row and a column for each type, whichever law is in use. addType and removeType keep that so.
    Matrix strength;
    Matrix eqDist;
    Matrix attraction;
    Matrix rMin;
    Matrix rMax;

    double g = 0.0;                           ///< The gravitational constant.
    Collisions collisions = Collisions::Pass; ///< What two discs do when they touch.

    bool decay = false;
    double halfLifeScale = 1.0;
    std::vector<Reaction> reactions; ///< Of several that fire for a particle, the first wins.

    Method method = Method::Auto;
    double tolerance = 0.001; ///< The tree's RMS error, as a share of the sum of the sizes of a particle's forces.
    bool portable = false;    ///< The same bits on every processor and system, unless a graphics card sums forces.

    std::vector<ParticleType> types;

    LifeCycle lifeCycle;
    Land land;

    bool operator==(const Rules&) const = default;
};

/// Appends a type, with default entries in each matrix.
void addType(Rules& rules, ParticleType type);

/// Takes a type out of the table, the matrices and the decay products, with the reactions that name it. Later types
/// move up by one.
void removeType(Rules& rules, TypeIndex type);

/// Throws Error if the rules have no meaning or are past a limit.
void validate(const Rules& rules);

} // namespace corpuscle
