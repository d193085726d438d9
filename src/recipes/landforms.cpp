#include "recipes/landforms.hpp"

#include "model/land/land_grid.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace corpuscle {
namespace {

constexpr double kTurn = 2.0 * std::numbers::pi;

/// A stroke may stray from its path by this share of its radius.
constexpr double kSlack = 0.06;

/// Appends the points that the path needs after its first, by the method of Douglas and Peucker.
void simplify(std::span<const Vec2> path, double slack, std::vector<Vec2>& kept) {
    const Capsule chord(path.front(), path.back(), 0.0);
    const auto farthest = std::ranges::max_element(path, {}, [&](Vec2 place) { return chord.distanceTo(place); });
    if (chord.distanceTo(*farthest) <= slack) {
        kept.push_back(path.back());
        return;
    }
    simplify({path.begin(), farthest + 1}, slack, kept);
    simplify({farthest, path.end()}, slack, kept);
}

/// Two waves that both repeat at each whole number, so that a line across a wrapped world meets itself.
class Meander {
public:
    explicit Meander(Random& random) : first_(random.angle()), second_(random.angle()) {}

    double operator()(double along) const {
        return 0.7 * portable::sin(kTurn * along + first_) + 0.3 * portable::sin(3.0 * kTurn * along + second_);
    }

private:
    double first_;
    double second_;
};

class Surveyor {
public:
    Surveyor(const Scene& scene, std::uint64_t seed)
        : scene_(scene), size_{scene.rules.width, scene.rules.height}, shorter_(std::min(size_.x, size_.y)),
          wraps_(scene.rules.boundary == Boundary::Wrap), random_(seed, 0, 0, Purpose::RecipeLand) {}

    Land land() const { return Land(strokes_); }

    /// Ridges part the world into basins, each with enough particles for a food web of its own.
    void drawIslands() {
        constexpr double kParticlesInEach = 2200.0;
        const auto [columns, rows] =
            cellsFor(std::clamp(static_cast<double>(spawnCount(scene_.rules)) / kParticlesInEach, 2.0, 12.0));
        const double room = std::min(size_.x / columns, size_.y / rows);
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const int count = axis == &Vec2::x ? columns : rows;
            const auto other = axis == &Vec2::x ? &Vec2::y : &Vec2::x;
            for (int line = wraps_ && count > 1 ? 0 : 1; line < count; ++line) {
                const Meander meander(random_);
                addRidge(size_.*other, 0.028 * room, [&](double along) {
                    Vec2 place;
                    place.*axis =
                        size_.*axis * (1.0 * line / count - 0.5) + (line > 0 ? 0.13 : 0.04) * room * meander(along);
                    place.*other = size_.*other * (along - 0.5);
                    return place;
                });
            }
        }
    }

    /// It crosses a wrapped world, and goes round any other.
    void drawRiver() {
        const Meander meander(random_);
        const auto course = [&](double along) {
            const Vec2 unit = polar(0.33 + 0.05 * meander(2.0 * along), kTurn * along);
            return wraps_ ? Vec2{size_.x * (along - 0.5), 0.24 * size_.y * meander(along)}
                          : Vec2{unit.x * size_.x, unit.y * size_.y};
        };
        const double radius = 0.11 * shorter_;
        const double speed = usualCurrent(scene_) * (random_.below(2) == 0 ? 1.0 : -1.0);
        add({.kind = Terrain::Current, .radius = radius, .speed = speed}, trace(course, 0.0, 1.0));
        for (int count = 0; count < 9; ++count) {
            const double along = (count + random_.uniform(0.0, 0.7)) / 9.0;
            const Vec2 ahead = directionOf(course(along + 0.01) - course(along));
            const double aside = radius * random_.uniform(1.0, 1.3) * (count % 2 == 0 ? 1.0 : -1.0);
            addBoulders(course(along) + Vec2{-ahead.y, ahead.x} * aside, ahead, 0.022 * shorter_);
        }
    }

    /// A random tree of passages joins all rooms. A few more walls are left out, so that there are ways round.
    void drawMaze() {
        const double least = 11.0 * lifeCore(scene_.rules); // A large creature's width, with room to pass.
        const auto [columns, rows] =
            cellsFor(std::clamp(size_.x * size_.y / (least * least + kSmallestPositive), 12.0, 60.0));
        const Vec2 room{size_.x / columns, size_.y / rows};
        std::vector<int> groups(static_cast<std::size_t>(columns) * rows);
        std::iota(groups.begin(), groups.end(), 0);
        std::vector<int> walls(2 * groups.size()); // Each room has one at its left, and one below it.
        std::iota(walls.begin(), walls.end(), 0);
        for (std::size_t left = walls.size(); left > 0; --left) {
            const int wall = std::exchange(walls[random_.below(left)], walls[left - 1]);
            const auto [row, column] = std::div(wall / 2, columns);
            const bool isBelow = wall % 2 == 1;
            if (!wraps_ && (isBelow ? row : column) == 0) {
                continue;
            }
            const int own = groups[wall / 2];
            const int beyond = groups[isBelow ? (row + rows - 1) % rows * columns + column
                                              : row * columns + (column + columns - 1) % columns];
            std::ranges::replace(groups, beyond, own);
            if (own == beyond && random_.uniform() < 0.85) {
                const Vec2 corner = Vec2{column * room.x, row * room.y} - size_ * 0.5;
                add({.radius = 0.045 * std::min(room.x, room.y)},
                    {corner, corner + (isBelow ? Vec2{room.x, 0.0} : Vec2{0.0, room.y})});
            }
        }
    }

    /// One steady spring, or two that take turns, each among stones.
    void drawOasis() {
        const int springs = 1 + static_cast<int>(random_.below(2));
        for (int spring = 0; spring < springs; ++spring) {
            const Vec2 centre{size_.x * ((spring + 0.5) / springs - 0.5 + random_.uniform(-0.04, 0.04)),
                              size_.y * random_.uniform(-0.12, 0.12)};
            add({.kind = Terrain::Spring,
                 .radius = 0.17 * shorter_,
                 .share = 0.7,
                 .season = springs > 1 ? 24'000.0 : 0.0,
                 .phase = 0.5 * spring},
                {centre});
            for (int count = 0; count < 5; ++count) {
                const Vec2 outward = polar(1.0, kTurn * (count + random_.uniform(0.0, 0.5)) / 5.0);
                addBoulders(centre + outward * (shorter_ * random_.uniform(0.25, 0.31)), {-outward.y, outward.x},
                            0.02 * shorter_);
            }
        }
    }

private:
    /// Columns and rows of about so many nearly square cells.
    std::pair<int, int> cellsFor(double count) const {
        const double rows = std::clamp(std::round(std::sqrt(count * size_.y / size_.x)), 1.0, std::round(count));
        return {static_cast<int>(std::round(count / rows)), static_cast<int>(rows)};
    }

    static std::vector<Vec2> trace(const auto& course, double from, double to) {
        constexpr int kPieces = 96;
        std::vector<Vec2> path;
        for (int point = 0; point <= kPieces; ++point) {
            path.push_back(course(from + (to - from) * point / kPieces));
        }
        return path;
    }

    void add(const Stroke& stroke, const std::vector<Vec2>& path) { strokes_.push_back(strokeAlong(stroke, path)); }

    /// A few stones that lean on each other in a row.
    void addBoulders(Vec2 place, Vec2 along, double radius) {
        for (std::size_t left = 2 + random_.below(3); left > 0; --left) {
            const double own = radius * random_.uniform(0.55, 1.4);
            const Vec2 next = place + turned(along, random_.uniform(-0.9, 0.9)) * (own * random_.uniform(0.7, 1.5));
            add({.radius = own}, {place, next});
            place = next + along * (0.6 * own);
        }
    }

    /// An unbroken wall, which swells here and there.
    void addRidge(double length, double radius, const auto& course) {
        add({.radius = radius}, trace(course, 0.0, 1.0));
        for (double along = 0.0;
             (along += random_.uniform(2.0, 7.0) * radius / length) < 1.0 && strokes_.size() < 500;) {
            const double distance = radius * random_.uniform(0.2, 0.9);
            const Vec2 aside = polar(distance, random_.angle());
            const double own = radius * random_.uniform(0.9, 1.7);
            add({.radius = own},
                {course(along) + aside, course(along + random_.uniform(0.5, 2.5) * radius / length) + aside * 0.3});
        }
    }

    const Scene& scene_;
    Vec2 size_;
    double shorter_;
    bool wraps_;
    Random random_;
    std::vector<Stroke> strokes_;
};

} // namespace

Land drawLand(const Scene& scene, Landform form, std::uint64_t seed) {
    constexpr std::array kDrawers{&Surveyor::drawIslands, &Surveyor::drawRiver, &Surveyor::drawMaze,
                                  &Surveyor::drawOasis};
    Surveyor surveyor(scene, seed);
    (surveyor.*kDrawers.at(static_cast<std::size_t>(form)))();
    return surveyor.land();
}

double usualCurrent(const Scene& scene) {
    constexpr double kShareOfWorldInSecond = 0.08;
    const Rules& rules = scene.rules;
    const double seen =
        kShareOfWorldInSecond * std::min(rules.width, rules.height) / (scene.view.stepsPerSecond * rules.dt);
    return kAnyNumber.clamp(toFourDigits(rules.maxSpeed > 0.0 ? std::min(seen, 0.5 * rules.maxSpeed) : seen));
}

Stroke strokeAlong(Stroke stroke, std::span<const Vec2> path) {
    std::vector<Vec2> kept;
    for (double slack = kSlack * stroke.radius; kept.empty() || kept.size() > kMaxStrokePoints; slack *= 2.0) {
        kept = {path.front()};
        simplify(path, slack, kept);
    }
    const double grain = 2.0 * kSlack * stroke.radius;
    stroke.radius = toGrain(stroke.radius, grain);
    stroke.points.clear();
    for (const Vec2 place : kept) {
        stroke.points.push_back({toGrain(place.x, grain), toGrain(place.y, grain)});
    }
    stroke.points.erase(std::ranges::unique(stroke.points).begin(), stroke.points.end());
    return stroke;
}

Land stretched(const Land& land, double factor) {
    std::vector strokes(land.strokes().begin(), land.strokes().end());
    for (Stroke& stroke : strokes) {
        const double grain = kSlack * (stroke.radius *= factor);
        for (Point& point : stroke.points) {
            point = {toGrain(point.x * factor, grain), toGrain(point.y * factor, grain)};
        }
        stroke.radius = toFourDigits(stroke.radius);
    }
    return Land(std::move(strokes));
}

} // namespace corpuscle
