#include "gpu/records.hpp"

#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/life/dust.hpp"

namespace corpuscle::gpu {
namespace {

static_assert(sizeof(Place) == ParticleBuffers::kStride && sizeof(Motion) == ParticleBuffers::kStride);
static_assert(sizeof(Settings::kinds) == kMaxTypes * sizeof(vec4) && sizeof(Settings) % sizeof(vec4) == 0);
static_assert(PairTable::kMaxTerms == 4 && kFree + 1U == 0 && kDust + 2U == 0, "The kernels rely on these.");

vec2 packed(Vec2 vector) {
    return {representable(vector.x), representable(vector.y)};
}

vec3 packed(Vec3 vector) {
    return {packed(vector.flat()), representable(vector.z)};
}

Vec3 unpacked(vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

template <class LinearMap>
mat4 matrixOf(LinearMap map) {
    const auto column = [&](Vec3 unit) { return vec4(packed(map(unit)), 0.0F); };
    return {column({1.0, 0.0, 0.0}), column({0.0, 1.0, 0.0}), column({0.0, 0.0, 1.0}), vec4(0.0F)};
}

/// Cells are at least as long as the range, and no more in number than the particles.
void layOutGrid(const Rules& rules, std::size_t count, Settings& settings) {
    const double range = 1.001 * longestPairRange(rules); // The margin is for rounding.
    const bool spreads = !hasEdges(rules.boundary);
    double room = static_cast<double>(std::max<std::size_t>(count, 27));
    const double growth = std::max(1.0, lengthsFor(rules, roomOf(rules) / room) / range);
    settings.cells = ivec3(1);
    for (int axis = 0; std::cmp_less(axis, axesOf(rules)) && range > 0.0 && std::isfinite(range); ++axis) {
        const double size = rules.*kSizes[axis];
        const double fitting = spreads ? lengthsFor(rules, static_cast<double>(count)) : size / (range * growth);
        if (const double cells = std::floor(std::min(fitting, room)); cells >= 3.0) {
            settings.cells[axis] = static_cast<int>(cells);
            settings.cellsPerLength[axis] = representable(spreads ? 1.0 / range : cells / size);
            room /= cells;
        }
    }
}

void describeLand(const LandMap& map, Settings& settings) {
    const LandGrid& grid = map.grid();
    settings.landCorner = packed(grid.corner);
    settings.landSize = packed(grid.size);
    settings.landPerLength = packed(grid.perLength);
    settings.landCells = {grid.columns, grid.rows};
    settings.landSide = representable(grid.side);
    if (const Rocks* rocks = map.rocks()) {
        settings.hasRocks = 1;
        settings.skin = representable(rocks->skin());
        settings.halfCell = representable(rocks->halfCell());
    }
}

} // namespace

Columns packParticles(const World& world) {
    const Particles& particles = world.particles;
    Columns columns{std::vector<Place>(particles.size()), std::vector<Motion>(particles.size()), particles.id};
    const bool hasDepth = inSpace(world.rules) && !particles.z.empty();
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Membership owner = world.rules.lifeCycle.enabled ? particles.membership(i) : kFree;
        columns.places[i] = {{particles.x[i], particles.y[i], hasDepth ? particles.z[i] : 0.0F},
                             static_cast<int>(owner << 8U | particles.type[i])};
        columns.motions[i] = {{particles.vx[i], particles.vy[i], hasDepth ? particles.vz[i] : 0.0F}, particles.mass[i]};
    }
    return columns;
}

Particles unpackParticles(const Columns& columns, bool hasOwners, bool hasDepth) {
    Particles particles;
    resize(particles, columns.ids.size());
    particles.id = columns.ids;
    particles.creature.resize(hasOwners ? particles.size() : 0);
    particles.z = particles.vz = std::vector<float>(hasDepth ? particles.size() : 0);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const auto& [at, tag] = columns.places[i];
        const auto& [velocity, mass] = columns.motions[i];
        particles.type[i] = static_cast<TypeIndex>(tag);
        particles.mass[i] = mass;
        for (int axis = 0; axis < (hasDepth ? 3 : 2); ++axis) {
            (particles.*kPlaces[axis])[i] = at[axis];
            (particles.*kVelocities[axis])[i] = velocity[axis];
        }
        if (hasOwners) {
            particles.creature[i] = static_cast<Membership>(tag >> 8);
        }
    }
    return particles;
}

LandRecords packLand(const LandMap& map) {
    LandRecords land{std::vector<LandCell>(map.grid().cells())};
    const Rocks* rocks = map.rocks();
    for (std::size_t index = 0; index < land.cells.size(); ++index) {
        LandCell& cell = land.cells[index];
        cell.flow = packed(map.flow() != nullptr ? map.flow()->inCell(index) : Vec2{});
        if (rocks != nullptr) {
            cell.toRock = rocks->distances()[index];
            cell.freeWay = rocks->freeWays()[index];
            cell.first = static_cast<uint>(land.listed.size());
            std::ranges::copy(rocks->capsulesAt(index), std::back_inserter(land.listed));
            cell.end = static_cast<uint>(land.listed.size());
        }
    }
    for (const Capsule& capsule : rocks != nullptr ? rocks->capsules() : std::span<const Capsule>()) {
        land.pieces.push_back({packed(capsule.start), packed(capsule.way), representable(capsule.radius),
                               representable(capsule.perSquare)});
    }
    return land;
}

Settings settingsOf(const World& world, const PairTable& table) {
    const Rules& rules = world.rules;
    const double lawSoftening = rules.law == Law::Lattice ? table.softening() : PairTable::kLeastSoftening;
    Settings settings{.size = packed(Vec3{rules.width, rules.height, rules.depth}),
                      .dt = representable(rules.dt),
                      .hasWalls = rules.boundary == Boundary::Bounce ? 1U : 0U,
                      .respawns = rules.boundary == Boundary::Respawn ? 1U : 0U,
                      .squaredRadiusPerMass = representable(squaredRadiusPerMass(rules)),
                      .bodies = static_cast<uint>(hasFoodWeb(rules) ? world.ecosystem.living.size() : 0),
                      .count = static_cast<uint>(world.particles.size()),
                      .types = static_cast<uint>(table.types()),
                      .attractionTerm = static_cast<uint>(table.attractionTerm()),
                      .rivalry = table.rivalry(),
                      .g = representable(rules.g),
                      .gravitySoftening = representable(rules.softening * rules.softening),
                      .lawSoftening = representable(lawSoftening * lawSoftening),
                      .temperature = representable(rules.temperature)};
    for (int axis = 0; std::cmp_less(axis, axesOf(rules)); ++axis) {
        const double half = rules.*kSizes[axis] / 2.0;
        settings.inside[axis] = roundInward(half, half);
        if (rules.boundary == Boundary::Wrap) {
            settings.period[axis] = settings.size[axis];
            settings.perPeriod[axis] = 1.0F / settings.size[axis];
        }
    }
    layOutGrid(rules, world.particles.size(), settings);
    settings.dustGroup = settings.bodies + settings.cells.x * settings.cells.y * settings.cells.z;
    if (rules.lifeCycle.enabled) {
        const DustMotion dust(rules);
        settings.wind = representable(dust.speeds().first);
        settings.burstKept = representable(dust.kept());
    }
    if (const Landscape land(rules); land.map() != nullptr) {
        describeLand(*land.map(), settings);
    }
    std::ranges::transform(rules.types, settings.kinds, [&](const ParticleType& type) {
        return vec4(representable(dragRate(rules, type, 1.0) * rules.dt), representable(speedLimit(rules, type)), 0, 0);
    });
    return settings;
}

std::vector<vec4> termsOf(const PairTable& table) {
    std::vector<vec4> terms(table.types() * table.types());
    for (std::size_t pair = 0; pair < terms.size(); ++pair) {
        for (int term = 0; term < vec4::length(); ++term) {
            terms[pair][term] = table.felt(pair % table.types(), term)[pair / table.types()];
        }
    }
    return terms;
}

std::vector<Shape> shapesOf(const World& world, std::span<const std::size_t> sizes) {
    std::vector<Shape> shapes(sizes.size());
    std::ranges::transform(sizes, world.ecosystem.living, shapes.begin(), [&](std::size_t size, const Individual& one) {
        const Physique physique = physiqueOf(world.rules, one, size);
        return Shape{matrixOf([&](Vec3 way) { return physique.toOwn(way); }),
                     matrixOf([&](Vec3 force) { return physique.toWorld(force) * (1.0 / physique.bulk()); }),
                     vec4(representable(physique.swiftness()))};
    });
    return shapes;
}

Jostle jostleOf(const CreatureBody& body, const BodyMove& move) {
    return {matrixOf([&](Vec3 way) { return move.turn.of(way); }), vec4(packed(body.centre), 0.0F),
            vec4(packed(move.shift), 0.0F), vec4(packed(body.medium), 0.0F, 0.0F)};
}

Whirl whirlOf(const Stirring& stirring) {
    const Disc& disc = stirring.disc;
    return {packed(disc.attitude.right),   representable(disc.radius), packed(disc.attitude.up),
            representable(stirring.speed), packed(disc.centre),        static_cast<int>(stirring.current)};
}

BodySums bodySumsOf(const Sums& sums) {
    return {sums.size, unpacked(sums.anchor), unpacked(sums.offsets), unpacked(sums.velocities), sums.offsets.w};
}

} // namespace corpuscle::gpu
