#include "ui/panels/panels.hpp"

#include "history/annals.hpp"
#include "ui/widgets/basics.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// Calls `visit(species, from, to)` for each band at a moment, which lies `along` the way through the history. Bands
/// run from 0 at the bottom to 1, and the room above them is that of the families without a name.
template <class Visit>
void forEachBand(const World& world, double along, Visit visit) {
    const std::uint64_t start = world.history.notes.start;
    const std::uint64_t step =
        start + static_cast<std::uint64_t>(kUnitInterval.clamp(along) * static_cast<double>(world.step - start));
    double sum = 0.0;
    for (const Shared<Species>& species : *world.history.species) {
        if (const double share = headcountAt(*species, step).share; share > 0.0) {
            visit(*species, static_cast<float>(sum), static_cast<float>(std::min(sum + share, 1.0)));
            sum = std::min(sum + share, 1.0);
        }
    }
}

} // namespace

const Species* drawFamilyChart(const World& world) {
    const Hotspot spot = hotspot("families", {0.0F, em(2.8F)});
    drawSurface({spot.box}, Emphasis::Plain);
    if (world.history.species->empty()) {
        const WithFont small(widgetContext().small);
        drawText(world.rules.lifeCycle.enabled ? "Species will show here, as families take hold"
                                               : "With the life cycle, species evolve here",
                 spot.box, theme().muted, 0.5F);
        return nullptr;
    }
    const Species* pointed = spot.isHovered ? rulerOf(world.history) : nullptr;
    if (ImGui::IsItemHovered()) {
        const ImVec2 mouse = ImGui::GetMousePos() - spot.box.min;
        forEachBand(world, mouse.x / spot.box.size().x, [&](const Species& species, float from, float /*to*/) {
            pointed = from <= 1.0F - mouse.y / spot.box.size().y ? &species : pointed;
        });
    }
    constexpr float kMostColumns = 150.0F;
    const float columns = std::min(std::floor(spot.box.size().x), kMostColumns);
    for (int column = 0; column < static_cast<int>(columns); ++column) {
        const float right = static_cast<float>(column + 1) / columns;
        forEachBand(world, right, [&](const Species& species, float from, float to) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                spot.box.at(static_cast<float>(column) / columns, 1.0F - to), spot.box.at(right, 1.0F - from),
                mixed(theme().raised, packed(species.color), &species == pointed ? 1.0F : 0.72F));
        });
    }
    if (pointed != nullptr) {
        tooltip(fmt::format("Each band is a species' share of all life, from the start to now. Click to {} {}.",
                            pointed->last == 0 ? "follow one of" : "read about", pointed->name));
    }
    return spot.isClicked ? pointed : nullptr;
}

} // namespace corpuscle
