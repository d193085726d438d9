#include "analysis/creatures.hpp"

#include "analysis/framing.hpp"
#include "model/land/land_map.hpp"
#include "model/type_table.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// A cell is dense if it and those around it hold this many times the even share.
constexpr double kDenseFactor = 2.2;

/// Counts of particles in square or cubic cells over the part of the world that matters.
class DensityMap {
public:
    static constexpr std::size_t kOutside = SIZE_MAX;

    explicit DensityMap(const World& world) : wraps_(world.rules.boundary == Boundary::Wrap) {
        const Rules& rules = world.rules;
        const auto count = static_cast<double>(world.particles.size());
        const double evenDensity = count / roomOf(rules);
        const bool isOpen = rules.boundary == Boundary::Open;
        const Region region = isOpen ? populatedRegion(world) : wholeWorld(rules);
        Vec3 centre = lifted(region.centre);
        Vec3 size = lifted(region.size * (isOpen ? 1.5 : 1.0), inSpace(rules) ? rules.depth : 1.0);
        if (isOpen && inSpace(rules)) {
            const Region fromSide = populatedRegion(world, {.right = {0.0, 0.0, 1.0}});
            centre.z = fromSide.centre.x;
            size.z = 1.5 * fromSide.size.x;
        }
        const double side = std::max({0.8 / lengthsFor(rules, evenDensity), 0.5 * meanCoreDistance(rules),
                                      lengthsFor(rules, size.x * size.y * size.z / (8.0 * count))});
        double room = 8.0 * count; // The most cells along an axis. A thin world would get more than memory holds.
        for (std::size_t axis = 0; axis < axesOf(rules); ++axis) {
            sides_[axis] = static_cast<int>(std::clamp(size.*kAxes[axis] / side, 3.0, std::max(room, 3.0)));
            cellsPerLength_.*kAxes[axis] = sides_[axis] / size.*kAxes[axis];
            room /= inSpace(rules) ? sides_[axis] / 3.0 : 1.0;
        }
        corner_ = centre - size * 0.5;
        const double around = inSpace(rules) ? 27.0 / cellsPerLength_.z : 9.0;
        denseCount_ = std::max<double>(kSmallestCreature,
                                       kDenseFactor * around * evenDensity / (cellsPerLength_.x * cellsPerLength_.y));

        counts_.resize(static_cast<std::size_t>(sides_[0]) * sides_[1] * sides_[2]);
        for (std::size_t i = 0; i < world.particles.size(); ++i) {
            if (const std::size_t cell = cellOf(world.particles, i); cell != kOutside) {
                ++counts_[cell];
            }
        }
    }

    std::size_t cells() const { return counts_.size(); }
    std::uint32_t count(std::size_t cell) const { return counts_[cell]; }

    std::size_t cellOf(const Particles& particles, std::size_t index) const {
        const Vec3 place = placeInSpace(particles, index) - corner_;
        std::size_t cell = 0;
        for (std::size_t axis = kAxes.size(); axis-- > 0;) {
            const double cells = place.*kAxes[axis] * cellsPerLength_.*kAxes[axis];
            if (cells < 0.0 || cells >= sides_[axis]) {
                return kOutside;
            }
            cell = cell * sides_[axis] + static_cast<std::size_t>(cells);
        }
        return cell;
    }

    /// Visits a cell and those that touch it.
    template <class Visit>
    void forEachAround(std::size_t cell, Visit visit) const {
        const auto columns = near(cell % sides_[0], sides_[0]);
        const auto rows = near(cell / sides_[0] % sides_[1], sides_[1]);
        for (const int z : near(cell / sides_[0] / sides_[1], sides_[2])) {
            for (std::size_t each = 0; each < 9 && z >= 0; ++each) {
                if (const auto [x, y] = std::pair(columns[each % 3], rows[each / 3]); x >= 0 && y >= 0) {
                    visit((static_cast<std::size_t>(z) * sides_[1] + y) * sides_[0] + x);
                }
            }
        }
    }

    bool isDense(std::size_t cell) const {
        if (counts_[cell] == 0) {
            return false;
        }
        std::uint32_t around = 0;
        forEachAround(cell, [&](std::size_t other) { around += counts_[other]; });
        return around >= denseCount_;
    }

private:
    /// A place along an axis between its two neighbours. Each is -1 if it lies past a wall.
    std::array<int, 3> near(std::size_t place, int size) const {
        const auto index = static_cast<int>(place);
        const bool wraps = wraps_ && size > 1;
        const int pastEnd = wraps ? 0 : -1;
        return {index == 0 && wraps ? size - 1 : index - 1, index, index + 1 < size ? index + 1 : pastEnd};
    }

    bool wraps_;
    std::array<int, 3> sides_{1, 1, 1}; ///< In cells.
    Vec3 corner_;
    Vec3 cellsPerLength_;
    double denseCount_ = 0.0;
    std::vector<std::uint32_t> counts_;
};

struct Patch {
    std::vector<std::size_t> cells;
    std::size_t particles = 0;
};

/// The connected groups of dense cells that are large enough, the largest first.
std::vector<Patch> findPatches(const DensityMap& map) {
    std::vector<Patch> patches;
    std::vector<bool> isSeen(map.cells());
    Patch patch;
    const auto consider = [&](std::size_t cell) {
        if (!isSeen[cell] && map.isDense(cell)) {
            patch.cells.push_back(cell);
            patch.particles += map.count(cell);
        }
        isSeen[cell] = true;
    };
    for (std::size_t start = 0; start < map.cells(); ++start) {
        consider(start);
        for (std::size_t next = 0; next < patch.cells.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
            map.forEachAround(patch.cells[next], consider);
        }
        if (patch.particles >= kSmallestCreature) {
            patches.push_back(patch);
        }
        patch.cells.clear();
        patch.particles = 0;
    }
    std::ranges::stable_sort(patches, std::greater{}, &Patch::particles);
    return patches;
}

std::vector<BodySums> sumBodies(const World& world, std::span<const std::uint32_t> ofParticle, std::size_t bodies) {
    std::vector<BodySums> all(bodies);
    const Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const std::uint32_t index = ofParticle[i]; index != kNoCreature) {
            BodySums& sums = all[index];
            const Vec3 position = placeInSpace(particles, i);
            if (sums.size++ == 0) {
                sums.anchor = position;
            }
            const Vec3 offset = separationInSpace(world.rules, sums.anchor, position);
            sums.offsets = sums.offsets + offset;
            sums.velocities = sums.velocities + velocityInSpace(particles, i);
            sums.squaredOffsets += dot(offset, offset);
        }
    }
    return all;
}

CreatureBody bodyOf(const Rules& rules, const BodySums& sums) {
    const double share = 1.0 / static_cast<double>(std::max<std::size_t>(sums.size, 1));
    const Vec3 mean = sums.offsets * share;
    const double variance = sums.squaredOffsets * share - mean.x * mean.x - mean.y * mean.y - mean.z * mean.z;
    return {.size = sums.size,
            .centre = separationInSpace(rules, {}, sums.anchor + mean),
            .velocity = sums.velocities * share,
            .radius = std::sqrt(std::max(0.0, variance)),
            .physique = {.isSolid = inSpace(rules)}};
}

} // namespace

CreatureBodies findClumps(const World& world) {
    CreatureBodies creatures{.ofParticle = std::vector<std::uint32_t>(world.particles.size(), kNoCreature)};
    if (world.particles.size() < kSmallestCreature) {
        return creatures;
    }
    const DensityMap map(world);
    const std::vector<Patch> patches = findPatches(map);
    std::vector<std::uint32_t> ofCell(map.cells(), kNoCreature);
    for (std::uint32_t index = 0; index < patches.size(); ++index) {
        for (const std::size_t cell : patches[index].cells) {
            ofCell[cell] = index;
        }
    }
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        if (const std::size_t cell = map.cellOf(world.particles, i); cell != DensityMap::kOutside) {
            creatures.ofParticle[i] = ofCell[cell];
        }
    }
    for (const BodySums& sums : sumBodies(world, creatures.ofParticle, patches.size())) {
        creatures.all.push_back(bodyOf(world.rules, sums));
    }
    return creatures;
}

std::vector<CreatureBody> livingBodies(const World& world, std::span<const BodySums> sums) {
    const Landscape land(world.rules);
    std::vector<CreatureBody> bodies(sums.size());
    std::ranges::transform(sums, world.ecosystem.living, bodies.begin(),
                           [&](const BodySums& own, const Individual& one) {
                               CreatureBody body = bodyOf(world.rules, own);
                               body.physique = physiqueOf(world.rules, one, body.size);
                               body.basin = land.basinAt(body.centre.flat());
                               body.medium = land.flowAt(body.centre.flat());
                               return body;
                           });
    return bodies;
}

CreatureBodies livingCreatures(const World& world) {
    const std::size_t living = world.ecosystem.living.size();
    CreatureBodies creatures{.ofParticle = world.particles.creature};
    creatures.ofParticle.resize(world.particles.size(), kNoCreature);
    for (std::uint32_t& index : creatures.ofParticle) {
        index = index < living ? index : kNoCreature;
    }
    creatures.all = livingBodies(world, sumBodies(world, creatures.ofParticle, living));
    return creatures;
}

CreatureBodies findCreatures(const World& world) {
    return world.ecosystem.living.empty() ? findClumps(world) : livingCreatures(world);
}

} // namespace corpuscle
