#include "ui/dialogs/cards.hpp"

#include <algorithm>

namespace corpuscle {

void dialogTitle(std::string_view text) {
    const WithFont title(widgetContext().title);
    caption(text, theme().text);
}

CardGrid CardGrid::filling(float leastWidth, float textHeight) {
    const float room = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - em(0.3F) + cardGap();
    const int columns = std::max(1, static_cast<int>(room / (leastWidth + cardGap())));
    return {columns, std::floor(room / static_cast<float>(columns)) - cardGap(), textHeight};
}

void drawPicture(const Target* picture, bool rowsRunUp, const Box& frame, bool isHovered) {
    const float rounding = em(0.45F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (picture != nullptr) {
        const float top = rowsRunUp ? 1.0F : 0.0F;
        // The id is a pointer or an integer, by ImGui's version.
        // NOLINTNEXTLINE(*-cstyle-cast,*-int-to-ptr,*-qualified-auto)
        const auto texture = (ImTextureID) static_cast<std::uintptr_t>(picture->texture());
        list.AddImageRounded(texture, frame.min, frame.max, {0.0F, top}, {1.0F, 1.0F - top}, IM_COL32_WHITE, rounding);
    } else {
        list.AddRectFilled(frame.min, frame.max, theme().raised, rounding);
    }
    list.AddRect(frame.min, frame.max, isHovered ? theme().accent : theme().line, rounding, 0, isHovered ? 2.0F : 1.0F);
}

bool CardGrid::add(const Card& card, const std::function<void(float)>& addButton) {
    if (count_ % columns_ > 0) {
        ImGui::SameLine(0.0F, cardGap());
    }
    ImGui::BeginGroup();
    const std::string id = "card " + std::to_string(count_++);
    const Hotspot spot = hotspot(id, pictureSize(), Role::Cell);
    tooltip(card.help);
    drawPicture(card.picture, card.rowsRunUp, spot.box, spot.isHovered);
    const float buttonWidth = addButton ? em(3.8F) : 0.0F;
    const Box name{spot.box.at(0.0F, 1.0F) + ImVec2(em(0.1F), em(0.2F)), spot.box.max + ImVec2(-buttonWidth, em(1.7F))};
    {
        const WithFont bold(widgetContext().bold);
        drawText(card.title, name, theme().text);
    }
    const WithFont small(widgetContext().small);
    const ImVec4 clip(name.min.x, name.max.y, spot.box.max.x, spot.box.max.y + textHeight_);
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), name.at(0.0F, 1.0F), theme().muted,
                                        card.text.c_str(), nullptr, width_, &clip);
    if (addButton) {
        ImGui::SetCursorScreenPos(name.at(1.0F, 0.0F));
        ImGui::PushID(id.c_str());
        addButton(buttonWidth);
        ImGui::PopID();
    }
    ImGui::SetCursorScreenPos(spot.box.at(0.0F, 1.0F));
    ImGui::Dummy({width_, textHeight_});
    ImGui::EndGroup();
    return spot.isClicked;
}

} // namespace corpuscle
