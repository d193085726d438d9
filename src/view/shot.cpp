#include "view/shot.hpp"

#include "view/look.hpp"

namespace corpuscle {
namespace {

Vec2 pixelsOf(PixelSize size) {
    return {1.0 * size.width, 1.0 * size.height};
}

} // namespace

Shot Shot::resizedTo(PixelSize size) const {
    Shot resized = *this;
    resized.camera = Camera{.pixels = pixelsOf(size)}.fittedTo(camera.region());
    resized.highlight.reset();
    resized.sketch.reset();
    resized.effects = Effects::Fine;
    resized.isOnScreen = false;
    return resized;
}

View Shot::look() const {
    const double boldness = inSpace(world->rules) && world->rules.law != Law::None ? 1.8 : 1.0;
    View drawn = view;
    drawn.dotSize *= boldness;
    drawn.glow /= boldness * boldness;
    return drawn;
}

DotStyle Shot::dotStyle() const {
    DotStyle style{.size = look().dotSize,
                   .highlight = highlight,
                   .lag = lag * world->rules.dt,
                   .isPaper = isPaper(view),
                   .markerSize = view.markerSize,
                   .cut = view.cut,
                   .trailWidth = view.trailWidth};
    if (census || view.coloring != Coloring::Creature || !world->ecosystem.living.empty()) {
        style.coloring = view.coloring;
    }
    if (census) {
        style.clumpOf = [this](ParticleId id) { return census->clumpOf(id); };
    }
    return style;
}

Shot shotOf(const World& world, const View& view, PixelSize size) {
    return {.world = {std::shared_ptr<const World>(), &world},
            .census = view.coloring == Coloring::Creature ? std::make_shared<const Census>(world, Census()) : nullptr,
            .view = view,
            .camera = Camera{.pixels = pixelsOf(size)}.fittedTo(regionOf(view, world))};
}

} // namespace corpuscle
