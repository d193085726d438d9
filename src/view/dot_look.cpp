#include "view/dot_look.hpp"

#include "model/palette.hpp"
#include "view/life_look.hpp"

namespace corpuscle {

Colorer::Colorer(const World& world, const DotStyle& style) : world_(world), style_(style) {
    if (style.coloring != Coloring::Speed) {
        return;
    }
    double sum = 0.0;
    double count = 0.0;
    for (std::size_t i = 0; i < world.particles.size(); i += world.particles.size() / 8192 + 1) {
        sum += velocityInSpace(world.particles, i).length();
        ++count;
    }
    typicalSpeed_ = std::max(1.5 * sum / count, 1e-30);
    constexpr std::array<std::uint32_t, 5> kSlowToFast{0x3346c8, 0x8a4dff, 0xff4f8b, 0xffa63d, 0xfff6c9};
    for (std::size_t index = 0; index < ramp_.size(); ++index) {
        const double place = static_cast<double>(index * (kSlowToFast.size() - 1)) / static_cast<double>(ramp_.size());
        const auto stop = static_cast<std::size_t>(place);
        ramp_[index] =
            blend(colorFromHex(kSlowToFast[stop]), colorFromHex(kSlowToFast[stop + 1]), place - std::floor(place));
    }
}

Color Colorer::colorOfClump(std::size_t index) const {
    const std::uint32_t clump = style_.clumpOf ? style_.clumpOf(world_.particles.id[index]) : 0;
    const auto& colors = palettes().front().colors;
    return clump == 0 ? colorFromHex(0x566078) : colors[clump % colors.size()];
}

LookTable::LookTable(const World& world, const Colorer& colorer, const DotStyle& style) {
    const auto add = [&](Color color, float size = 1.0F) {
        texels.push_back({color.red, color.green, color.blue, static_cast<std::uint8_t>(128.0F * size)});
    };
    for (const ParticleType& type : world.rules.types) {
        add(type.color);
    }
    std::ranges::for_each(colorer.ramp(), add);
    const LifeLook life(world, style.coloring, style.isPaper);
    const auto addLook = [&](auto lookOf) {
        const ParticleLook onBlack = lookOf(Color{0, 0, 0});
        add(onBlack.color, onBlack.size);
        add(lookOf(Color{}).color);
    };
    for (std::size_t level = 0; level < kDustLooks; ++level) {
        addLook([&](Color color) { return life.ofDust(static_cast<double>(level) / (kDustLooks - 1), color); });
    }
    for (Membership owner = 0; owner < world.ecosystem.living.size(); ++owner) {
        for (std::size_t type = 0; type < world.rules.types.size(); ++type) {
            addLook([&](Color color) { return life.ofMember(owner, static_cast<TypeIndex>(type), color); });
        }
    }
    texels.resize((texels.size() + kRowTexels - 1) / kRowTexels * kRowTexels);
}

} // namespace corpuscle
