#include "view/mesh.hpp"

#include "model/type_table.hpp"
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
        const Vec2 outward = directionOf(outline.physique.toOwn(point));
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

} // namespace

std::vector<MeshVertex> collectMesh(const Shot& shot) {
    const World& world = *shot.world;
    std::vector<MeshVertex> mesh;
    const double scale = shot.camera.pixelsPerLength();
    const double core = world.ecosystem.living.empty() ? 0.0 : lifeCore(world.rules) * scale;
    if (!shot.view.skin || core <= kUnseenCore) {
        return mesh;
    }
    const double faintness = std::min(1.0, (core - kUnseenCore) / (kFaintCore - kUnseenCore));
    for (const Outline& outline : outlinesOf(world, shot.view.coloring, shot.lag)) {
        std::vector<MeshVertex> fan;
        forEachImage(world.rules, shot.camera, outline.centre, 1.3 * outline.longestRadius() * scale, [&](Vec2 pixel) {
            if (fan.empty()) {
                fan = fanOf(outline, scale, std::max(kRimCores * core, kThinnestRim) * outline.thickness,
                            faintness * outline.shine);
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
