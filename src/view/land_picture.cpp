#include "view/land_picture.hpp"

#include "model/validation.hpp"
#include <utility>

namespace corpuscle {
namespace {

/// The first channel runs from so many cells outside the rock to as many inside. light.glsl has the same number.
constexpr double kDepthRange = 4.0;
constexpr double kThinnestWall = 0.75; ///< A radius, in cells.

constexpr std::size_t kMostStreaks = 500;
constexpr double kCellsForEachStreak = 150.0;
constexpr double kStreakSeconds = 1.6; ///< From one's start to its end.
constexpr Color kStreakColor = colorFromHex(0x86c5ea);

/// The cell at a column and a row, which may lie one beyond the grid.
std::size_t cellNear(const LandGrid& grid, int column, int row) {
    const auto along = [&](int index, int count) {
        const int beyond = grid.boundary == Boundary::Wrap ? count - std::abs(index) : std::clamp(index, 0, count - 1);
        return index >= 0 && index < count ? index : beyond;
    };
    return grid.cellAt(along(column, grid.columns), along(row, grid.rows));
}

/// Inside a wall, the distance to that stroke's edge in cells, and outside it less than 0.
std::vector<float> depthsInStrokes(const LandGrid& grid, const Land& land) {
    std::vector<float> depths(grid.cells(), -kDepthRange);
    for (const Stroke& stroke : land.strokes()) {
        const double radius = std::max(stroke.radius, kThinnestWall * grid.side);
        for (const Capsule& capsule : stroke.kind == Terrain::Wall
                                          ? grid.capsulesOf(stroke, radius, kDepthRange * grid.side)
                                          : std::vector<Capsule>()) {
            grid.forEachCellNear(capsule, kDepthRange * grid.side, [&](std::size_t cell, Vec2 offset) {
                depths[cell] = std::max(depths[cell], representable((radius - offset.length()) / grid.side));
            });
        }
    }
    return depths;
}

/// The same for strokes that overlap as one rock. Sweeps carry the depth inward from its edge, with eight neighbours.
std::vector<float> depthsOf(const LandGrid& grid, const Land& land) {
    const std::vector<float> depths = depthsInStrokes(grid, land);
    std::vector<float> swept(depths.size());
    std::ranges::transform(depths, swept.begin(), [](float depth) { return depth > 0.0F ? 200.0F : depth; });
    for (const int way : {1, -1, 1, -1}) {
        for (std::size_t count = 0; count < swept.size(); ++count) {
            const std::size_t cell = way > 0 ? count : swept.size() - 1 - count;
            if (depths[cell] <= 0.0F) {
                continue;
            }
            const auto [row, column] = std::div(static_cast<int>(cell), grid.columns);
            for (const auto& [left, down] : {std::pair(1, 0), std::pair(1, 1), std::pair(0, 1), std::pair(-1, 1)}) {
                const std::size_t other = cellNear(grid, column - way * left, row - way * down);
                const float step = left != 0 && down != 0 ? 1.35F : 0.96F;
                swept[cell] = std::min(swept[cell], depths[other] <= 0.0F ? depths[cell] : swept[other] + step);
            }
        }
    }
    return swept;
}

/// Smooth noise from 0 to 1, with bumps of about so many cells, which goes on across a seam.
double bumpsAt(const LandGrid& grid, int column, int row, int cells) {
    const auto split = [&](int index, int count) {
        const int bumps = std::max(1, count / cells);
        const double place = 1.0 * index * bumps / count;
        const double share = place - std::floor(place);
        return std::tuple(static_cast<int>(place), (static_cast<int>(place) + 1) % bumps,
                          share * share * (3.0 - 2.0 * share));
    };
    const auto [left, right, across] = split(column, grid.columns);
    const auto [below, above, up] = split(row, grid.rows);
    const auto at = [&](int x, int y) { return Random(cells, x, y, Purpose::User).uniform(); };
    return std::lerp(std::lerp(at(left, below), at(right, below), across),
                     std::lerp(at(left, above), at(right, above), across), up);
}

std::vector<float> glowsOf(const Land& land, std::uint64_t step) {
    constexpr double kLevels = 40.0;
    std::vector<float> glows;
    for (const Stroke& stroke : land.strokes()) {
        const double level = std::round(kLevels * std::min(1.0, shareAt(stroke, step))) / kLevels;
        glows.push_back(stroke.kind == Terrain::Spring ? static_cast<float>(0.22 + 0.78 * level) : 0.0F);
    }
    return glows;
}

/// A thin diamond, which is brightest in its middle.
void addStreak(Vec2 middle, Vec2 half, double width, double shine, std::vector<MeshVertex>& mesh) {
    const auto vertex = [&](Vec2 place, double toEdge) {
        return MeshVertex{static_cast<float>(place.x),
                          static_cast<float>(place.y),
                          static_cast<float>(toEdge),
                          0.0F,
                          1.0F,
                          1.0F,
                          kStreakColor,
                          static_cast<std::uint8_t>(255.0 * shine)};
    };
    const Vec2 aside = directionOf(Vec2{-half.y, half.x}) * (width + 0.75);
    for (const Vec2 tip : {half, half * -1.0}) {
        for (const Vec2 side : {aside, aside * -1.0}) {
            mesh.insert(mesh.end(), {vertex(middle, width), vertex(middle + tip, -0.75), vertex(middle + side, -0.75)});
        }
    }
}

} // namespace

bool LandPicture::show(const Shot& shot) {
    const Rules& own = shot.world->rules;
    held_ = Landscape(own);
    const Land& land = shot.sketch && !findProblem(shot.sketch->strokes()) ? *shot.sketch : own.land;
    if (land.empty()) {
        *this = {};
        return false;
    }
    const bool isNew =
        !grid_ || land != land_ || grid_->boundary != own.boundary || grid_->world != Vec2{own.width, own.height};
    const LandGrid& grid =
        grid_ && !isNew
            ? *grid_
            : grid_.emplace(Rules{.width = own.width, .height = own.height, .boundary = own.boundary, .land = land});
    land_ = land;
    isTiled_ = isTiled(own);
    if (isNew) {
        size_ = {grid.columns + 2, grid.rows + 2};
        texels_.assign(static_cast<std::size_t>(size_.width) * size_.height, {});
        paintRock(grid);
        paintCurrents(grid);
    }
    if (const std::vector<float> before = std::exchange(glows_, glowsOf(land, shot.world->step));
        !isNew && before == glows_) {
        return false;
    }
    paintSprings(grid);
    return true;
}

void LandPicture::fillChannel(const LandGrid& grid, std::size_t channel, std::span<const float> values) {
    auto texel = texels_.begin();
    for (int row = -1; row <= grid.rows; ++row) {
        for (int column = -1; column <= grid.columns; ++column) {
            (*texel++)[channel] =
                static_cast<std::uint8_t>(255.9F * std::clamp(values[cellNear(grid, column, row)], 0.0F, 1.0F));
        }
    }
}

/// It is lit from the top left, as a low hill with a rough skin.
void LandPicture::paintRock(const LandGrid& grid) {
    std::vector<float> depths = depthsOf(grid, land_);
    std::vector<float> heights(depths.size());
    std::vector<float> shades(depths.size(), 0.5F);
    const auto forEachNearRock = [&](auto visit) {
        for (std::size_t cell = 0; cell < depths.size(); ++cell) {
            if (depths[cell] > -3.0F) {
                visit(cell, static_cast<int>(cell % grid.columns), static_cast<int>(cell / grid.columns));
            }
        }
    };
    forEachNearRock([&](std::size_t cell, int column, int row) {
        const double depth = depths[cell];
        heights[cell] = static_cast<float>(6.0 * depth / (depth + 7.0) + 2.2 * bumpsAt(grid, column, row, 11) +
                                           0.55 * bumpsAt(grid, column, row, 3));
    });
    forEachNearRock([&](std::size_t cell, int column, int row) {
        shades[cell] +=
            0.16F * (heights[cellNear(grid, column + 1, row - 1)] - heights[cellNear(grid, column - 1, row + 1)]);
    });
    std::ranges::transform(depths, depths.begin(),
                           [](double depth) { return static_cast<float>(0.5 + 0.5 * depth / kDepthRange); });
    fillChannel(grid, 0, depths);
    fillChannel(grid, 1, shades);
}

void LandPicture::paintCurrents(const LandGrid& grid) {
    sources_.clear();
    flow_.reset();
    if (!land_.has(Terrain::Current)) {
        return;
    }
    const Flow& flow = flow_.emplace(grid, land_);
    std::vector<float> speeds(grid.cells());
    for (std::size_t cell = 0; cell < speeds.size(); ++cell) {
        speeds[cell] = representable(flow.inCell(cell).length());
    }
    const float fastest = std::max(std::ranges::max(speeds), FLT_MIN);
    for (std::uint32_t cell = 0; cell < speeds.size(); ++cell) {
        speeds[cell] = std::sqrt(speeds[cell] / fastest) * std::min(1.0F, 3.0F * speeds[cell] / fastest);
        if (speeds[cell] > 0.0F && Random(0, 0, cell, Purpose::User).uniform() * kCellsForEachStreak < 1.0) {
            sources_.push_back(cell);
        }
    }
    std::ranges::sort(sources_, {}, [](std::uint32_t cell) { return Random(1, 0, cell, Purpose::User).bits(); });
    sources_.resize(std::min(sources_.size(), kMostStreaks));
    fillChannel(grid, 3, speeds);
}

void LandPicture::paintSprings(const LandGrid& grid) {
    constexpr double kSpill = 1.25; // The glow fades out at so many radii.
    std::vector<float> glow(grid.cells());
    for (std::size_t index = 0; index < glows_.size(); ++index) {
        const Stroke& stroke = land_.strokes()[index];
        const double radius = kSpill * std::max(stroke.radius, 2.0 * grid.side);
        for (const Capsule& capsule :
             glows_[index] > 0.0F ? grid.capsulesOf(stroke, radius, 0.0) : std::vector<Capsule>()) {
            grid.forEachCellNear(capsule, 0.0, [&](std::size_t cell, Vec2 offset) {
                const auto inward = static_cast<float>(std::max(0.0, 1.0 - dot(offset, offset) / (radius * radius)));
                glow[cell] = std::max(glow[cell], glows_[index] * inward * inward);
            });
        }
    }
    fillChannel(grid, 2, glow);
}

LandPicture::Placing LandPicture::placing(const Camera& camera) const {
    if (!grid_) {
        return {};
    }
    const auto inCells = [&](Vec2 way) { return Vec2{way.x * grid_->perLength.x, way.y * grid_->perLength.y}; };
    const auto ofPixel = [&](Vec2 way) {
        return inCells(camera.attitude.onMiddlePlane(way * (1.0 / camera.pixelsPerLength())));
    };
    return {inCells(camera.onMiddlePlane({}) - grid_->corner), ofPixel({1.0, 0.0}), ofPixel({0.0, 1.0}), isTiled_};
}

void LandPicture::addStreaks(const Shot& shot, std::vector<MeshVertex>& mesh) const {
    if (!flow_) {
        return;
    }
    constexpr int kLegs = 10;
    const Rules& rules = shot.world->rules;
    const LandGrid& grid = flow_->grid;
    const double steps = kStreakSeconds * shot.view.stepsPerSecond;
    const double pixelsPerCell = grid.side * shot.camera.pixelsPerLength();
    for (const std::uint32_t cell : sources_) {
        const double lives = (static_cast<double>(shot.world->step) - shot.lag) / steps + 1.0 +
                             Random(2, 0, cell, Purpose::User).uniform();
        const double age = lives - std::floor(lives);
        Random random(3, static_cast<std::uint64_t>(std::fmod(lives, 1e9)), cell, Purpose::User);
        Vec2 place = grid.centreOf(cell) + polar(5.0 * grid.side, random.angle());
        const double time = std::min(steps * rules.dt, 60.0 * grid.side / flow_->at(grid.centreOf(cell)).length());
        for (int leg = 0; leg < kLegs; ++leg) { // By the midpoint rule, or those in a whirlpool would fly out.
            const double part = (age - 0.5) * time / kLegs;
            const Vec2 halfway = separation(rules, {}, place + flow_->at(separation(rules, {}, place)) * (part / 2.0));
            place = separation(rules, {}, place + flow_->at(halfway) * part);
        }
        const Vec2 way = flow_->at(place) * (time / grid.side);
        const Vec2 half =
            shot.camera.attitude.flat(lifted(directionOf(way))) * (std::min(0.25 * way.length(), 9.0) * pixelsPerCell);
        if (half.length() < 1.0 ||
            (rules.boundary == Boundary::Bounce &&
             std::max(std::abs(place.x) / rules.width, std::abs(place.y) / rules.height) > 0.49)) {
            continue;
        }
        forEachImage(rules, shot.camera, lifted(place), half.length(), [&](Vec2 pixel) {
            addStreak(pixel, half, std::max(0.45, 0.2 * pixelsPerCell), 0.9 * age * (1.0 - age), mesh);
        });
    }
}

} // namespace corpuscle
