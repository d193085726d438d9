#include "step/life/life_cycle.hpp"

#include "analysis/creatures.hpp"
#include "model/genome.hpp"
#include "step/boundary.hpp"
#include "step/life/dust.hpp"

#include <algorithm>
#include <array>

namespace corpuscle {
namespace {

/// A mouth grows with the body up to LifeCycle::mouth. So neither shrinking to a speck nor spreading to a haze pays.
double mouthOf(const Creature& body, double widest) {
    constexpr double kMouthPerRadius = 1.6;
    constexpr double kLeastShare = 0.25;
    return std::clamp(kMouthPerRadius * body.radius, kLeastShare * widest, widest);
}

/// Lists, for each cell of a coarse grid over the world, the creatures whose mouths may reach into it.
class MouthGrid {
public:
    MouthGrid(const Rules& rules, double widest, std::size_t creatures)
        : size_{rules.width, rules.height}, columns_(cellsAlong(rules.width, widest, creatures)),
          rows_(cellsAlong(rules.height, widest, creatures)), cells_(static_cast<std::size_t>(columns_) * rows_) {}

    void add(Membership creature, Vec2 centre) {
        const auto [column, row] = placeOf(centre);
        for (int y = row - 1; y <= row + 1; ++y) {
            for (int x = column - 1; x <= column + 1; ++x) {
                cells_[indexOf(x, y)].push_back(creature);
            }
        }
    }

    const std::vector<Membership>& around(Vec2 point) const {
        const auto [column, row] = placeOf(point);
        return cells_[indexOf(column, row)];
    }

private:
    static int cellsAlong(double length, double widest, std::size_t creatures) {
        return static_cast<int>(
            std::clamp(length / widest, 1.0, 1.0 + 3.0 * std::sqrt(static_cast<double>(creatures))));
    }

    std::array<int, 2> placeOf(Vec2 point) const {
        const auto along = [](double share, int cells) {
            return static_cast<int>(std::clamp((share + 0.5) * cells, 0.0, cells - 1.0));
        };
        return {along(point.x / size_.x, columns_), along(point.y / size_.y, rows_)};
    }

    /// The grid always wraps. Between walls, that only adds candidates which turn out to be too far.
    std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>((row + rows_) % rows_) * columns_ + (column + columns_) % columns_;
    }

    Vec2 size_;
    int columns_;
    int rows_;
    std::vector<std::vector<Membership>> cells_;
};

} // namespace

void feedCreatures(World& world) {
    const Rules& rules = world.rules;
    const std::vector<Individual>& living = world.ecosystem.living;
    const std::vector<Creature> bodies = livingCreatures(world).all;
    const double widest = rules.lifeCycle.mouth * lifeCore(rules);
    MouthGrid grid(rules, widest, bodies.size());
    for (Membership place = 0; place < bodies.size(); ++place) {
        if (living[place].born != world.step) {
            grid.add(place, bodies[place].centre);
        }
    }

    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles.creature[i] != kDust) {
            continue;
        }
        const Vec2 position = positionOf(particles, i);
        double nearest = widest;
        for (const Membership place : grid.around(position)) {
            const double distance = separation(rules, bodies[place].centre, position).length();
            if (distance < std::min(nearest, mouthOf(bodies[place], widest))) {
                nearest = distance;
                particles.creature[i] = place;
            }
        }
        if (const Membership eater = particles.creature[i]; eater != kDust) {
            particles.type[i] = drawMeal(living[eater].genome, rules.types.size(),
                                         {world.seed, world.step, particles.id[i], Purpose::Diet});
            particles.mass[i] = representableMass(rules.types[particles.type[i]].mass);
            setVelocity(particles, i, bodies[eater].velocity);
            applyBoundary(world, particles, i, i + 1); // It may have grown into a wall.
        }
    }
}

} // namespace corpuscle
