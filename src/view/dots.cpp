#include "view/dots.hpp"

#include "analysis/totals.hpp"
#include "model/palette.hpp"
#include "model/type_table.hpp"
#include "view/depth_cues.hpp"
#include "view/dot_look.hpp"
#include "view/life_look.hpp"

#include <array>

namespace corpuscle {
namespace {

/// Dots may fill the picture this many times over, and this many pixels more. Past that, the largest are drawn smaller.
constexpr double kMostLayers = 8.0;
constexpr double kSparePixels = 4e6;
constexpr double kSpeck = 3.0; ///< Dots of up to this radius do not count, since thinning bounds their cost.

/// Says which particles are part of a crowd, for which a sample can stand. Rare types and heavy bodies are not.
class Crowd {
public:
    Crowd(const World& world, const DotStyle& style) : particles_(world.particles) {
        if (style.thinning > 1) {
            const Totals totals = totalsOf(world);
            populations_ = totals.populations;
            heaviest_ = kHeaviestInCrowd * totals.mass / static_cast<double>(particles_.size());
        }
    }

    bool has(std::size_t index) const {
        return particles_.mass[index] <= heaviest_ && populations_[particles_.type[index]] >= kLeastInCrowd;
    }

private:
    static constexpr double kHeaviestInCrowd = 16.0; ///< Times the mean mass.
    static constexpr std::size_t kLeastInCrowd = 1000;

    const Particles& particles_;
    std::vector<std::size_t> populations_;
    double heaviest_ = -1.0;
};

/// In pixels. One that would cross the picture is left out.
inline Vec2 streakOf(const DotStyle& style, std::size_t index, Vec2 velocity, const Camera& camera) {
    const Vec2 way =
        style.waysBack.empty() ? velocity * -style.streakTime : camera.attitude.flat(style.waysBack[index]);
    return std::abs(way.x) + std::abs(way.y) < camera.span ? way * camera.pixelsPerLength() : Vec2{};
}

/// In pixels.
double costToFill(double radius, double picture) {
    return radius > kSpeck ? std::min(4.0 * radius * radius, picture) : 0.0;
}

/// Adds a copy of the dot at each of its images.
void addImages(Dot dot, Images alongX, Images alongY, Vec2 period, std::vector<Dot>& dots) {
    for (int row = 0; row < alongY.count; ++row) {
        for (int column = 0; column < alongX.count; ++column) {
            dot.x = static_cast<float>(alongX.first + column * period.x);
            dot.y = static_cast<float>(alongY.first + row * period.y);
            dots.push_back(dot);
        }
    }
}

/// Makes what is far smaller and fainter.
void addDepth(const DepthCues& cues, const Particles& particles, std::size_t index, Dot& dot) {
    const double boldness = particles.membership(index) == kDust ? 0.6 : 1.0; // It would veil the creatures.
    dot.radius *= static_cast<float>(boldness * cues.sizeAt(placeInSpace(particles, index)));
    dot.shine = static_cast<std::uint8_t>(dot.shine * cues.shineAt(placeInSpace(particles, index)));
}

/// No dot gets a radius above `largest`, in pixels. Returns false, early, if the dots would take too long to fill.
bool collectUpTo(double largest, double weight, const World& world, const Camera& camera, const DotStyle& style,
                 std::vector<Dot>& dots) {
    const double picture = camera.pixels.x * camera.pixels.y;
    double pixelsLeft = (kMostLayers * picture + kSparePixels) / weight;
    const Particles& particles = world.particles;
    const double scale = camera.pixelsPerLength();
    const Vec2 period = periodOf(world.rules, camera);
    const double unitRadius = radiusOf(world.rules, 1.0) * style.size * scale;
    const Vec2 origin = camera.toPixel({});
    const Colorer colorer(world, style);
    const LifeLook life(world, style.coloring, style.isPaper);

    const Crowd crowd(world, style);
    const Markers markers(camera, style,
                          style.markerSize > 0.0 && !particles.empty() ? std::ranges::max(particles.mass) : 0.0);

    const auto fullShine = static_cast<std::uint8_t>(std::lround(255.0 * style.shine));
    const auto dimShine = static_cast<std::uint8_t>(std::lround(255.0 * style.shine * kDimShine));

    std::optional<DepthCues> cues;
    if (inSpace(world.rules) && !particles.empty()) {
        cues.emplace(world, camera, radiusOf(world.rules, world.rules.types.back().mass) * style.size, style.cut);
    }

    dots.clear();
    const std::size_t shown = cues ? cues->order().size() : particles.size();
    for (std::size_t turn = 0; turn < shown; ++turn) {
        const std::size_t i = cues ? cues->order()[turn] : turn;
        const std::uint32_t standsFor = crowd.has(i) ? style.thinning : 1;
        if ((particles.id[i] & (standsFor - 1)) != 0) {
            continue;
        }
        const auto [place, velocity] = cues ? std::pair(camera.attitude.flat(placeInSpace(particles, i)),
                                                        camera.attitude.flat(velocityInSpace(particles, i)))
                                            : std::pair(positionOf(particles, i), velocityOf(particles, i));
        const Vec2 pixel = origin + place * scale - velocity * scale * style.lag;
        const double radius = std::min(
            std::max(unitRadius * std::sqrt(1.0 * particles.mass[i] * standsFor), markers.radiusFor(particles.mass[i])),
            largest);
        if (!std::isfinite(pixel.x + pixel.y + radius + period.x + period.y)) {
            continue;
        }
        const Vec2 streak = streakOf(style, i, velocity, camera);
        const Images alongX = imagesOf(pixel.x, radius + 2.0 + std::abs(streak.x), camera.pixels.x, period.x);
        const Images alongY = imagesOf(pixel.y, radius + 2.0 + std::abs(streak.y), camera.pixels.y, period.y);
        if (alongX.count == 0 || alongY.count == 0) {
            continue;
        }
        pixelsLeft -= alongX.count * alongY.count * costToFill(radius, picture);
        if (pixelsLeft < 0.0) {
            return false;
        }
        const ParticleLook look = life.of(i, colorer.colorOf(i));
        Dot dot{.radius = static_cast<float>(radius) * look.size,
                .streakX = static_cast<float>(streak.x),
                .streakY = static_cast<float>(streak.y),
                .color = look.color,
                .shine = style.highlight.value_or(particles.type[i]) == particles.type[i] ? fullShine : dimShine};
        if (cues) {
            addDepth(*cues, particles, i, dot);
        }
        addImages(dot, alongX, alongY, period, dots);
    }
    return true;
}

/// Returns the largest radius that it allowed. Each particle costs as much to fill as `weight` of them.
double collectAffordable(const World& world, const Camera& camera, const DotStyle& style, double weight,
                         std::vector<Dot>& dots) {
    double largest = 1e5;
    while (!collectUpTo(largest, weight, world, camera, style, dots)) {
        largest = 0.7 * std::min(largest, camera.pixels.length());
    }
    return largest;
}

} // namespace

void collectDots(const World& world, const Camera& camera, const DotStyle& style, std::vector<Dot>& dots) {
    collectAffordable(world, camera, style, 1.0, dots);
}

double largestRadiusBySample(const World& world, const Camera& camera, const DotStyle& style) {
    const std::size_t stride = world.particles.size() / 512 + 1;
    World sample{.rules = world.rules};
    for (std::size_t i = 0; i < world.particles.size(); i += stride) {
        sample.particles.add(world.particles.at(i));
    }
    std::vector<Dot> dots;
    return collectAffordable(sample, camera, {.size = style.size, .markerSize = style.markerSize},
                             static_cast<double>(stride), dots);
}

} // namespace corpuscle
