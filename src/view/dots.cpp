#include "view/dots.hpp"

#include "analysis/totals.hpp"
#include "model/palette.hpp"
#include "model/type_table.hpp"
#include "view/life_look.hpp"

#include <array>

namespace corpuscle {
namespace {

/// A very thin wrapped world would otherwise repeat without limit.
constexpr int kMostTiles = 16;

/// Dots may fill the picture this many times over, and this many pixels more. Past that, the largest are drawn smaller.
constexpr double kMostLayers = 8.0;
constexpr double kSparePixels = 4e6;
constexpr double kSpeck = 3.0; ///< Dots of up to this radius do not count, since thinning bounds their cost.

constexpr double kDimShine = 0.055;

class Colorer {
public:
    Colorer(const World& world, const DotStyle& style) : world_(world), style_(style) {
        if (style.coloring != Coloring::Speed) {
            return;
        }
        double sum = 0.0;
        for (std::size_t i = 0; i < world.particles.size(); ++i) {
            sum += velocityOf(world.particles, i).length();
        }
        typicalSpeed_ = std::max(1.5 * sum / static_cast<double>(world.particles.size()), 1e-30);
        constexpr std::array<std::uint32_t, 5> kSlowToFast{0x3346c8, 0x8a4dff, 0xff4f8b, 0xffa63d, 0xfff6c9};
        for (std::size_t index = 0; index < ramp_.size(); ++index) {
            const double place =
                static_cast<double>(index * (kSlowToFast.size() - 1)) / static_cast<double>(ramp_.size());
            const auto stop = static_cast<std::size_t>(place);
            ramp_[index] =
                blend(colorFromHex(kSlowToFast[stop]), colorFromHex(kSlowToFast[stop + 1]), place - std::floor(place));
        }
    }

    Color colorOf(std::size_t index) const {
        const Particles& particles = world_.particles;
        switch (style_.coloring) {
        case Coloring::Speed: {
            const double speed = velocityOf(particles, index).length();
            return ramp_[static_cast<std::size_t>(speed / (speed + typicalSpeed_) *
                                                  static_cast<double>(ramp_.size() - 1))];
        }
        case Coloring::Creature: {
            const std::uint32_t clump = style_.clumpOf ? style_.clumpOf(particles.id[index]) : 0;
            const auto& colors = palettes().front().colors;
            return clump == 0 ? colorFromHex(0x566078) : colors[clump % colors.size()];
        }
        case Coloring::Type:
        case Coloring::Family:
            break;
        }
        return world_.rules.types[particles.type[index]].color;
    }

private:
    const World& world_;
    const DotStyle& style_;
    double typicalSpeed_ = 1.0; ///< It gets the middle of the ramp.
    std::array<Color, 64> ramp_;
};

/// The places along one axis of the picture at which a particle shows.
struct Images {
    double first;
    int count;
};

Images imagesOf(double pixel, double margin, double size, double period) {
    if (period == 0.0) {
        return {pixel, pixel >= -margin && pixel <= size + margin ? 1 : 0};
    }
    const double first = pixel - period * std::floor((pixel + margin) / period);
    return {first, static_cast<int>(std::min<double>((size + margin - first) / period + 1.0, kMostTiles))};
}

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

/// The least radius of each body, in pixels. It falls so slowly with mass that a sun and a moon both show.
class Markers {
public:
    Markers(const Particles& particles, const Camera& camera, const DotStyle& style)
        : largest_(particles.empty() ? 0.0 : style.markerSize * std::min(camera.pixels.x, camera.pixels.y)),
          heaviest_(largest_ > 0.0 ? std::ranges::max(particles.mass) : 0.0) {}

    double radiusFor(double mass) const {
        constexpr double kLeastShare = 0.25;
        return heaviest_ > 0.0 ? largest_ * std::max(kLeastShare, std::pow(mass / heaviest_, 1.0 / 14.0)) : largest_;
    }

private:
    double largest_;
    double heaviest_;
};

/// In pixels. One that would cross the picture is left out.
inline Vec2 streakOf(const DotStyle& style, std::size_t index, Vec2 velocity, const Camera& camera) {
    const Vec2 way = style.waysBack.empty() ? velocity * -style.streakTime : style.waysBack[index];
    return std::abs(way.x) + std::abs(way.y) < camera.span ? way * camera.pixelsPerLength() : Vec2{};
}

/// No dot gets a radius above `largest`, in pixels. Returns false, early, if the dots would take too long to fill.
bool collectUpTo(double largest, const World& world, const Camera& camera, const DotStyle& style,
                 std::vector<Dot>& dots) {
    const double picture = camera.pixels.x * camera.pixels.y;
    double pixelsLeft = kMostLayers * picture + kSparePixels;
    const Particles& particles = world.particles;
    const double scale = camera.pixelsPerLength();
    const Vec2 period =
        world.rules.boundary == Boundary::Wrap ? Vec2{world.rules.width, world.rules.height} * scale : Vec2{};
    const double unitRadius = radiusOf(world.rules, 1.0) * style.size * scale;
    const Vec2 origin = camera.toPixel({});
    const Colorer colorer(world, style);
    const LifeLook life(world, style.coloring, style.isPaper);

    const Crowd crowd(world, style);
    const Markers markers(particles, camera, style);

    const auto fullShine = static_cast<std::uint8_t>(std::lround(255.0 * style.shine));
    const auto dimShine = static_cast<std::uint8_t>(std::lround(255.0 * style.shine * kDimShine));

    dots.clear();
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const std::uint32_t standsFor = crowd.has(i) ? style.thinning : 1;
        if ((particles.id[i] & (standsFor - 1)) != 0) {
            continue;
        }
        const Vec2 velocity = velocityOf(particles, i) * scale;
        const Vec2 pixel = origin + positionOf(particles, i) * scale - velocity * style.lag;
        const double radius = std::min(
            std::max(unitRadius * std::sqrt(1.0 * particles.mass[i] * standsFor), markers.radiusFor(particles.mass[i])),
            largest);
        if (!std::isfinite(pixel.x + pixel.y + radius + period.x + period.y)) {
            continue;
        }
        const Vec2 streak = streakOf(style, i, velocityOf(particles, i), camera);
        const Images alongX = imagesOf(pixel.x, radius + 2.0 + std::abs(streak.x), camera.pixels.x, period.x);
        const Images alongY = imagesOf(pixel.y, radius + 2.0 + std::abs(streak.y), camera.pixels.y, period.y);
        if (alongX.count == 0 || alongY.count == 0) {
            continue;
        }
        pixelsLeft -= radius > kSpeck ? alongX.count * alongY.count * std::min(4.0 * radius * radius, picture) : 0.0;
        if (pixelsLeft < 0.0) {
            return false;
        }
        const ParticleLook look = life.of(i, colorer.colorOf(i));
        const std::uint8_t shine =
            style.highlight.value_or(particles.type[i]) == particles.type[i] ? fullShine : dimShine;
        for (int row = 0; row < alongY.count; ++row) {
            for (int column = 0; column < alongX.count; ++column) {
                dots.push_back({static_cast<float>(alongX.first + column * period.x),
                                static_cast<float>(alongY.first + row * period.y),
                                static_cast<float>(radius) * look.size, static_cast<float>(streak.x),
                                static_cast<float>(streak.y), look.color, shine});
            }
        }
    }
    return true;
}

} // namespace

void collectDots(const World& world, const Camera& camera, const DotStyle& style, std::vector<Dot>& dots) {
    double largest = 1e5;
    while (!collectUpTo(largest, world, camera, style, dots)) {
        largest = 0.7 * std::min(largest, camera.pixels.length());
    }
}

} // namespace corpuscle
