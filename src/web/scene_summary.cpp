#include "web/scene_summary.hpp"

#include "edits/scene_edits.hpp"
#include "sharing/gallery.hpp"
#include "text/numbers.hpp"
#include "view/matrix_tones.hpp"
#include "view/slider_scale.hpp"

namespace corpuscle {
namespace {

void append(Js& array, const Js& item) {
    array.call<void>("push", item);
}

Js explained(const ParameterInfo& parameter) {
    Js object = Js::object();
    object.set("key", std::string(parameter.key));
    object.set("label", std::string(parameter.label));
    object.set("help", std::string(parameter.help));
    return object;
}

Js controlFor(const ParameterInfo& usual, double value, double opened, bool isSwitch) {
    const ParameterInfo parameter = isSwitch ? usual : stretchedTo(stretchedTo(usual, opened), value);
    Js control = explained(parameter);
    control.set("value", value);
    control.set("isSwitch", isSwitch);
    control.set("place", isSwitch ? value : placeOnSlider(parameter, value));
    control.set("origin", isSwitch ? 0.0 : placeOnSlider(parameter, 0.0));
    return control;
}

template <class Owner>
Js controlFor(const Parameter<Owner>& parameter, const Scene& scene, const Scene& opened) {
    const auto valueIn = [&](const Scene& of) {
        return parameter.get(std::get<const Owner&>(std::tie(of.rules, of.rules.lifeCycle, of.view)));
    };
    Js control = controlFor(parameter, valueIn(scene), valueIn(opened), parameter.kind == ValueKind::Flag);
    if (const Need* need = unmetNeed(parameter.key, scene.rules)) {
        control.set("whyFaint", explain(*need));
        if (Scene suited = scene; const auto offer = meetNeed(suited, *need)) {
            control.set("offer", *offer);
        }
    }
    return control;
}

Js controlsOf(const Scene& scene, const Scene& opened) {
    const auto controlsFor = [&](const auto&... parameters) {
        return Js::array(std::vector{controlFor(parameters, scene, opened)...});
    };
    return controlsFor(parameterOf<&Rules::gain>(), parameterOf<&Rules::scale>(), parameterOf<&Rules::asymmetry>(),
                       parameterOf<&Rules::g>(), parameterOf<&Rules::temperature>(),
                       parameterOf<&View::stepsPerSecond>(), parameterOf<&LifeCycle::enabled>(), foodWebSwitch(),
                       parameterOf<&LifeCycle::mutation>(), parameterOf<&Rules::decay>(),
                       parameterOf<&Rules::halfLifeScale>());
}

Js titled(const Scene& scene) {
    Js object = Js::object();
    object.set("name", scene.name);
    object.set("description", scene.description);
    return object;
}

} // namespace

Js summarizeScene(const Scene& scene, const Scene& opened) {
    Js types = Js::array();
    for (const ParticleType& type : scene.rules.types) {
        Js item = Js::object();
        item.set("name", type.name);
        item.set("color", formatColor(type.color));
        append(types, item);
    }
    Js summary = titled(scene);
    summary.set("recipe", std::string(choiceName<&Recipe::kind>(recipeOf(scene).kind)));
    summary.set("types", types);
    summary.set("tones", toJsArray(tonesOf(scene.rules)));
    summary.set("pullColor", formatColor(colorFromHex(kPullColor)));
    summary.set("pushColor", formatColor(colorFromHex(kPushColor)));
    summary.set("controls", controlsOf(scene, opened));
    return summary;
}

Js summarizeCell(const Rules& rules, const Rules& opened, TypePair cell) {
    Js controls = Js::array();
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (parameter.isUsedBy(rules.law) && std::max(cell.row, cell.column) < rules.types.size()) {
            append(controls, controlFor(parameter, (rules.*parameter.member)(cell.row, cell.column),
                                        (opened.*parameter.member)(cell.row, cell.column), false));
        }
    }
    return controls;
}

Js summarizeGallery() {
    Js entries = Js::array();
    for (const GalleryEntry& entry : galleryScenes()) {
        Js item = titled(entry.scene);
        item.set("id", entry.id);
        append(entries, item);
    }
    return entries;
}

Js summarizeRecipes() {
    const auto& parameter = parameterOf<&Recipe::kind>();
    Js recipes = explained(parameter);
    recipes.set("choices", Js::array(std::vector<std::string>(parameter.choices.begin(), parameter.choices.end())));
    return recipes;
}

} // namespace corpuscle
