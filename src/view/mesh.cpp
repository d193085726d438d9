#include "view/mesh.hpp"

#include "model/land/land_grid.hpp"
#include "model/type_table.hpp"
#include "view/depth_cues.hpp"
#include "view/outlines.hpp"

#include <numeric>

namespace corpuscle {
namespace {

constexpr double kRimCores = 0.04;
constexpr double kThinnestRim = 0.7; ///< In pixels.
constexpr double kMargin = 1.5;      ///< Pixels outside the edge, for its softness.

/// Skins fade out between these sizes of a core, in pixels.
constexpr double kFaintCore = 3.5;
constexpr double kUnseenCore = 1.5;

/// From 0 to 1, and the skin tears first where it is lowest.
double toughnessAt(double turns, std::uint64_t pattern) {
    const double angle = 2.0 * std::numbers::pi * turns;
    const auto phase = static_cast<double>(pattern % 1000);
    return 0.5 + 0.3 * std::sin(5.0 * angle + phase) + 0.2 * std::sin(8.0 * angle + 2.3 * phase);
}

/// A fan of triangles about the origin.
std::vector<MeshVertex> fanOf(const Outline& outline, double scale, double rim, double shine) {
    const double pixels = outline.longestRadius() * scale;
    const bool isDetailed = pixels > 30.0 || outline.teeth > 0.0 || outline.wrinkles > 0.0;
    const int corners = 32 * (isDetailed ? 2 : 1) * (pixels > 120.0 ? 2 : 1);
    const auto vertex = [&](Vec2 place, double toEdge, double toRim, double whole) {
        const auto single = [](double value) { return static_cast<float>(value); };
        return MeshVertex{single(place.x), single(place.y), single(toEdge), single(toRim),
                          single(whole),   single(rim),     outline.color,  static_cast<std::uint8_t>(255.0 * shine)};
    };
    std::vector<MeshVertex> ring;
    std::vector<Vec2> bare; // Without the teeth.
    for (int corner = 0; corner < corners; ++corner) {
        const double turns = 1.0 * corner / corners;
        const Vec2 point = bare.emplace_back(outline.pointAt(turns) * scale);
        const Vec2 outward = directionOf(outline.physique.toOwn(lifted(point)).flat());
        const Vec2 normal = directionOf(
            turned({outward.x / outline.physique.along, outward.y / outline.physique.across}, outline.physique.axis));
        const double tooth = outline.teeth * toothAt(turns) * dot(point, normal);
        const double whole = outline.torn > 0.0 ? toughnessAt(turns, outline.pattern) - outline.torn : 1.0;
        ring.push_back(vertex(point + normal * (tooth + kMargin), -kMargin, -kMargin - tooth, whole));
    }
    std::vector<MeshVertex> fan;
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const std::size_t next = (corner + 1) % ring.size();
        const MeshVertex& a = ring[corner];
        const MeshVertex& b = ring[next];
        const auto depthUnder = [](Vec2 from, Vec2 to) { return std::abs(cross(from, directionOf(to - from))); };
        fan.insert(fan.end(), {vertex({}, depthUnder({a.x, a.y}, {b.x, b.y}) - kMargin,
                                      depthUnder(bare[corner], bare[next]), std::midpoint(a.whole, b.whole)),
                               a, b});
    }
    return fan;
}

/// The twelve edges of a box in space. The nearer ones are brighter.
void addBox(const Rules& rules, const Camera& camera, std::vector<MeshVertex>& mesh) {
    const Vec3 half = Vec3{rules.width, rules.height, rules.depth} * 0.5;
    const double width = std::max(0.4, std::min(camera.pixels.x, camera.pixels.y) / 2000.0);
    const auto cornerOf = [&](unsigned bits) {
        const auto sign = [&](unsigned axis) { return (bits >> axis & 1U) != 0 ? 1.0 : -1.0; };
        return Vec3{sign(0) * half.x, sign(1) * half.y, sign(2) * half.z};
    };
    for (unsigned edge = 0; edge < 24; ++edge) {
        const Vec3 from = cornerOf(edge % 8);
        const Vec3 to = cornerOf(edge % 8 | 1U << edge / 8);
        const double shine = 0.045 + 0.04 * camera.attitude.heightOf((from + to) * 0.5) / half.length();
        const Vec2 start = camera.pixelOf(from);
        const Vec2 end = camera.pixelOf(to);
        const auto vertex = [&](Vec2 pixel, double toEdge) {
            return MeshVertex{representable(pixel.x),
                              representable(pixel.y),
                              static_cast<float>(toEdge),
                              0.0F,
                              1.0F,
                              1.0F,
                              colorFromHex(0xb8c6e0),
                              static_cast<std::uint8_t>(255.0 * shine)};
        };
        for (const double side : {1.0, -1.0}) {
            const Vec2 aside = directionOf(turned(end - start, Vec2{0.0, side})) * (width + kMargin);
            if (aside != Vec2{}) {
                mesh.insert(mesh.end(),
                            {vertex(start, width), vertex(end, width), vertex(end + aside, -kMargin),
                             vertex(start, width), vertex(end + aside, -kMargin), vertex(start + aside, -kMargin)});
            }
        }
    }
}

} // namespace

std::vector<MeshVertex> collectMesh(const Shot& shot) {
    const World& world = *shot.world;
    std::vector<MeshVertex> mesh;
    if (inSpace(world.rules) && hasEdges(world.rules.boundary)) {
        addBox(world.rules, shot.camera, mesh);
    }
    const double scale = shot.camera.pixelsPerLength();
    const double core = world.ecosystem.living.empty() ? 0.0 : lifeCore(world.rules) * scale;
    if (!shot.view.skin || core <= kUnseenCore) {
        return mesh;
    }
    const double faintness = std::min(1.0, (core - kUnseenCore) / (kFaintCore - kUnseenCore));
    const Fog fog(world, shot.camera.attitude, shot.view.cut);
    for (const Outline& outline : outlinesOf(world, shot.view.coloring, shot.lag, shot.camera.attitude)) {
        if (fog.isCutAway(outline.centre)) {
            continue;
        }
        std::vector<MeshVertex> fan;
        forEachImage(world.rules, shot.camera, outline.centre, 1.3 * outline.longestRadius() * scale, [&](Vec2 pixel) {
            if (fan.empty()) {
                fan = fanOf(outline, scale, std::max(kRimCores * core, kThinnestRim) * outline.thickness,
                            faintness * outline.shine * fog.shineAt(outline.centre));
            }
            for (MeshVertex vertex : fan) {
                vertex.x += static_cast<float>(pixel.x);
                vertex.y += static_cast<float>(pixel.y);
                mesh.push_back(vertex);
            }
        });
    }
    return mesh;
}

} // namespace corpuscle
