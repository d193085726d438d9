#include "history/naming.hpp"

#include "history/annals.hpp"
#include "model/palette.hpp"
#include "model/random.hpp"

#include <algorithm>
#include <array>

namespace corpuscle {
namespace {

constexpr auto kGenusStarts = std::to_array<std::string_view>(
    {"Ael", "Bal", "Brev", "Cal", "Cor", "Dol",  "Drom", "El",  "Fer", "Gal",  "Hel", "Ir",  "Jor", "Kel", "Lum",
     "Mar", "Mel", "Nev",  "Ol",  "Pel", "Quer", "Ros",  "Sel", "Tal", "Thar", "Ul",  "Vel", "Vor", "Xan", "Zeph"});
constexpr auto kGenusEnds = std::to_array<std::string_view>(
    {"ella", "ina", "odon", "aria", "opsis", "ura", "onia", "ix", "ora", "idium", "ymna", "axis", "ula", "eus"});
constexpr auto kEpithetStarts =
    std::to_array<std::string_view>({"ar",  "bel", "cav", "dur", "em",  "flor", "grav", "hal", "is",  "lev",
                                     "mir", "nod", "ov",  "pal", "riv", "sor",  "tem",  "umb", "vag", "zon"});
constexpr auto kEpithetEnds = std::to_array<std::string_view>(
    {"ata", "ens", "is", "osa", "ica", "ans", "ida", "ea", "ifer", "ina", "alis", "oni"});

template <std::size_t Size>
std::string anyOf(const std::array<std::string_view, Size>& parts, Random& random) {
    return std::string(parts[random.below(Size)]);
}

Color colorOnWheel(CreatureId place) {
    constexpr auto kWheel = std::to_array<std::uint32_t>(
        {0xff5c6c, 0xff9a45, 0xffdc4d, 0x9ff05a, 0x2ee6a8, 0x35d6ff, 0x5c8dff, 0xb06bff, 0xff63d1});
    const double turns = static_cast<double>(place % 1'000'000) * (std::numbers::phi - 1.0);
    const double along = (turns - std::floor(turns)) * kWheel.size();
    const auto stop = static_cast<std::size_t>(along);
    return blend(colorFromHex(kWheel[stop]), colorFromHex(kWheel[(stop + 1) % kWheel.size()]),
                 along - std::floor(along));
}

} // namespace

std::string drawName(const World& world, CreatureId family, const Species* kin) {
    constexpr int kTriesInGenus = 20;
    Random random(world.seed, 0, family, Purpose::Name);
    const std::string inherited =
        kin != nullptr ? kin->name.substr(0, std::min(kin->name.find(' '), kLongestName / 2)) : "";
    for (int tries = 0;; ++tries) {
        const bool inherits = !inherited.empty() &&
                              (kin->name.size() <= kLongestName / 2 || kin->name[inherited.size()] == ' ') &&
                              tries < kTriesInGenus;
        std::string name = inherits ? inherited : anyOf(kGenusStarts, random);
        name += inherits ? " " : anyOf(kGenusEnds, random) + " ";
        const std::size_t genus = name.size();
        name += anyOf(kEpithetStarts, random);
        name += anyOf(kEpithetEnds, random);
        const std::string_view own =
            std::string_view(name).substr(0, inherits || tries > 2 * kTriesInGenus ? name.size() : genus);
        if (std::ranges::none_of(*world.history.species,
                                 [&](const auto& other) { return other->name.starts_with(own); })) {
            return name;
        }
    }
}

Color distinctColor(const NaturalHistory& history, CreatureId family, const Species* ancestor) {
    constexpr CreatureId kCandidates = 21;
    Color best;
    int farthest = -1;
    for (CreatureId candidate = 0; candidate < kCandidates; ++candidate) {
        const Color color = colorOnWheel(family + candidate);
        int nearest = INT32_MAX;
        for (const Shared<Species>& other : *history.species) {
            if (other->last == 0 || &*other == ancestor) {
                nearest = std::min(nearest, std::abs(color.red - other->color.red) +
                                                std::abs(color.green - other->color.green) +
                                                std::abs(color.blue - other->color.blue));
            }
        }
        best = nearest > farthest ? color : best;
        farthest = std::max(farthest, nearest);
    }
    return best;
}

Color familyColor(const NaturalHistory& history, CreatureId family) {
    const Species* species = findSpecies(history, family);
    return species != nullptr ? species->color : colorOnWheel(family);
}

} // namespace corpuscle
