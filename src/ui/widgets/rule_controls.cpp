#include "ui/widgets/rule_controls.hpp"

namespace corpuscle {

void explain(const Hindrance& hindrance, const ParameterInfo& parameter, ValueKind kind, bool isTried, Scene& scene) {
    if (kind != ValueKind::Flag) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  faded(theme().panel, 0.55F));
    }
    if (!beginMenu(parameter.key, isTried, em(21))) {
        return;
    }
    paragraph(hindrance.reason, theme().text);
    if (Scene suited = scene;
        hindrance.remedy != nullptr &&
        button(hindrance.remedy(suited), "Makes that change, and turns this on.", shareOfLine(1), Emphasis::Primary)) {
        scene = suited;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace corpuscle
