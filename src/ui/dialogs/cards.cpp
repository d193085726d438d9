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

Hotspot CardGrid::add(const Target* picture, bool rowsRunUp, std::string_view title, std::string_view text) {
    if (count_ % columns_ > 0) {
        ImGui::SameLine(0.0F, cardGap());
    }
    const Hotspot spot = hotspot(std::to_string(count_++), pictureSize() + ImVec2(0.0F, textHeight_));
    const Box frame{spot.box.min, spot.box.min + pictureSize()};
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
    list.AddRect(frame.min, frame.max, spot.isHovered ? theme().accent : theme().line, rounding, 0,
                 spot.isHovered ? 2.0F : 1.0F);

    const Box name{frame.at(0.0F, 1.0F) + ImVec2(em(0.1F), em(0.2F)), frame.max + ImVec2(0.0F, em(1.5F))};
    {
        const WithFont bold(widgetContext().bold);
        drawText(title, name, theme().text);
    }
    const WithFont small(widgetContext().small);
    const ImVec4 clip(name.min.x, name.max.y, spot.box.max.x, spot.box.max.y);
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), name.at(0.0F, 1.0F), theme().muted, std::string(text).c_str(),
                 nullptr, name.size().x, &clip);
    return spot;
}

} // namespace corpuscle
