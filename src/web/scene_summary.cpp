#include "web/scene_summary.hpp"

#include "edits/scene_edits.hpp"
#include "gallery/gallery.hpp"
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

Js controlFor(const ParameterInfo& parameter, double value, bool isSwitch, bool hasEffect) {
    Js control = explained(parameter);
    control.set("value", value);
    control.set("isSwitch", isSwitch);
    control.set("hasEffect", hasEffect);
    control.set("place", isSwitch ? value : placeOnSlider(parameter, value));
    control.set("origin", isSwitch ? 0.0 : placeOnSlider(parameter, 0.0));
    return control;
}

template <auto Member>
Js controlFor(const OwnerOf<Member>& owner, bool hasEffect = true) {
    const auto& parameter = parameterOf<Member>();
    return controlFor(parameter, parameter.get(owner), parameter.kind == ValueKind::Flag, hasEffect);
}

Js controlsOf(const Scene& scene) {
    const Rules& rules = scene.rules;
    const bool hasPairLaw = rules.law != Law::None;
    const bool canDecay = std::ranges::any_of(rules.types, [](const auto& type) { return type.halfLife > 0.0; });
    return Js::array(std::vector{
        controlFor<&Rules::gain>(rules, hasPairLaw), controlFor<&Rules::scale>(rules, hasPairLaw),
        controlFor<&Rules::asymmetry>(rules, hasPairLaw), controlFor<&Rules::g>(rules),
        controlFor<&View::stepsPerSecond>(scene.view), controlFor<&LifeCycle::enabled>(rules.lifeCycle),
        controlFor<&LifeCycle::mutation>(rules.lifeCycle, rules.lifeCycle.enabled),
        controlFor<&Rules::decay>(rules, canDecay), controlFor<&Rules::halfLifeScale>(rules, canDecay && rules.decay)});
}

Js titled(const Scene& scene) {
    Js object = Js::object();
    object.set("name", scene.name);
    object.set("description", scene.description);
    return object;
}

} // namespace

Js summarizeScene(const Scene& scene) {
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
    summary.set("controls", controlsOf(scene));
    return summary;
}

Js summarizeCell(const Rules& rules, TypePair cell) {
    Js controls = Js::array();
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (parameter.isUsedBy(rules.law) && std::max(cell.row, cell.column) < rules.types.size()) {
            append(controls, controlFor(parameter, (rules.*parameter.member)(cell.row, cell.column), false, true));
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
