#include "ui/widgets/type_menus.hpp"

#include "text/text.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {

void finishTypeMenu(const Rules& rules, std::optional<TypeIndex>& chosen, std::string_view none) {
    if (!none.empty() && menuItem(none, "", "", !chosen)) {
        chosen.reset();
    }
    for (TypeIndex type = 0; type < static_cast<TypeIndex>(rules.types.size()); ++type) {
        ImGui::PushID(type);
        if (menuItem(rules.types[type].name, "      ", "", chosen == type)) {
            chosen = type;
        }
        ImGui::PopID();
        drawSwatch(rules.types[type].color, ImGui::GetItemRectMax() - ImVec2(em(1), ImGui::GetFrameHeight() / 2.0F),
                   em(0.38F));
    }
    ImGui::EndPopup();
}

void finishProductsMenu(const Rules& rules, std::vector<TypeIndex>& products) {
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        ImGui::PushID(static_cast<int>(type));
        if (button("-", "Takes away one of this product.", em(1.6F))) {
            if (const auto found = std::ranges::find(products, type); found != products.end()) {
                products.erase(found);
            }
        }
        ImGui::SameLine();
        if (button("+", "Adds one of this product.", em(1.6F),
                   products.size() < kMaxProducts ? Emphasis::Plain : Emphasis::Disabled)) {
            products.push_back(static_cast<TypeIndex>(type));
        }
        ImGui::SameLine(0.0F, em(0.6F));
        const auto count = std::ranges::count(products, type);
        caption(fmt::format("{} × {}", count, excerpt(rules.types[type].name)),
                count > 0 ? theme().text : theme().muted);
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

} // namespace corpuscle
