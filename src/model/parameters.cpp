#include "model/parameters.hpp"

#include "model/genome.hpp"
#include "model/physique.hpp"

#include <array>

namespace corpuscle {
namespace {

using namespace std::string_view_literals;

constexpr std::array kBoundaryNames{"bounce"sv, "wrap"sv, "open"sv, "respawn"sv};
constexpr std::array kLawNames{"lattice"sv, "tent"sv, "flat"sv, "none"sv};
constexpr std::array kMethodNames{"auto"sv, "direct"sv, "grid"sv, "tree"sv, "precise"sv};
constexpr std::array kCollisionNames{"pass"sv, "merge"sv, "bounce"sv};
constexpr std::array kPatternNames{"uniform"sv,  "point"sv,  "disc"sv,   "ring"sv,   "spiral"sv,   "stripes"sv,
                                   "clusters"sv, "orbits"sv, "target"sv, "wedges"sv, "checkers"sv, "grid"sv,
                                   "waves"sv,    "cross"sv,  "frame"sv,  "petals"sv};
constexpr std::array kTerrainNames{"wall"sv, "current"sv, "spring"sv};
constexpr std::array kColoringNames{"type"sv, "speed"sv, "creature"sv, "family"sv};
constexpr std::array kRecipeNames{"colony"sv, "classic"sv,   "organism"sv,  "life"sv,   "planets"sv,
                                  "galaxy"sv, "ecosystem"sv, "chemistry"sv, "orbits"sv, "food-web"sv};

constexpr Unit kLength{"length", Unit::Kind::Length};
constexpr Unit kFactor{"factor", Unit::Kind::Factor};

constexpr Range kParticleCounts{0, kMaxParticles};
constexpr Range kProductCounts{0, kMaxProducts};
constexpr Range kTypeCounts{1, kMaxTypes};
constexpr Range kStepCounts{1, 1e9};
constexpr Range kCoreCounts{0, 1000};

// clang-format off
constexpr auto kRulesTable = std::to_array<Parameter<Rules>>({
    {field<&Rules::width>(), {.key = "world.width", .label = "Width", .unit = kLength,
        .limits = kPositive, .slider = {50, 30000}, .logarithmic = true, .required = true,
        .help = "The size of the world from left to right."}},
    {field<&Rules::height>(), {.key = "world.height", .label = "Height", .unit = kLength,
        .limits = kPositive, .slider = {50, 30000}, .logarithmic = true, .required = true,
        .help = "The size of the world from bottom to top."}},
    {field<&Rules::depth>(), {.key = "world.depth", .label = "Depth", .unit = kLength,
        .limits = kNotNegative, .slider = {0, 3000},
        .help = "The size of the world along z. At 0 the world is a plane."}},
    {field<&Rules::boundary>(), {.key = "world.boundary", .label = "Boundary", .required = true,
        .choices = kBoundaryNames,
        .help = "At the edge, particles bounce, wrap to the other side, fly on, or start again."}},
    {field<&Rules::dt>(), {.key = "world.dt", .label = "Timestep", .unit = {"time"},
        .limits = kPositive, .slider = {0.001, 2}, .logarithmic = true, .required = true,
        .help = "The time that one step covers: smaller is more exact, and slower."}},
    {field<&Rules::drag>(), {.key = "world.drag", .label = "Drag", .unit = {"mass / (length time)"},
        .limits = kNotNegative, .slider = {0, 10}, .logarithmic = true, .required = true,
        .help = "How thick the medium is that slows every particle."}},
    {field<&Rules::density>(), {.key = "world.density", .label = "Density", .unit = {"mass / area"},
        .limits = kPositive, .slider = {0.01, 10}, .logarithmic = true, .required = true,
        .help = "Denser particles are smaller for their mass, and so feel less drag."}},
    {field<&Rules::softening>(), {.key = "world.softening", .label = "Softening", .unit = kLength,
        .limits = kNotNegative, .slider = {0, 40},
        .help = "Blunts the lattice law and gravity within about this distance, which calms close encounters."}},
    {field<&Rules::maxSpeed>(), {.key = "world.max_speed", .label = "Speed limit", .unit = {"length / time"},
        .limits = kNotNegative, .slider = {0, 1000}, .logarithmic = true,
        .help = "No particle moves faster than this, unless it is 0."}},
    {field<&Rules::maxParticles>(), {.key = "world.max_particles", .label = "Population cap",
        .limits = {1, kMaxParticles}, .slider = {1, 2e6}, .logarithmic = true, .absent = 8e6,
        .help = "A decay or a reaction that would take the population past this count waits."}},
    {field<&Rules::temperature>(), {.key = "world.temperature", .label = "Temperature", .unit = {"energy"},
        .limits = kNotNegative, .slider = {0, 100}, .logarithmic = true,
        .help = "How hard the medium shakes the particles that it drags on, which melts what is solid."}},
    {field<&Rules::law>(), {.key = "interaction.law", .label = "Law", .required = true, .choices = kLawNames,
        .help = "The shape of the force between two particles, to which gravity is added."}},
    {field<&Rules::gain>(), {.key = "interaction.gain", .label = "Strength", .unit = kFactor,
        .limits = kNotNegative, .slider = {0.02, 50}, .logarithmic = true, .absent = 1,
        .help = "Multiplies the force between every pair of types."}},
    {field<&Rules::scale>(), {.key = "interaction.scale", .label = "eqDist", .unit = kFactor,
        .limits = kPositive, .slider = {0.25, 4}, .logarithmic = true, .absent = 1,
        .help = "Multiplies the distances that particles like to keep, so that creatures swell or shrink."}},
    {field<&Rules::asymmetry>(), {.key = "interaction.asymmetry", .label = "Asymmetry",
        .limits = kUnitInterval, .slider = kUnitInterval, .absent = 1,
        .help = "At 0 two types pull on each other equally, and above 0 one chases the other, so that clusters swim."}},
    {field<&Rules::reach>(), {.key = "interaction.reach", .label = "Reach", .unit = {"eqDists"},
        .limits = kNotNegative, .slider = {0, 10},
        .help = "How far the lattice law acts, with 0 for no limit."}},
    {field<&Rules::repulsion>(), {.key = "interaction.repulsion", .label = "Repulsion", .unit = {"force"},
        .slider = {0, 5}, .absent = 1,
        .help = "How hard two particles push apart at distance 0 under the tent law."}},
    {field<&Rules::drift>(), {.key = "interaction.drift", .label = "Drift",
        .limits = kNotNegative, .slider = {0, 2},
        .help = "Lets each attraction wander this far from its entry, so that a world left alone keeps changing."}},
    {field<&Rules::driftSteps>(), {.key = "interaction.drift_steps", .label = "Drift period", .unit = {"steps"},
        .limits = {1, kLargestNumber}, .slider = {200, 100000}, .logarithmic = true, .absent = 6000,
        .help = "How long the drift keeps one course."}},
    {field<&Rules::g>(), {.key = "gravity.g", .label = "Gravity", .unit = {"force area / mass squared"},
        .slider = {0, 200}, .logarithmic = true,
        .help = "How strongly every mass attracts every other, at any distance."}},
    {field<&Rules::collisions>(), {.key = "gravity.collisions", .label = "Collisions",
        .choices = kCollisionNames,
        .help = "Two bodies whose discs touch pass through each other, merge or bounce. Density sets their size."}},
    {field<&Rules::decay>(), {.key = "decay.enabled", .label = "Decay",
        .help = "Lets particles turn into their type's products at random."}},
    {field<&Rules::halfLifeScale>(), {.key = "decay.half_life_scale", .label = "Half-lives", .unit = kFactor,
        .limits = kPositive, .slider = {0.01, 100}, .logarithmic = true, .absent = 1,
        .help = "Multiplies the half-life of every type."}},
    {field<&Rules::method>(), {.key = "solver.method", .label = "Solver", .choices = kMethodNames,
        .help = "How forces are summed: auto picks the fastest way, direct takes every pair, and precise is for orbits."}},
    {field<&Rules::tolerance>(), {.key = "solver.tolerance", .label = "Allowed error", .unit = {"share of force"},
        .limits = kPositive, .slider = {1e-5, 0.01}, .logarithmic = true, .absent = 0.001,
        .help = "The tree's typical error, as a share of all the pulls and pushes on a particle: smaller is more exact, and slower."}},
    {field<&Rules::portable>(), {.key = "solver.portable", .label = "Same everywhere",
        .help = "Rounds alike on every machine, so that a shared world grows the very same creatures. It is a little slower."}},
});

constexpr auto kLifeCycleTable = std::to_array<Parameter<LifeCycle>>({
    {field<&LifeCycle::enabled>(), {.key = "life_cycle.enabled", .label = "Life cycle",
        .help = "Lets creatures eat dust, divide and die, so that they evolve."}},
    {field<&LifeCycle::mutation>(), {.key = "life_cycle.mutation", .label = "Mutation",
        .limits = kUnitInterval, .slider = {0, 0.5}, .absent = 0.15,
        .help = "How far a child's genes stray from its parent's."}},
    {field<&LifeCycle::leapChance>(), {.key = "life_cycle.leap_chance", .label = "New families",
        .limits = kUnitInterval, .slider = kUnitInterval, .absent = 0.2,
        .help = "The chance that a child of a family that fills the world mutates far, and starts a family of its own."}},
    {field<&LifeCycle::divideAt>(), {.key = "life_cycle.divide_at", .label = "Divide at", .unit = {"particles"},
        .limits = {2 * kSmallestCreature, kMaxParticles}, .slider = {40, 1000}, .logarithmic = true, .absent = 160,
        .help = "The size at which a creature pinches in two."}},
    {field<&LifeCycle::patience>(), {.key = "life_cycle.patience", .label = "Patience", .unit = {"rounds"},
        .limits = kPositive, .slider = {20, 5000}, .logarithmic = true, .absent = 150,
        .help = "Past this age, a creature divides at an ever smaller size, so one that cannot grow still has children."}},
    {field<&LifeCycle::dustShare>(), {.key = "life_cycle.dust_share", .label = "Dust", .unit = {"share of particles"},
        .limits = kUnitInterval, .slider = {0, 0.8}, .absent = 0.3,
        .help = "While there is less dust than this, the old of large families die."}},
    {field<&LifeCycle::rivalry>(), {.key = "life_cycle.rivalry", .label = "Rivalry",
        .limits = kNotNegative, .slider = kUnitInterval, .absent = 0.3,
        .help = "Between two creatures, a pull becomes a push of this share of its size."}},
    {field<&LifeCycle::wind>(), {.key = "life_cycle.wind", .label = "Wind", .unit = {"cores / round"},
        .limits = kCoreCounts, .slider = {0, 2}, .absent = 0.3,
        .help = "How fast dust drifts, and so how well a creature eats without swimming."}},
    {field<&LifeCycle::mouth>(), {.key = "life_cycle.mouth", .label = "Mouth", .unit = {"cores"},
        .limits = kCoreCounts, .slider = {0, 5}, .absent = 2,
        .help = "How far from its centre a roomy creature eats. A tight one reaches less far."}},
    {field<&LifeCycle::shedAt>(), {.key = "life_cycle.shed_at", .label = "Shed at", .unit = {"cores"},
        .limits = kCoreCounts, .slider = {1, 10}, .absent = 3.5,
        .help = "A particle that strays this far from its creature's centre becomes dust."}},
    {field<&LifeCycle::roundSteps>(), {.key = "life_cycle.round_steps", .label = "Round length", .unit = {"steps"},
        .limits = kStepCounts, .slider = {2, 200}, .logarithmic = true, .absent = 20,
        .help = "The time from one round of shedding, dying, dividing and eating to the next."}},
    {field<&LifeCycle::gatherSteps>(), {.key = "life_cycle.gather_steps", .label = "Gathering", .unit = {"steps"},
        .limits = kStepCounts, .slider = {20, 5000}, .logarithmic = true, .absent = 600,
        .help = "How long new particles gather before their clumps become creatures, and the rest dust."}},
    {field<&LifeCycle::hasOneFounder>(), {.key = "life_cycle.one_founder", .label = "One founder",
        .help = "The first creatures are all copies of one, so whatever differs later has evolved."}},
    {field<&LifeCycle::sight>(), {.key = "life_cycle.sight", .label = "Sight", .unit = {"cores"},
        .limits = kCoreCounts, .slider = {0, 20},
        .help = "How far creatures sense food, hunters and their family. At 0 they are blind, and never steer."}},
    {field<&LifeCycle::bite>(), {.key = "life_cycle.bite", .label = "Bite", .limits = kUnitInterval, .slider = kUnitInterval,
        .help = "The chance a round that a hunter takes a particle in its mouth. At 0 all creatures graze."}},
    {field<&LifeCycle::hunterShare>(), {.key = "life_cycle.hunter_share", .label = "Room for hunters", .unit = {"share of members"},
        .limits = {0.01, 1}, .slider = {0.05, 1}, .absent = 0.5,
        .help = "Bites fail ever more often as hunters come to hold this much of all living matter."}},
    {field<&LifeCycle::upkeep>(), {.key = "life_cycle.upkeep", .label = "Upkeep", .unit = {"particles / round"},
        .limits = {0, 100}, .slider = {0, 1}, .absent = 0.128,
        .help = "What a resting creature of 100 particles loses in a food web. Speed, size and armour cost more."}},
    {field<&LifeCycle::sizeMin>(), {.key = "life_cycle.size_min", .label = "Smallest", .unit = kFactor,
        .limits = {0.05, 1}, .slider = {0.2, 1}, .absent = 0.375,
        .help = "The smallest size that can evolve in a food web, as a multiple of Divide at."}},
    {field<&LifeCycle::sizeMax>(), {.key = "life_cycle.size_max", .label = "Largest", .unit = kFactor,
        .limits = {1, 20}, .slider = {1, 8}, .absent = 3.75,
        .help = "The largest size that can evolve in a food web, as a multiple of Divide at."}},
    {field<&LifeCycle::stretch>(), {.key = "life_cycle.stretch", .label = "Longest", .unit = kFactor,
        .limits = {1, 10}, .slider = {1, 6}, .absent = 1,
        .help = "How many times as long as wide a body can become in a food web. A long one is faster, and turns more slowly."}},
});

constexpr auto kTypeTable = std::to_array<Parameter<ParticleType>>({
    {field<&ParticleType::mass>(), {.key = "mass", .label = "Mass", .unit = {"mass"},
        .limits = kNotNegative, .slider = {0.05, 10000}, .logarithmic = true, .required = true,
        .help = "Heavier particles are larger, slower to turn, and pull harder. Under gravity alone, 0 makes test particles."}},
    {field<&ParticleType::massSpread>(), {.key = "mass_spread", .label = "Mass spread", .unit = {"share of mass"},
        .limits = kNotNegative, .slider = kUnitInterval,
        .help = "The standard deviation of the masses of newly spawned particles."}},
    {field<&ParticleType::drag>(), {.key = "drag", .label = "Drag", .unit = kFactor,
        .limits = kNotNegative, .slider = {0, 5}, .absent = 1,
        .help = "Multiplies the world's drag for this type."}},
    {field<&ParticleType::halfLife>(), {.key = "half_life", .label = "Half-life", .unit = {"time"},
        .limits = kNotNegative, .slider = {0, 20000}, .logarithmic = true,
        .help = "The time in which half of this type decays, with 0 for stable."}},
    {field<&ParticleType::reach>(), {.key = "reach", .label = "Reach", .unit = kFactor,
        .limits = kPositive, .slider = {0.25, 4}, .logarithmic = true, .absent = 1,
        .help = "Multiplies the lattice law's reach for this type. A pair has the smaller of its two."}},
    {field<&ParticleType::maxSpeed>(), {.key = "max_speed", .label = "Speed limit", .unit = kFactor,
        .limits = kNotNegative, .slider = {0, 5}, .absent = 1,
        .help = "Multiplies the world's speed limit for this type, with 0 for no limit."}},
});

constexpr auto kSpawnTable = std::to_array<Parameter<Spawn>>({
    {field<&Spawn::count>(), {.key = "count", .label = "Count",
        .limits = kParticleCounts, .slider = {0, 200000}, .logarithmic = true,
        .help = "How many particles of this type the world starts with."}},
    {field<&Spawn::pattern>(), {.key = "spawn", .label = "Pattern", .choices = kPatternNames,
        .help = "The shape in which this type starts."}},
    {field<&Spawn::x>(), {.key = "spawn_x", .label = "Centre x", .unit = kLength, .slider = {-1000, 1000},
        .help = "How far to the right of the world's centre the pattern lies."}},
    {field<&Spawn::y>(), {.key = "spawn_y", .label = "Centre y", .unit = kLength, .slider = {-1000, 1000},
        .help = "How far above the world's centre the pattern lies."}},
    {field<&Spawn::radius>(), {.key = "spawn_radius", .label = "Radius", .unit = kLength,
        .limits = kNotNegative, .slider = {0, 1000},
        .help = "Half of the pattern's width, with 0 for as large as the world."}},
    {field<&Spawn::vx>(), {.key = "spawn_vx", .label = "Velocity x", .unit = {"length / time"}, .slider = {-100, 100},
        .help = "The rightward velocity with which all of this type start."}},
    {field<&Spawn::vy>(), {.key = "spawn_vy", .label = "Velocity y", .unit = {"length / time"}, .slider = {-100, 100},
        .help = "The upward velocity with which all of this type start."}},
    {field<&Spawn::speed>(), {.key = "spawn_speed", .label = "Scatter", .unit = {"length / time"},
        .limits = kNotNegative, .slider = {0, 100},
        .help = "Each particle starts with a random velocity of up to this much along each axis."}},
    {field<&Spawn::spin>(), {.key = "spawn_spin", .label = "Spin", .unit = kFactor, .slider = {-1.5, 1.5},
        .help = "At 1 particles start on anticlockwise circular orbits of the masses that share their centre."}},
    {field<&Spawn::isRound>(), {.key = "spawn_round", .label = "Round scatter",
        .help = "Scatters alike in all directions, so that particles from one point spread as a disc, not a square."}},
    {field<&Spawn::z>(), {.key = "spawn_z", .label = "Centre z", .unit = kLength, .slider = {-1000, 1000},
        .help = "In space, the z of the pattern's centre."}},
    {field<&Spawn::vz>(), {.key = "spawn_vz", .label = "Velocity z", .unit = {"length / time"}, .slider = {-100, 100},
        .help = "In space, the velocity along z that all start with."}},
});

constexpr auto kReactionTable = std::to_array<Parameter<Reaction>>({
    {field<&Reaction::halfLife>(), {.key = "half_life", .label = "Half-life", .unit = {"time"},
        .limits = kPositive, .slider = {0.1, 20000}, .logarithmic = true, .required = true,
        .help = "The time in which half of those that meet the condition react."}},
    {field<&Reaction::within>(), {.key = "within", .label = "Within", .unit = kLength,
        .limits = kPositive, .slider = {2, 300}, .logarithmic = true, .required = true,
        .help = "How far away a particle still counts as near."}},
    {field<&Reaction::atLeast>(), {.key = "at_least", .label = "At least", .limits = kParticleCounts, .slider = {0, 40}, .absent = 1,
        .help = "The fewest neighbours with which it reacts."}},
    {field<&Reaction::atMost>(), {.key = "at_most", .label = "At most", .limits = kParticleCounts, .slider = {0, 40}, .absent = 8e6,
        .help = "The most neighbours with which it reacts."}},
});

constexpr auto kStrokeTable = std::to_array<Parameter<Stroke>>({
    {field<&Stroke::kind>(), {.key = "kind", .label = "Kind", .required = true, .choices = kTerrainNames,
        .help = "A wall stops particles, a current carries them, and a spring is where new dust appears."}},
    {field<&Stroke::radius>(), {.key = "radius", .label = "Radius", .unit = kLength, .limits = kPositive, .required = true,
        .help = "Half of the stroke's width."}},
    {field<&Stroke::speed>(), {.key = "speed", .label = "Speed", .unit = {"length / time"}, .required = true,
        .help = "A current's, on its middle line and toward its last point. With one point, it whirls anticlockwise."}},
    {field<&Stroke::share>(), {.key = "share", .label = "Share", .limits = kNotNegative, .slider = kUnitInterval, .required = true,
        .help = "A spring takes this much of its basin's new dust. Shares that sum above 1 are scaled down."}},
    {field<&Stroke::season>(), {.key = "season", .label = "Season", .unit = {"steps"}, .limits = {0, 1e9}, .slider = {0, 60000},
        .help = "A spring dries up and wells again in this time. At 0 it is steady."}},
    {field<&Stroke::phase>(), {.key = "phase", .label = "Phase", .unit = {"seasons"}, .limits = kUnitInterval,
        .help = "A spring is strongest this long after step 0."}},
});

constexpr auto kViewTable = std::to_array<Parameter<View>>({
    {field<&View::stepsPerSecond>(), {.key = "view.steps_per_second", .label = "Speed", .unit = {"steps / second"},
        .limits = kPositive, .slider = {1, 5000}, .logarithmic = true, .absent = 200,
        .help = "How many steps are taken each second, if the machine can keep up."}},
    {field<&View::x>(), {.key = "view.x", .label = "Camera x", .unit = kLength,
        .help = "The x of the point in the middle of the picture."}},
    {field<&View::y>(), {.key = "view.y", .label = "Camera y", .unit = kLength,
        .help = "The y of the point in the middle of the picture."}},
    {field<&View::span>(), {.key = "view.span", .label = "Camera span", .unit = kLength, .limits = kNotNegative,
        .help = "The length that the picture's shorter side shows, with 0 for the whole world."}},
    {field<&View::follow>(), {.key = "view.follow", .label = "Follow",
        .help = "Keeps the bulk of the population in the picture."}},
    {field<&View::dotSize>(), {.key = "view.dot_size", .label = "Dot size", .unit = kFactor,
        .limits = kPositive, .slider = {0.05, 8}, .logarithmic = true, .absent = 1,
        .help = "Draws particles larger or smaller, without changing the physics."}},
    {field<&View::glow>(), {.key = "view.glow", .label = "Glow", .unit = kFactor,
        .limits = kNotNegative, .slider = {0, 3}, .absent = 1,
        .help = "How much light spills from particles into the dark around them."}},
    {field<&View::trails>(), {.key = "view.trails", .label = "Trails", .unit = {"seconds"},
        .limits = kNotNegative, .slider = {0, 2},
        .help = "The time in which a particle's trail fades to half, with 0 for none."}},
    {field<&View::coloring>(), {.key = "view.color_by", .label = "Colour by", .choices = kColoringNames,
        .help = "Whether a particle's colour shows its type, its speed, its creature or that creature's family."}},
    {field<&View::background>(), {.key = "view.background", .label = "Background", .absent = 0x06070d,
        .help = "The colour behind the particles, which glow on a dark one and are ink on a light one."}},
    {field<&View::markerSize>(), {.key = "view.marker_size", .label = "Markers", .unit = {"share of picture"},
        .limits = kUnitInterval, .slider = {0, 0.03},
        .help = "Keeps bodies visible however far away the camera is, with the heaviest at this radius."}},
    {field<&View::skin>(), {.key = "view.skin", .label = "Skins",
        .help = "Draws a membrane round each living creature. A hunter's has teeth."}},
    {field<&View::turn>(), {.key = "view.turn", .label = "Turn", .unit = {"degrees"}, .limits = {-360, 360}, .slider = {-180, 180}, .absent = 25,
        .help = "In space, how far the camera has gone round the z axis."}},
    {field<&View::tilt>(), {.key = "view.tilt", .label = "Tilt", .unit = {"degrees"}, .limits = {0, 85}, .slider = {0, 85}, .absent = 60,
        .help = "In space, how far the camera has come down from straight above."}},
    {field<&View::cut>(), {.key = "view.cut", .label = "Cut away", .limits = kUnitInterval, .slider = kUnitInterval,
        .help = "In space, hides this share of the world from the front, to show the inside of things."}},
    {field<&View::exposure>(), {.key = "view.exposure", .label = "Exposure", .unit = kFactor,
        .limits = {0.001, 1000}, .slider = {0.1, 10}, .logarithmic = true, .absent = 1,
        .help = "Makes the picture darker or brighter, and leaves its background as it is."}},
    {field<&View::trailWidth>(), {.key = "view.trail_width", .label = "Trail width", .unit = kFactor,
        .limits = {0.01, 4}, .slider = {0.1, 4}, .logarithmic = true, .absent = 1,
        .help = "The width of a trail, against that of its particle."}},
    {field<&View::labels>(), {.key = "view.labels", .label = "Labels", .absent = 1,
        .help = "Under gravity alone, the window writes each body's name beside it."}},
    {field<&View::metres>(), {.key = "units.metres", .label = "Unit of length", .unit = {"metres"}, .limits = kNotNegative,
        .help = "A length of 1, for the window's scale bar and cards. 0 if the world has no units."}},
    {field<&View::seconds>(), {.key = "units.seconds", .label = "Unit of time", .unit = {"seconds"}, .limits = kNotNegative,
        .help = "The same for a time of 1."}},
    {field<&View::kilograms>(), {.key = "units.kilograms", .label = "Unit of mass", .unit = {"kilograms"}, .limits = kNotNegative,
        .help = "The same for a mass of 1."}},
    {field<&View::pictureWidth>(), {.key = "picture.pixels_wide", .label = "Width", .unit = {"pixels"},
        .limits = {16, kMaxImageSide}, .slider = {200, 8000}, .logarithmic = true, .absent = 1920,
        .help = "The width in pixels at which the window exports a picture."}},
    {field<&View::pictureHeight>(), {.key = "picture.pixels_high", .label = "Height", .unit = {"pixels"},
        .limits = {16, kMaxImageSide}, .slider = {200, 8000}, .logarithmic = true, .absent = 1080,
        .help = "The height in pixels at which the window exports a picture."}},
    {field<&View::pictureDpi>(), {.key = "picture.dpi", .label = "DPI", .unit = {"pixels / inch"},
        .limits = {0, 9600}, .slider = {0, 600},
        .help = "Tells a printer how large the picture is, with 0 to leave that open."}},
    {field<&View::isTransparent>(), {.key = "picture.transparent", .label = "Transparent",
        .help = "Leaves the background out of a picture."}},
});

constexpr auto kRecipeTable = std::to_array<Parameter<Recipe>>({
    {field<&Recipe::kind>(), {.key = "recipe.name", .label = "Recipe", .required = true, .choices = kRecipeNames,
        .help = "The kind of world that New rules makes."}},
    {field<&Recipe::particles>(), {.key = "recipe.particles", .label = "Particles",
        .limits = {1, kMaxParticles}, .slider = {10, 1e6}, .logarithmic = true,
        .help = "The number of particles, with the world's size or strengths scaled to keep its character."}},
    {field<&Recipe::types>(), {.key = "recipe.types", .label = "Types", .limits = kTypeCounts, .slider = kTypeCounts,
        .help = "The number of kinds of particle."}},
    {field<&Recipe::dimensions>(), {.key = "recipe.dimensions", .label = "Dimensions", .limits = {2, 3}, .slider = {2, 3},
        .help = "2 for a plane, and 3 for space."}},
    {field<&Recipe::massMin>(), {.key = "recipe.mass_min", .label = "Lightest type", .unit = {"mass"},
        .limits = kPositive, .slider = {0.1, 20}, .logarithmic = true,
        .help = "The lightest type that can be drawn."}},
    {field<&Recipe::massMax>(), {.key = "recipe.mass_max", .label = "Heaviest type", .unit = {"mass"},
        .limits = kPositive, .slider = {0.1, 20}, .logarithmic = true,
        .help = "The heaviest type that can be drawn."}},
    {field<&Recipe::eqDistMin>(), {.key = "recipe.eq_dist_min", .label = "Closest spacing", .unit = kLength,
        .limits = kPositive, .slider = {2, 120},
        .help = "The shortest resting distance that can be drawn for a pair."}},
    {field<&Recipe::eqDistMax>(), {.key = "recipe.eq_dist_max", .label = "Widest spacing", .unit = kLength,
        .limits = kPositive, .slider = {2, 120},
        .help = "The longest resting distance that can be drawn for a pair."}},
    {field<&Recipe::exponentMin>(), {.key = "recipe.exponent_min", .label = "Steepest fall-off", .slider = {-6, 2},
        .help = "The lowest power of its eqDist that a pair's strength can follow."}},
    {field<&Recipe::exponentMax>(), {.key = "recipe.exponent_max", .label = "Gentlest fall-off", .slider = {-6, 2},
        .help = "The highest power of its eqDist that a pair's strength can follow."}},
    {field<&Recipe::strengthMax>(), {.key = "recipe.strength_max", .label = "Strongest pair", .unit = {"force"},
        .limits = kNotNegative, .slider = {0.001, 1}, .logarithmic = true,
        .help = "The strength of the strongest pair, at the recipe's usual particle count."}},
    {field<&Recipe::repellingShare>(), {.key = "recipe.repelling_share", .label = "Repelling pairs",
        .limits = kUnitInterval, .slider = kUnitInterval,
        .help = "The share of pairs that repel at every distance, which keeps creatures apart."}},
    {field<&Recipe::lifetimeMin>(), {.key = "recipe.lifetime_min", .label = "Shortest life", .unit = {"time"},
        .limits = kPositive, .slider = {10, 50000}, .logarithmic = true,
        .help = "The shortest mean lifetime that can be drawn for a type."}},
    {field<&Recipe::lifetimeMax>(), {.key = "recipe.lifetime_max", .label = "Longest life", .unit = {"time"},
        .limits = kPositive, .slider = {10, 50000}, .logarithmic = true,
        .help = "The longest mean lifetime that can be drawn for a type."}},
    {field<&Recipe::productsMin>(), {.key = "recipe.products_min", .label = "Fewest products",
        .limits = kProductCounts, .slider = kProductCounts,
        .help = "The fewest decay products that can be drawn for a type."}},
    {field<&Recipe::productsMax>(), {.key = "recipe.products_max", .label = "Most products",
        .limits = kProductCounts, .slider = kProductCounts,
        .help = "The most decay products that can be drawn for a type."}},
    {field<&Recipe::law>(), {.key = "recipe.law", .label = "Law",
        .choices = std::span(kLawNames).first(2),
        .help = "The law that the ecosystem and food-web recipes draw."}},
    {field<&Recipe::landChance>(), {.key = "recipe.land_chance", .label = "Chance of land",
        .limits = kUnitInterval, .slider = kUnitInterval,
        .help = "How often a new world has islands, a river, a maze or an oasis."}},
});

constexpr unsigned kLatticeBit = lawBit(Law::Lattice);
constexpr unsigned kTentBit = lawBit(Law::Tent);
constexpr unsigned kFlatBit = lawBit(Law::Flat);

constexpr auto kMatrixTable = std::to_array<MatrixParameter>({
    {{.key = "interaction.attraction", .label = "Attraction", .slider = {-2, 2},
        .help = "Whether the row's type is drawn to the column's or flees from it."},
        &Rules::attraction, 1.0, kLatticeBit | kTentBit | kFlatBit, kTentBit | kFlatBit},
    {{.key = "interaction.strength", .label = "Strength", .unit = {"force"},
        .limits = kNotNegative, .slider = {0, 1}, .logarithmic = true,
        .help = "The lattice law's largest pull on the row's type from the column's."},
        &Rules::strength, 0.01, kLatticeBit, kLatticeBit},
    {{.key = "interaction.eq_dist", .label = "eqDist", .unit = kLength, .limits = kPositive, .slider = {2, 120},
        .help = "The distance at which the row's type rests beside the column's under the lattice law."},
        &Rules::eqDist, 20.0, kLatticeBit, kLatticeBit},
    {{.key = "interaction.r_min", .label = "Core", .unit = kLength, .limits = kNotNegative, .slider = {0, 100},
        .help = "Closer than this, the tent law pushes the row's type away from the column's."},
        &Rules::rMin, 24.0, kTentBit, kTentBit},
    {{.key = "interaction.r_max", .label = "Range", .unit = kLength, .limits = kNotNegative, .slider = {1, 300},
        .help = "Farther than this, the row's type feels nothing from the column's."},
        &Rules::rMax, 80.0, kTentBit | kFlatBit, kTentBit | kFlatBit},
});
// clang-format on

} // namespace

template <>
std::span<const Parameter<Rules>> parameters() {
    return kRulesTable;
}

template <>
std::span<const Parameter<LifeCycle>> parameters() {
    return kLifeCycleTable;
}

template <>
std::span<const Parameter<ParticleType>> parameters() {
    return kTypeTable;
}

template <>
std::span<const Parameter<Spawn>> parameters() {
    return kSpawnTable;
}

template <>
std::span<const Parameter<Reaction>> parameters() {
    return kReactionTable;
}

template <>
std::span<const Parameter<Stroke>> parameters() {
    return kStrokeTable;
}

bool isKeyOf(Terrain kind, const Parameter<Stroke>& parameter) {
    return parameter.key == "kind" || parameter.key == "radius" ||
           kind == (parameter.key == "speed" ? Terrain::Current : Terrain::Spring);
}

template <>
std::span<const Parameter<View>> parameters() {
    return kViewTable;
}

template <>
std::span<const Parameter<Recipe>> parameters() {
    return kRecipeTable;
}

const Parameter<Rules>& foodWebSwitch() {
    static constexpr Parameter<Rules> kSwitch{
        {ValueKind::Flag, [](const Rules& rules) { return hasFoodWeb(rules) ? 1.0 : 0.0; },
         [](Rules& rules, double value) { setFoodWeb(rules, value != 0.0); }},
        {.key = "food_web",
         .label = "Food web",
         .help = "Gives creatures senses, sizes and a choice of diet, so that hunters and prey evolve."}};
    return kSwitch;
}

std::span<const MatrixParameter> matrixParameters() {
    return kMatrixTable;
}

const MatrixParameter& matrixParameterOf(Matrix Rules::* member) {
    return *std::ranges::find(kMatrixTable, member, &MatrixParameter::member);
}

std::string describeLaw(Law law) {
    return law == Law::None ? "gravity alone" : "the " + std::string(choiceName<&Rules::law>(law)) + " law";
}

} // namespace corpuscle
