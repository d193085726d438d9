#include "media/painter.hpp"

#include "model/validation.hpp"
#include "step/workers.hpp"
#include "view/depth_cues.hpp"
#include "view/land_picture.hpp"
#include "view/look.hpp"
#include "view/mesh.hpp"
#include "view/trail_dots.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

namespace corpuscle {
namespace {

using glm::clamp, glm::dot, glm::floor, glm::fract, glm::length, glm::max, glm::min, glm::mix, glm::smoothstep,
    glm::sqrt;
using glm::vec2, glm::vec3, glm::vec4;

#include "view/light.glsl"

/// Light takes many times the memory of colour, so a picture is done in bands of about this many pixels.
constexpr int kBandPixels = 1 << 16;
constexpr std::size_t kMostTrailDots = 2'000'000;

vec3 channelsOf(Color color) {
    return vec3(color.red, color.green, color.blue) / 255.0F;
}

/// Light in some rows of a picture, which count from its bottom.
struct Layer {
    explicit Layer(PixelSize itsSize, int itsBottom = 0)
        : size(itsSize), bottom(itsBottom), pixels(static_cast<std::size_t>(size.width) * size.height, vec4(0.0F)) {}

    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y - bottom) * size.width + x; }
    vec2 extent() const { return {size.width, size.height}; }

    /// As a texture is read: smoothly, with the edge going on beyond it. `place` is in pixels.
    vec4 sample(vec2 place) const {
        place = clamp(place - 0.5F, vec2(0.0F), extent() - 1.0F);
        const glm::ivec2 low(place);
        const glm::ivec2 high = min(low + 1, glm::ivec2(size.width, size.height) - 1);
        const vec2 share = place - vec2(low);
        return mix(mix(pixels[indexOf(low.x, low.y)], pixels[indexOf(high.x, low.y)], share.x),
                   mix(pixels[indexOf(low.x, high.y)], pixels[indexOf(high.x, high.y)], share.x), share.y);
    }

    PixelSize size;
    int bottom;
    std::vector<vec4> pixels;
};

/// The whole pixels from `low` to `high` that lie in a stretch of `count` from `first`, as a half-open range.
std::pair<int, int> pixelsBetween(float low, float high, int first, int count) {
    const auto whole = [&](float place) { return static_cast<int>(clamp<double>(place + 0.5F, first, first + count)); };
    return {whole(low), whole(high)};
}

std::pair<int, int> rowsOf(const Dot& dot, int first, int count) {
    const float reach = drawnRadius(dot.radius) + kEdge;
    return pixelsBetween(dot.y + min(dot.streakY, 0.0F) - reach, dot.y + max(dot.streakY, 0.0F) + reach, first, count);
}

/// `combine` gives a pixel's new light from its old one and the dot's.
template <class Combine>
void drawDot(Layer& layer, const Dot& one, Combine combine) {
    const vec4 light = lightOf(channelsOf(one.color)) * (dimming(one.radius) * static_cast<float>(one.shine) / 255.0F);
    const vec2 streak(one.streakX, one.streakY);
    const vec2 shape(drawnRadius(one.radius), length(streak));
    const vec2 along = shape.y > 0.01F ? streak / shape.y : vec2(1.0F, 0.0F);
    const float reach = shape.x + kEdge;
    const auto [firstRow, endRow] = rowsOf(one, layer.bottom, layer.size.height);
    for (int y = firstRow; y < endRow; ++y) {
        const float up = static_cast<float>(y) + 0.5F - one.y;
        // Only a part of a steep streak comes near this row.
        const vec2 ends =
            streak.x * (std::abs(streak.y) > reach ? clamp(vec2(up - reach, up + reach) / streak.y, 0.0F, 1.0F)
                                                   : vec2(0.0F, 1.0F));
        const auto [left, right] = pixelsBetween(one.x + min(ends.x, ends.y) - reach,
                                                 one.x + max(ends.x, ends.y) + reach, 0, layer.size.width);
        for (int x = left; x < right; ++x) {
            const vec2 offset(static_cast<float>(x) + 0.5F - one.x, up);
            vec4& pixel = layer.pixels[layer.indexOf(x, y)];
            pixel =
                combine(pixel, light * coverage({dot(offset, along), offset.y * along.x - offset.x * along.y}, shape));
        }
    }
}

void drawBall(Layer& layer, const Dot& one, const View& view) {
    const vec3 background = channelsOf(view.background);
    const vec4 tint(channelsOf(one.color), dimming(one.radius) * static_cast<float>(one.shine) / 255.0F);
    const float radius = drawnRadius(one.radius);
    const auto [firstRow, endRow] = rowsOf(one, layer.bottom, layer.size.height);
    const auto [left, right] = pixelsBetween(one.x - radius - kEdge, one.x + radius + kEdge, 0, layer.size.width);
    for (int y = firstRow; y < endRow; ++y) {
        for (int x = left; x < right; ++x) {
            const vec4 ball = ballOver(vec2(x, y) + 0.5F - vec2(one.x, one.y), radius, tint, background,
                                       static_cast<float>(view.exposure));
            vec4& pixel = layer.pixels[layer.indexOf(x, y)];
            pixel = ball + pixel * (1.0F - ball.w);
        }
    }
}

/// As OpenGL does, it gives a pixel on a shared side to just one of the two triangles.
void drawTriangle(Layer& layer, std::array<MeshVertex, 3> corners) {
    std::ranges::sort(corners, {}, [](const MeshVertex& corner) { return std::pair(corner.y, corner.x); });
    const auto& [low, middle, high] = corners;
    const vec4 light = lightOf(channelsOf(low.color)) * (static_cast<float>(low.shine) / 255.0F);
    const auto [firstRow, endRow] = pixelsBetween(low.y, high.y, layer.bottom, layer.size.height);
    for (int y = firstRow; y < endRow; ++y) {
        const float row = static_cast<float>(y) + 0.5F;
        const auto crossing = [row](const MeshVertex& from, const MeshVertex& to) {
            return mix(vec4(from.toEdge, from.toRim, from.whole, from.x), vec4(to.toEdge, to.toRim, to.whole, to.x),
                       (row - from.y) / max(to.y - from.y, 1e-9F));
        };
        const vec4 a = crossing(low, high);
        const vec4 b = row < middle.y ? crossing(low, middle) : crossing(middle, high);
        const auto [left, right] = pixelsBetween(min(a.w, b.w), max(a.w, b.w), 0, layer.size.width);
        for (int x = left; x < right; ++x) {
            const vec4 depths = mix(a, b, clamp((static_cast<float>(x) + 0.5F - a.w) / (b.w - a.w), 0.0F, 1.0F));
            layer.pixels[layer.indexOf(x, y)] += light * skinCover(vec3(depths), low.rim);
        }
    }
}

void addBlurred(const Layer& from, Layer& to, float blur, float weight) {
    for (int y = 0; y < to.size.height; ++y) {
        for (int x = 0; x < to.size.width; ++x) {
            const vec2 place = (vec2(x, y) + 0.5F) * from.extent() / to.extent();
            for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
                to.pixels[to.indexOf(x, y)] += from.sample(place + corner * blur) * (weight / 4.0F);
            }
        }
    }
}

/// The dots are drawn straight into the rung above those that make the glow.
Layer glowOf(const std::vector<Dot>& dots, PixelSize size) {
    std::vector<PixelSize> sizes = glowLadder(size);
    sizes.insert(sizes.begin(), size);
    std::vector<Layer> rungs(sizes.end() - kGlowRungs - 1, sizes.end());
    const vec2 scale = rungs[0].extent() / vec2(size.width, size.height);
    for (const Dot& one : dots) {
        drawDot(rungs[0], {one.x * scale.x, one.y * scale.y, one.radius * scale.y, 0.0F, 0.0F, one.color, one.shine},
                std::plus());
    }
    for (std::size_t rung = 1; rung <= kGlowRungs; ++rung) {
        addBlurred(rungs[rung - 1], rungs[rung], kDownwardBlur, 1.0F);
    }
    for (std::size_t rung = kGlowRungs; rung > 1; --rung) {
        addBlurred(rungs[rung], rungs[rung - 1], kUpwardBlur, kWiderShare);
    }
    return rungs[1];
}

/// The dots that reach into each band.
std::vector<std::vector<const Dot*>> byBand(const std::vector<Dot>& dots, int height, int bandHeight) {
    std::vector<std::vector<const Dot*>> bands((height + bandHeight - 1) / bandHeight);
    for (const Dot& one : dots) {
        const auto [first, end] = rowsOf(one, 0, height);
        for (int band = first / bandHeight; band * bandHeight < end; ++band) {
            bands[band].push_back(&one);
        }
    }
    return bands;
}

/// A shot's land, ready to be laid over its pixels.
class LandLayer {
public:
    LandLayer(const LandPicture& picture, const Camera& camera)
        : texels_(picture.size()), placing_(picture.placing(camera)) {
        std::ranges::transform(picture.texels(), texels_.pixels.begin(), [](const LandPicture::Texel& texel) {
            return vec4(texel[0], texel[1], texel[2], texel[3]) / 255.0F;
        });
    }

    vec3 over(vec3 shown, vec2 pixel, vec3 background, bool isInk) const {
        if (texels_.pixels.empty()) {
            return shown;
        }
        const auto [corner, rightward, upward, wraps] = placing_;
        const Vec2 cells = corner + rightward * pixel.x + upward * pixel.y;
        const vec2 place = landTexelAt({cells.x, cells.y}, texels_.extent() - 2.0F, wraps);
        const vec4 texel = min(place.x, place.y) < -0.01F ? vec4(0.0F) : texels_.sample(place + 1.0F);
        const vec4 land = landOver(texel, static_cast<float>(1.0 / rightward.length()), background, isInk);
        return vec3(land) + shown * (1.0F - land.w);
    }

private:
    Layer texels_;
    LandPicture::Placing placing_;
};

/// Adds the glow, the land and the balls, if there are any, to a band's light, and writes its rows of the image.
void develop(const Layer& band, const Layer& glow, const LandLayer& land, const Layer& balls, const View& view,
             Image& image) {
    const vec2 toGlow = glow.extent() / vec2(image.width, image.height);
    const vec3 background = channelsOf(view.background);
    const float weight = glowWeight(view);
    const bool isInk = isPaper(view);
    for (int y = band.bottom; y < band.bottom + band.size.height; ++y) {
        std::uint8_t* bytes = &image.rgb[std::size_t{3} * image.width * (image.height - 1 - y)];
        for (int x = 0; x < image.width; ++x) {
            const vec2 place = vec2(x, y) + 0.5F;
            const vec4 light = (band.pixels[band.indexOf(x, y)] + haloOf(glow.sample(place * toGlow) * weight)) *
                               static_cast<float>(view.exposure);
            const vec3 shown =
                land.over(isInk ? printed(light, background) : shining(light, background), place, background, isInk);
            const vec4 ball = balls.pixels.empty() ? vec4(0.0F) : balls.pixels[balls.indexOf(x, y)];
            const vec3 levels = min((vec3(ball) + shown * (1.0F - ball.w)) * 255.0F + (ditherAt(place) + 0.5F), 255.0F);
            for (const float level : {levels.x, levels.y, levels.z}) {
                *bytes++ = static_cast<std::uint8_t>(level);
            }
        }
    }
}

} // namespace

Image paint(const Shot& shot, int threads, const std::function<void(double)>& onProgress) {
    const PixelSize size{static_cast<int>(shot.camera.pixels.x), static_cast<int>(shot.camera.pixels.y)};
    checkImageSize(size.width, size.height);
    validate(*shot.world);
    LandPicture picture;
    picture.show(shot);
    std::vector<Dot> dots;
    collectDots(*shot.world, shot.camera, shot.dotStyle(), dots);
    std::vector<Dot> trails = collectTrails(shot, kMostTrailDots);
    for (Dot& one : trails) {
        one.radius *= static_cast<float>(shot.view.trailWidth);
    }
    std::vector<MeshVertex> mesh = collectMesh(shot);
    picture.addStreaks(shot, mesh);
    const LandLayer land(picture, shot.camera);
    const Layer glow = shot.view.glow > 0.0 ? glowOf(dots, size) : Layer({1, 1});

    const int bandHeight = std::max(16, kBandPixels / size.width);
    const auto dotBands = byBand(dots, size.height, bandHeight);
    const auto trailBands = byBand(trails, size.height, bandHeight);
    Image image{size.width, size.height, std::vector<std::uint8_t>(std::size_t{3} * size.width * size.height)};
    std::atomic<std::size_t> bandsDone = 0;
    Workers(threads).forEach(dotBands.size(), [&](std::size_t index) {
        const int bottom = static_cast<int>(index) * bandHeight;
        Layer band({size.width, std::min(bandHeight, size.height - bottom)}, bottom);
        for (const Dot* one : trailBands[index]) {
            drawDot(band, *one, [](vec4 old, vec4 light) { return max(old, light * kTrailWeight); });
        }
        for (const Dot* one : dotBands[index]) {
            drawDot(band, *one, std::plus());
        }
        for (std::size_t first = 0; first < mesh.size(); first += 3) {
            drawTriangle(band, {mesh[first], mesh[first + 1], mesh[first + 2]});
        }
        const bool hasBalls = showsBalls(shot.world->rules);
        Layer balls(hasBalls ? band.size : PixelSize{}, bottom);
        for (const Dot* one : std::span(dotBands[index]).first(hasBalls ? dotBands[index].size() : 0)) {
            drawBall(balls, *one, shot.view);
        }
        develop(band, glow, land, balls, shot.look(), image);
        if (onProgress) {
            onProgress(static_cast<double>(++bandsDone) / static_cast<double>(dotBands.size()));
        }
    });
    return image;
}

} // namespace corpuscle
