#include "edits/scene_edits.hpp"
#include "model/habitat.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"

namespace corpuscle {
namespace {

/// Where the life cycle cannot work, the switch opens the reason, and an offer of the change that it needs.
void drawLifeSwitch(Scene& scene, float width) {
    Rules& rules = scene.rules;
    const std::optional<Obstacle> obstacle = obstacleToLife(rules);
    bool isOn = rules.lifeCycle.enabled;
    const bool isClicked = toggle(parameterOf<&LifeCycle::enabled>(), isOn, width);
    if (!obstacle) {
        rules.lifeCycle.enabled = isOn;
    } else if (beginMenu("obstacle", isClicked, em(21))) {
        paragraph(obstacle->refusal(), theme().text);
        Scene suited = scene;
        if (button(bringToLife(suited), "Makes that change, and turns the life cycle on.", shareOfLine(1),
                   Emphasis::Primary)) {
            scene = suited;
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
}

/// A slider that does nothing while the switch beside it is off is drawn faint then.
template <auto Member>
void sliderBeside(bool isOn, OwnerOf<Member>& owner) {
    ImGui::SameLine();
    control(parameterOf<Member>(), owner);
    if (!isOn) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  faded(theme().panel, 0.55F));
    }
}

} // namespace

void drawLifeSwitches(Scene& scene) {
    Rules& rules = scene.rules;
    const float width = std::round(0.44F * ImGui::GetContentRegionAvail().x);
    control(parameterOf<&Rules::decay>(), rules, width);
    sliderBeside<&Rules::halfLifeScale>(rules.decay, rules);
    drawLifeSwitch(scene, width);
    sliderBeside<&LifeCycle::mutation>(rules.lifeCycle.enabled, rules.lifeCycle);
}

void drawLifeCyclePanel(Rules& rules) {
    if (!rules.lifeCycle.enabled) {
        paragraph("These act once the Life cycle switch is on.", theme().muted);
    }
    controls<&LifeCycle::divideAt, &LifeCycle::patience, &LifeCycle::dustShare, &LifeCycle::wind, &LifeCycle::rivalry,
             &LifeCycle::leapChance, &LifeCycle::mouth, &LifeCycle::shedAt, &LifeCycle::roundSteps,
             &LifeCycle::gatherSteps>(rules.lifeCycle);
}

} // namespace corpuscle
