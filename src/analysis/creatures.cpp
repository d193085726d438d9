#include "analysis/creatures.hpp"

#include "analysis/framing.hpp"
#include "model/land/land_map.hpp"
#include "model/type_table.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// A cell is dense if the 3 x 3 cells around it hold this many times the even share.
constexpr double kDenseFactor = 2.2;

/// Counts of particles in square cells over the part of the plane that matters.
class DensityMap {
public:
    static constexpr std::size_t kOutside = SIZE_MAX;

    explicit DensityMap(const World& world) : wraps_(world.rules.boundary == Boundary::Wrap) {
        const Rules& rules = world.rules;
        const auto count = static_cast<double>(world.particles.size());
        const double evenDensity = count / (rules.width * rules.height);
        Region region = wholeWorld(rules);
        if (rules.boundary == Boundary::Open) {
            const Region populated = populatedRegion(world);
            region = {populated.centre, populated.size * 1.5};
        }
        const double side = std::max({0.8 / std::sqrt(evenDensity), 0.5 * meanCoreDistance(rules),
                                      std::sqrt(region.size.x * region.size.y / (8.0 * count))});
        columns_ = static_cast<int>(std::clamp(region.size.x / side, 3.0, 8.0 * count));
        rows_ = static_cast<int>(std::clamp(region.size.y / side, 3.0, 8.0 * count));
        corner_ = region.centre - region.size * 0.5;
        cellsPerLength_ = {columns_ / region.size.x, rows_ / region.size.y};
        denseCount_ = std::max<double>(kSmallestCreature,
                                       kDenseFactor * 9.0 * evenDensity / (cellsPerLength_.x * cellsPerLength_.y));

        counts_.resize(static_cast<std::size_t>(columns_) * rows_);
        for (std::size_t i = 0; i < world.particles.size(); ++i) {
            if (const std::size_t cell = cellOf(world.particles, i); cell != kOutside) {
                ++counts_[cell];
            }
        }
    }

    std::size_t cells() const { return counts_.size(); }
    std::uint32_t count(std::size_t cell) const { return counts_[cell]; }

    std::size_t cellOf(const Particles& particles, std::size_t index) const {
        const double column = (particles.x[index] - corner_.x) * cellsPerLength_.x;
        const double row = (particles.y[index] - corner_.y) * cellsPerLength_.y;
        if (column < 0.0 || column >= columns_ || row < 0.0 || row >= rows_) {
            return kOutside;
        }
        return static_cast<std::size_t>(row) * columns_ + static_cast<std::size_t>(column);
    }

    /// Visits a cell and the eight around it.
    template <class Visit>
    void forEachAround(std::size_t cell, Visit visit) const {
        const auto row = static_cast<int>(cell / columns_);
        const auto column = static_cast<int>(cell % columns_);
        for (const int y : {step(row, -1, rows_), row, step(row, 1, rows_)}) {
            for (const int x : {step(column, -1, columns_), column, step(column, 1, columns_)}) {
                if (x >= 0 && y >= 0) {
                    visit(static_cast<std::size_t>(y) * columns_ + x);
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
    /// The next row or column, or -1 past a wall.
    int step(int index, int by, int size) const {
        const int next = index + by;
        if (next >= 0 && next < size) {
            return next;
        }
        return wraps_ ? (next + size) % size : -1;
    }

    bool wraps_;
    int columns_ = 0;
    int rows_ = 0;
    Vec2 corner_;
    Vec2 cellsPerLength_;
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

void describeCreatures(const World& world, CreatureBodies& creatures) {
    // Positions count from each creature's first particle, which carries them across the seam.
    std::vector<Vec2> anchors(creatures.all.size());
    const Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const std::uint32_t index = creatures.ofParticle[i]; index != kNoCreature) {
            CreatureBody& sums = creatures.all[index];
            const Vec2 position = positionOf(particles, i);
            if (sums.size++ == 0) {
                anchors[index] = position;
            }
            const Vec2 offset = separation(world.rules, anchors[index], position);
            sums.centre = sums.centre + offset;
            sums.velocity = sums.velocity + velocityOf(particles, i);
            sums.radius += offset.x * offset.x + offset.y * offset.y;
        }
    }
    for (std::size_t index = 0; index < creatures.all.size(); ++index) {
        CreatureBody& creature = creatures.all[index];
        const double share = 1.0 / static_cast<double>(std::max<std::size_t>(creature.size, 1));
        const Vec2 mean = creature.centre * share;
        creature.centre = separation(world.rules, {}, anchors[index] + mean);
        creature.velocity = creature.velocity * share;
        creature.radius = std::sqrt(std::max(0.0, creature.radius * share - mean.x * mean.x - mean.y * mean.y));
    }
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
    creatures.all.resize(patches.size());
    describeCreatures(world, creatures);
    return creatures;
}

CreatureBodies livingCreatures(const World& world) {
    CreatureBodies creatures{std::vector<CreatureBody>(world.ecosystem.living.size()), world.particles.creature};
    creatures.ofParticle.resize(world.particles.size(), kNoCreature);
    for (std::uint32_t& index : creatures.ofParticle) {
        index = index < creatures.all.size() ? index : kNoCreature;
    }
    describeCreatures(world, creatures);
    const Landscape land(world.rules);
    for (std::size_t place = 0; place < creatures.all.size(); ++place) {
        CreatureBody& body = creatures.all[place];
        body.physique = physiqueOf(world.rules, world.ecosystem.living[place], body.size);
        body.basin = land.basinAt(body.centre);
        body.medium = land.flowAt(body.centre);
    }
    return creatures;
}

CreatureBodies findCreatures(const World& world) {
    return world.ecosystem.living.empty() ? findClumps(world) : livingCreatures(world);
}

} // namespace corpuscle
