#include "media/painter.hpp"

#include "model/validation.hpp"
#include "view/dots.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace corpuscle {
namespace {

constexpr double kLeastRadius = 0.75;     ///< In pixels. A smaller disc is drawn this large, and fainter.
constexpr double kLeastOpacity = 0.02;    ///< So that the smallest dust still shows.
constexpr int kMostLayerPixels = 1 << 21; ///< Light takes five times the memory of colour, so more is done in bands.
constexpr float kDisplayGamma = 2.2F;

/// Linear light, and how many discs it comes from. Sums do not depend on which disc is on top.
struct Light {
    float red = 0.0F;
    float green = 0.0F;
    float blue = 0.0F;
    float cover = 0.0F;

    void add(const Light& other, float share) {
        red += other.red * share;
        green += other.green * share;
        blue += other.blue * share;
        cover += other.cover * share;
    }
};

Light lightOf(Color color) {
    static const auto linear = [] {
        std::array<float, 256> values{};
        for (std::size_t byte = 0; byte < values.size(); ++byte) {
            values[byte] = std::pow(static_cast<float>(byte) / 255.0F, kDisplayGamma);
        }
        return values;
    }();
    return {linear[color.red], linear[color.green], linear[color.blue], 1.0F};
}

struct Layer {
    Layer(int columns, int rows) : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

    Light& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }

    /// Beyond the edge, the edge goes on.
    const Light& near(int x, int y) const {
        return pixels[static_cast<std::size_t>(std::clamp(y, 0, height - 1)) * width + std::clamp(x, 0, width - 1)];
    }

    int width;
    int height;
    std::vector<Light> pixels;
};

void addDisc(Layer& layer, Vec2 centre, double trueRadius, const Light& light) {
    const double radius = std::max(trueRadius, kLeastRadius);
    const double opacity = std::max(kLeastOpacity, trueRadius * trueRadius / (radius * radius));
    const auto pixel = [](double place, int size) { return static_cast<int>(std::clamp<double>(place, 0.0, size)); };
    const int left = pixel(centre.x - radius, layer.width);
    const int right = pixel(centre.x + radius + 1.0, layer.width);
    const int bottom = pixel(centre.y + radius + 1.0, layer.height);
    for (int y = pixel(centre.y - radius, layer.height); y < bottom && left < right; ++y) {
        for (int x = left; x < right; ++x) {
            const double inside = radius + 0.5 - (Vec2{x + 0.5, y + 0.5} - centre).length();
            layer.at(x, y).add(light, static_cast<float>(opacity * std::clamp(inside, 0.0, 1.0)));
        }
    }
}

/// Where discs pile up, their colours mix, and the mixture grows slowly brighter and whiter.
void mixPiles(Layer& layer) {
    for (Light& pixel : layer.pixels) {
        if (pixel.cover > 1.0F) {
            const float depth = std::log(pixel.cover);
            Light mixed;
            mixed.add(pixel, (1.0F + 0.3F * depth) / pixel.cover);
            mixed.add({1.0F, 1.0F, 1.0F}, 0.02F * depth);
            pixel = mixed;
        }
    }
}

Layer halved(const Layer& layer) {
    constexpr std::array kWeights{0.125F, 0.375F, 0.375F, 0.125F};
    Layer half((layer.width + 1) / 2, (layer.height + 1) / 2);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            Light sum;
            for (int tap = 0; tap < 16; ++tap) {
                sum.add(layer.near(2 * x - 1 + tap % 4, 2 * y - 1 + tap / 4), kWeights[tap % 4] * kWeights[tap / 4]);
            }
            half.at(x, y) = sum;
        }
    }
    return half;
}

/// Makes `layer` into `keep` of itself plus `share` of a layer that is `ratio` times smaller, smoothly enlarged.
/// `top` is the row at which `layer` begins, if it is a band of a picture.
void blendEnlarged(Layer& layer, float keep, const Layer& small, float share, int ratio = 2, int top = 0) {
    const auto between = [ratio](int pixel) {
        const float place = (static_cast<float>(pixel) + 0.5F) / static_cast<float>(ratio) + 0.5F;
        return std::pair(static_cast<int>(place), place - static_cast<float>(static_cast<int>(place)));
    };
    for (int y = 0; y < layer.height; ++y) {
        const auto [row, down] = between(top + y);
        for (int x = 0; x < layer.width; ++x) {
            const auto [column, across] = between(x);
            Light sum;
            sum.add(layer.at(x, y), keep);
            sum.add(small.near(column - 1, row - 1), share * (1.0F - across) * (1.0F - down));
            sum.add(small.near(column, row - 1), share * across * (1.0F - down));
            sum.add(small.near(column - 1, row), share * (1.0F - across) * down);
            sum.add(small.near(column, row), share * across * down);
            layer.at(x, y) = sum;
        }
    }
}

/// Blurs of the picture at several widths, at half its size. They are shares of its size, so it looks the same at any.
Layer glowOf(const Layer& layer) {
    constexpr int kCoarsestSide = 48;
    constexpr int kFinestSide = 640;
    constexpr float kSharePerBlur = 0.085F;
    const auto side = [](const Layer& each) { return std::min(each.width, each.height); };
    std::vector<Layer> blurs;
    blurs.push_back(halved(layer));
    while (side(blurs.back()) > kCoarsestSide) {
        blurs.push_back(halved(blurs.back()));
    }
    Layer glow(1, 1);
    for (; !blurs.empty(); blurs.pop_back()) {
        blendEnlarged(blurs.back(), side(blurs.back()) <= kFinestSide ? kSharePerBlur : 0.0F, glow, 1.0F);
        glow = std::move(blurs.back());
    }
    return glow;
}

/// The rows from `top` on of a picture whose dots are given, drawn `ratio` times smaller.
Layer drawDiscs(std::span<const Dot> dots, PixelSize size, int ratio, int top, int rows) {
    Layer layer((size.width + ratio - 1) / ratio, rows);
    for (const Dot& dot : dots) {
        const Vec2 centre = Vec2{dot.x, 1.0 * size.height - dot.y} * (1.0 / ratio);
        addDisc(layer, centre - Vec2{0.0, 1.0 * top}, 1.0 * dot.radius / ratio, lightOf(dot.color));
    }
    mixPiles(layer);
    return layer;
}

/// The byte for a linear value, from a table over its square root, which spends most entries on the dark tones.
std::uint8_t encodeLight(float value) {
    constexpr std::size_t kSteps = 1023;
    static const auto table = [] {
        std::array<std::uint8_t, kSteps + 1> bytes{};
        for (std::size_t step = 0; step <= kSteps; ++step) {
            const float root = static_cast<float>(step) / kSteps;
            bytes[step] = static_cast<std::uint8_t>(std::lround(255.0F * std::pow(root, 2.0F / kDisplayGamma)));
        }
        return bytes;
    }();
    return table[static_cast<std::size_t>(std::sqrt(std::min(value, 1.0F)) * kSteps)];
}

/// Appends its rows to the image.
void develop(const Layer& layer, Image& image) {
    const Light background = lightOf({5, 8, 18});
    for (Light pixel : layer.pixels) {
        pixel.add(background, 1.0F);
        // Light that is too bright keeps its hue, and some of the excess turns it white.
        const float peak = std::max({1.0F, pixel.red, pixel.green, pixel.blue});
        const float white = 0.3F * (1.0F - 1.0F / peak);
        for (const float channel : {pixel.red, pixel.green, pixel.blue}) {
            image.rgb.push_back(encodeLight(white + (1.0F - white) * channel / peak));
        }
    }
}

} // namespace

Image paintWorld(const World& world, const View& view, int width, int height) {
    checkImageSize(width, height);
    validate(world);
    const Camera camera = Camera{.pixels = {1.0 * width, 1.0 * height}}.fittedTo(regionOf(view, world));
    const bool showsLife = !world.ecosystem.living.empty() && view.coloring != Coloring::Speed;
    std::vector<Dot> dots;
    collectDots(world, camera, {.size = view.dotSize, .coloring = showsLife ? view.coloring : Coloring::Type}, dots);

    int ratio = 1;
    while (width / ratio * (height / ratio) > kMostLayerPixels) {
        ratio *= 2;
    }
    Layer layer = drawDiscs(dots, {width, height}, ratio, 0, (height + ratio - 1) / ratio);
    const Layer glow = view.glow > 0.0 ? glowOf(layer) : Layer(1, 1);

    Image image{width, height};
    image.rgb.reserve(std::size_t{3} * width * height);
    for (int top = 0; top < height; top += layer.height) {
        if (ratio > 1) {
            layer = drawDiscs(dots, {width, height}, 1, top, std::min(kMostLayerPixels / 2 / width, height - top));
        }
        blendEnlarged(layer, 1.0F, glow, static_cast<float>(std::min(view.glow, 1e6)), 2 * ratio, top);
        develop(layer, image);
    }
    return image;
}

} // namespace corpuscle
