#include "view/life_look.hpp"

#include "history/naming.hpp"
#include "model/palette.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

constexpr Color kWhite;
constexpr double kDustSize = 0.55;
constexpr double kSparkSize = 0.8;
constexpr double kFlashRounds = 7.0;

} // namespace

std::optional<Color> ownColorOf(const World& world, const Individual& one, Coloring coloring) {
    if (coloring != Coloring::Family && coloring != Coloring::Creature) {
        return std::nullopt;
    }
    return coloring == Coloring::Family ? familyColor(world.history, one.family) : familyColor({}, one.id);
}

LifeLook::LifeLook(const World& world, Coloring coloring, bool isPaper)
    : world_(world), dust_(world.rules), dustColor_(colorFromHex(isPaper ? 0xdfe3ee : 0x66708c)) {
    const double flashSteps = kFlashRounds * static_cast<double>(world.rules.lifeCycle.roundSteps);
    for (const Individual& one : world.ecosystem.living) {
        const double youth = std::max(0.0, 1.0 - static_cast<double>(world.step - one.born) / flashSteps);
        flashes_.push_back(one.parent != 0 ? static_cast<float>(youth) : 0.0F);
        if (const auto color = ownColorOf(world, one, coloring)) {
            ownColors_.push_back(*color);
        }
    }
}

ParticleLook LifeLook::ofDust(double freshness, Color color) const {
    const double spark = std::min(1.0, 1.6 * freshness);
    constexpr Color kEmber = colorFromHex(0xffc9a0);
    return {blend(dustColor_, blend(color, kEmber, ownColors_.empty() ? 0.55 : 1.0), spark),
            static_cast<float>(std::lerp(kDustSize, kSparkSize, spark))};
}

ParticleLook LifeLook::ofMember(Membership owner, TypeIndex type, Color color) const {
    if (!ownColors_.empty()) { // Each type is a shade of it, so that the layers still show.
        const double shade = static_cast<double>(type) / static_cast<double>(world_.rules.types.size());
        color = shade < 0.5 ? blend(ownColors_[owner], kWhite, 0.5 - shade)
                            : blend(ownColors_[owner], Color{0, 0, 0}, 0.8 * (shade - 0.5));
    }
    const float flash = flashes_[owner];
    return {flash > 0.0F ? blend(color, kWhite, 0.8 * flash) : color, 1.0F + 0.3F * flash};
}

} // namespace corpuscle
