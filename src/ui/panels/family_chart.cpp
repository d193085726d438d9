#include "ui/panels/panels.hpp"

#include "model/parameters.hpp"
#include "ui/widgets/basics.hpp"
#include "view/life_look.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

/// Calls `visit(family, from, to)` for each family's band at a moment, which lies `share` of the way from the first
/// entry to the last. Bands run from 0 at the top to 1, and new families come in at the bottom.
template <class Visit>
void forEachBand(std::span<const LifeLog::Entry> entries, double share, Visit visit) {
    const auto stepOf = [](const LifeLog::Entry& entry) { return static_cast<double>(entry.step); };
    const double step = std::lerp(stepOf(entries.front()), stepOf(entries.back()), kUnitInterval.clamp(share));
    const auto after = std::ranges::lower_bound(entries.first(entries.size() - 1), step, {}, stepOf);
    const auto before = after == entries.begin() ? after : after - 1;
    const double progress = after == before ? 0.0 : (step - stepOf(*before)) / (stepOf(*after) - stepOf(*before));

    std::map<CreatureId, double> sizes;
    double total = 0.0;
    for (const auto& [entry, weight] : {std::pair(before, 1.0 - progress), std::pair(after, progress)}) {
        for (const auto& [family, size] : entry->life.families) {
            sizes[family] += weight * static_cast<double>(size);
            total += weight * static_cast<double>(size);
        }
    }
    double sum = 0.0;
    for (const auto& [family, size] : sizes) {
        if (size > 0.0) {
            visit(family, static_cast<float>(sum / total), static_cast<float>((sum + size) / total));
            sum += size;
        }
    }
}

/// 0 if nothing lived then.
CreatureId familyAt(std::span<const LifeLog::Entry> entries, ImVec2 place) {
    CreatureId found = 0;
    forEachBand(entries, place.x,
                [&](CreatureId family, float from, float /*to*/) { found = from <= place.y ? family : found; });
    return found;
}

/// In a large world most bands are thinner than a point. Each is left out, and the next takes its room.
void drawBands(std::span<const LifeLog::Entry> entries, const Box& box, CreatureId marked) {
    constexpr float kMostColumns = 320.0F;
    const float columns = std::min(std::floor(box.size().x), kMostColumns);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int column = 0; column < static_cast<int>(columns); ++column) {
        const float left = static_cast<float>(column) / columns;
        const float right = static_cast<float>(column + 1) / columns;
        float top = 0.0F;
        forEachBand(entries, right, [&](CreatureId family, float /*from*/, float to) {
            if ((to - top) * box.size().y >= 1.0F) {
                const ImU32 color = mixed(theme().raised, packed(familyColor(family)), family == marked ? 1.0F : 0.72F);
                list.AddRectFilled(box.at(left, std::exchange(top, to)), box.at(right, to), color);
            }
        });
    }
}

} // namespace

std::optional<CreatureId> drawFamilyChart(std::span<const LifeLog::Entry> entries, bool isAlive) {
    const Hotspot spot = hotspot("families", {0.0F, em(2.8F)});
    if (!isAlive || entries.empty() || entries.back().life.families.empty()) {
        drawSurface({spot.box}, Emphasis::Plain);
        const WithFont small(widgetContext().small);
        drawText(isAlive ? "Families will show here, once creatures form" : "With the life cycle, families evolve here",
                 spot.box, theme().muted, 0.5F);
        return std::nullopt;
    }
    const ImVec2 mouse = ImGui::GetMousePos() - spot.box.min;
    const ImVec2 place{mouse.x / spot.box.size().x, mouse.y / spot.box.size().y};
    const auto& families = entries.back().life.families;
    const CreatureId largest =
        std::ranges::max_element(families, {}, [](const auto& one) { return one.second; })->first;
    const CreatureId focused = spot.isHovered ? largest : 0;
    const CreatureId pointed = ImGui::IsItemHovered() ? familyAt(entries, place) : focused;
    drawBands(entries, spot.box, pointed);

    const bool lives = families.contains(pointed);
    if (pointed != 0) {
        tooltip(fmt::format(
            "Each band is a family's share of all life, from the start to now. {}",
            lives ? fmt::format("Click to follow a creature of family {}.", pointed)
                  : fmt::format("Family {} has died out: click to follow one that took its place.", pointed)));
    }
    if (!spot.isClicked) {
        return std::nullopt;
    }
    return lives ? pointed : familyAt(entries, {1.0F, place.y});
}

} // namespace corpuscle
