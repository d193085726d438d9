#pragma once

#include "edits/scene_edits.hpp"
#include "ui/widgets/controls.hpp"

namespace corpuscle {

/// Follows a control that cannot act. A click on it shows the reason, and offers the remedy if there is one.
void showUnmet(const Need& need, const ParameterInfo& parameter, ValueKind kind, bool isTried, Scene& scene);

/// The control of one of the scene's rules. It keeps its place when it cannot act.
template <class Owner>
void ruleControl(const Parameter<Owner>& parameter, Scene& scene, float width = 0.0F) {
    auto& owner = std::get<Owner&>(std::tie(scene.rules, scene.rules.lifeCycle));
    if (const Need* need = unmetNeed(parameter.key, scene.rules)) {
        showUnmet(*need, parameter, parameter.kind, showControl(parameter, parameter.kind, parameter.get(owner), width),
                  scene);
    } else {
        control(parameter, owner, width);
    }
}

template <auto Member>
void ruleControl(Scene& scene, float width = 0.0F) {
    ruleControl(parameterOf<Member>(), scene, width);
}

template <auto... Members>
void ruleControls(Scene& scene) {
    (ruleControl<Members>(scene), ...);
}

} // namespace corpuscle
