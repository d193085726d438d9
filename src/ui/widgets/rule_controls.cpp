#include "ui/widgets/rule_controls.hpp"

namespace corpuscle {

void showUnmet(const Need& need, const ParameterInfo& parameter, ValueKind kind, bool isTried, Scene& scene) {
    if (kind != ValueKind::Flag) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  faded(theme().panel, 0.55F));
    }
    if (!beginMenu(parameter.key, isTried, em(21))) {
        return;
    }
    paragraph(explain(need), theme().text);
    Scene suited = scene;
    if (const auto offer = meetNeed(suited, need);
        offer && button(*offer, "Makes that change, and turns this on.", shareOfLine(1), Emphasis::Primary)) {
        scene = suited;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace corpuscle
