#include "web/page_controls.hpp"

#include "edits/scene_edits.hpp"
#include "recipes/depth.hpp"
#include "view/slider_scale.hpp"

namespace corpuscle {
namespace {

template <class Owner, class AnyScene>
auto& partOf(AnyScene& scene) {
    using Part = std::conditional_t<std::is_const_v<AnyScene>, const Owner, Owner>;
    return std::get<Part&>(std::tie(scene.rules, scene.rules.lifeCycle, scene.view));
}

template <class Owner>
PageControl controlOf(const Parameter<Owner>& parameter, const Scene& scene, const Scene& opened) {
    const bool isSwitch = parameter.kind == ValueKind::Flag;
    const double value = parameter.get(partOf<Owner>(scene));
    return {stretchedTo(stretchedTo(parameter, parameter.get(partOf<Owner>(opened))), value), isSwitch, value,
            [set = parameter.set](SceneDraft& draft, double next) { set(partOf<Owner>(draft.scene), next); }};
}

} // namespace

std::vector<PageControl> controlsOf(const Scene& scene, const Scene& opened) {
    std::vector<PageControl> controls;
    const auto add = [&](const auto&... parameters) {
        (controls.push_back(controlOf(parameters, scene, opened)), ...);
    };
    add(parameterOf<&Rules::gain>(), parameterOf<&Rules::scale>(), parameterOf<&Rules::asymmetry>(), gravityFor(opened),
        parameterOf<&Rules::temperature>(), parameterOf<&Rules::drag>(), parameterOf<&View::stepsPerSecond>(),
        parameterOf<&LifeCycle::enabled>(), foodWebSwitch(), parameterOf<&LifeCycle::mutation>(),
        parameterOf<&Rules::decay>(), parameterOf<&Rules::halfLifeScale>());
    controls.push_back({kSpaceSwitch, true, inSpace(scene.rules) ? 1.0 : 0.0,
                        [](SceneDraft& draft, double isOn) { draft.stretch = setInSpace(draft.scene, isOn != 0.0); }});
    if (inSpace(scene.rules)) {
        add(parameterOf<&View::cut>());
    }
    add(parameterOf<&Rules::portable>());
    return controls;
}

std::vector<PageControl> controlsOf(const Scene& scene, const Scene& opened, TypePair cell) {
    const auto has = [&](const Scene& of) { return std::max(cell.row, cell.column) < of.rules.types.size(); };
    std::vector<PageControl> controls;
    for (const MatrixParameter& parameter : matrixParameters()) {
        const auto entryOf = [cell, member = parameter.member](auto& of) -> decltype(auto) {
            return (of.rules.*member)(cell.row, cell.column);
        };
        if (parameter.isUsedBy(scene.rules.law) && has(scene)) {
            controls.push_back(
                {stretchedTo(stretchedTo(parameter, entryOf(has(opened) ? opened : scene)), entryOf(scene)), false,
                 entryOf(scene), [entryOf](SceneDraft& draft, double next) { entryOf(draft.scene) = next; }});
        }
    }
    return controls;
}

} // namespace corpuscle
