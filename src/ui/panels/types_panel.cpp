#include "ui/panels/types_panel.hpp"

#include "app/actions.hpp"
#include "edits/scene_edits.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "ui/widgets/color_menu.hpp"
#include "ui/widgets/rule_controls.hpp"
#include "ui/widgets/type_menus.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

using TableLine = std::array<std::string, 4>;

void drawTableLine(const TableLine& cells, const Box& box, ImU32 ink) {
    constexpr std::array kEdges{0.09F, 0.36F, 0.54F, 0.76F, 0.97F};
    for (std::size_t column = 0; column < cells.size(); ++column) {
        drawText(cells[column], {box.at(kEdges[column], 0.0F), box.at(kEdges[column + 1], 1.0F)}, ink,
                 column == 0 ? 0.0F : 1.0F);
    }
}

void drawNameAndColor(ParticleType& type) {
    const Hotspot spot = hotspot("color", {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    drawSurface(spot, Emphasis::Plain);
    drawSwatch(type.color, spot.box.centre(), em(0.5F));
    tooltip("Changes this type's colour.");
    colorMenu(spot.isClicked, type.color, palettes().front().colors);
    ImGui::SameLine();
    if (textField({.label = "Name", .help = "What files and panels call this type."}, type.name)) {
        type.name = std::string(trimmed(type.name));
    }
}

void drawProducts(Rules& rules, TypeIndex parent) {
    std::vector<TypeIndex>& products = rules.types[parent].products;
    std::string names;
    for (const TypeIndex product : products) {
        names += (names.empty() ? "" : ", ") + rules.types[product].name;
    }
    if (beginChoice({.label = "Decays to", .help = "The particles that take this type's place when it decays."},
                    names.empty() ? "nothing" : names)) {
        finishProductsMenu(rules, products);
    }
}

void drawSpawn(Notices& notices, Spawn& spawn) {
    heading("At the start");
    if (controls<&Spawn::pattern>(spawn)) {
        notices.post({fmt::format("Respawn ({}) shows the new pattern.", infoOf(Action::Respawn).keys())});
    }
    controls<&Spawn::radius, &Spawn::x, &Spawn::y, &Spawn::vx, &Spawn::vy, &Spawn::speed, &Spawn::isRound,
             &Spawn::spin>(spawn);
}

} // namespace

void TypesPanel::draw(SceneDraft& draft, const Totals& totals, std::optional<TypeIndex>& highlight) {
    Rules& rules = draft.scene.rules;
    ruleControl<&Rules::decay>(draft.scene, std::round(0.4F * ImGui::GetContentRegionAvail().x));
    ImGui::SameLine();
    ruleControls<&Rules::halfLifeScale, &Rules::maxParticles>(draft.scene);
    {
        const WithFont small(widgetContext().small);
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(1.3F)});
        drawTableLine({"Type", "Mass", "Half-life", "Alive"}, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()},
                      theme().muted);
    }
    const std::size_t types = rules.types.size();
    selected_ = static_cast<TypeIndex>(std::min<std::size_t>(selected_, types - 1));
    const TypeIndex edited = selected_; // A click that selects another also ends the typing of this one's name.
    for (TypeIndex type = 0; type < static_cast<TypeIndex>(types); ++type) {
        highlight = drawRow(rules, totals, type) ? type : highlight;
    }
    const bool adds = button("Add a type", "Adds a variation on the others, with a share of the particles.",
                             shareOfLine(2), types < kMaxTypes ? Emphasis::Plain : Emphasis::Disabled);
    ImGui::SameLine();
    const bool removes = button("Remove this one", "Removes the selected type and its particles.", shareOfLine(1),
                                types > 1 ? Emphasis::Plain : Emphasis::Disabled);

    heading("Selected type");
    ParticleType& type = rules.types[edited];
    drawNameAndColor(type);
    controls<&ParticleType::mass, &ParticleType::massSpread, &ParticleType::drag>(type);
    for (const auto* own : {&parameterOf<&ParticleType::reach>(), &parameterOf<&ParticleType::maxSpeed>()}) {
        if (std::ranges::any_of(rules.types, [&](const ParticleType& one) { return own->get(one) != 1.0; })) {
            control(*own, type); // Only a world with guests needs them.
        }
    }
    controls<&Spawn::count>(type.spawn);
    controls<&ParticleType::halfLife>(type);
    drawProducts(rules, edited);
    drawSpawn(notices_, type.spawn);

    if (adds) {
        resizeTypes(draft.scene, types + 1);
        selected_ = static_cast<TypeIndex>(types);
    } else if (removes) {
        removeType(draft.scene, edited);
        draft.removedType = edited;
    }
}

bool TypesPanel::drawRow(const Rules& rules, const Totals& totals, TypeIndex type) {
    const Hotspot spot = hotspot(std::to_string(type), {0.0F, em(1.4F)}, Role::Cell);
    const ParticleType& info = rules.types[type];
    const std::vector<std::size_t>& alive = totals.populations;
    drawTableLine({info.name, briefly(info.mass), info.halfLife > 0.0 ? briefly(info.halfLife) : "stable",
                   withCommas(type < alive.size() ? alive[type] : 0)},
                  spot.box, drawSurface(spot, type == selected_ ? Emphasis::Chosen : Emphasis::Quiet));
    drawSwatch(info.color, spot.box.at(0.045F, 0.5F), em(0.36F));
    tooltip("Selects this type, to edit it below.");
    selected_ = spot.isClicked ? type : selected_;
    return spot.isHovered;
}

} // namespace corpuscle
