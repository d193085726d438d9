#include "ui/widgets/color_menu.hpp"

#include "text/numbers.hpp"
#include "text/text.hpp"
#include "ui/widgets/controls.hpp"

#include <algorithm>
#include <cmath>

namespace corpuscle {

bool colorMenu(bool isOpening, Color& color, std::span<const Color> ready) {
    if (!beginMenu("colour", isOpening, em(15))) {
        return false;
    }
    const Color before = color;
    ready = ready.first(std::min<std::size_t>(ready.size(), 8));
    for (std::size_t index = 0; index < ready.size(); ++index) {
        const Hotspot spot = hotspot(formatColor(ready[index]),
                                     {shareOfLine(static_cast<int>(ready.size() - index)), em(1.5F)}, Role::Cell);
        drawSurface(spot, ready[index] == color ? Emphasis::Chosen : Emphasis::Quiet);
        drawSwatch(ready[index], spot.box.centre(), em(0.55F));
        color = spot.isClicked ? ready[index] : color;
        ImGui::SameLine();
    }
    ImGui::NewLine();
    ImVec4 rgb = ImGui::ColorConvertU32ToFloat4(packed(color));
    ImGui::SetNextItemWidth(-1.0F);
    if (ImGui::ColorPicker3("##color", &rgb.x,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                                ImGuiColorEditFlags_NoOptions)) {
        const auto byte = [](float share) { return static_cast<std::uint8_t>(std::lround(255.0F * share)); };
        color = {byte(rgb.x), byte(rgb.y), byte(rgb.z)};
    }
    if (std::string code = formatColor(color);
        textField({.label = "Code", .help = "Six hexadecimal digits, such as ffb84d."}, code)) {
        color = parseColor(trimmed(code)).value_or(color);
    }
    ImGui::EndPopup();
    return color != before;
}

} // namespace corpuscle
