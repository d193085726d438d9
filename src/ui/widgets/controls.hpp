#pragma once

#include "model/parameters.hpp"
#include "ui/widgets/basics.hpp"

#include <vector>

// Controls are bars with a label at the left and a value at the right. Each returns whether it changed the value.
// A width of 0 takes the rest of the line.

namespace corpuscle {

/// A right click or Enter lets the user type any value within the limits.
bool slider(const ParameterInfo& usual, double& value, float width = 0.0F);

/// It changes the count only when it is let go, since the counts on the way would cost the world particles or types.
bool countSlider(const ParameterInfo& usual, std::size_t& count, float width = 0.0F);

/// A bar that opens a menu. While it returns true, fill the menu and call ImGui::EndPopup.
bool beginChoice(const ParameterInfo& parameter, std::string_view shown, float width = 0.0F);
bool choice(const ParameterInfo& parameter, std::size_t& index, float width = 0.0F);

bool toggle(const ParameterInfo& parameter, bool& isOn, float width = 0.0F);

/// True when the user has finished changing the text.
bool textField(const ParameterInfo& parameter, std::string& text, float width = 0.0F);

/// For a number that has no range to slide in. A click lets the user type it.
bool numberField(const ParameterInfo& parameter, double& value, float width = 0.0F);

/// Whichever of those suits a kind of value.
bool control(const ParameterInfo& parameter, ValueKind kind, double& value, float width);

/// The look of a switch or a slider, which changes nothing. Returns whether the user tried it.
bool showControl(const ParameterInfo& parameter, ValueKind kind, double value, float width);

template <class Owner>
bool control(const Parameter<Owner>& parameter, Owner& owner, float width = 0.0F) {
    double value = parameter.get(owner);
    const bool isChanged = control(parameter, parameter.kind, value, width);
    if (isChanged) {
        parameter.set(owner, value);
    }
    return isChanged;
}

/// The controls of members, as in `controls<&Rules::drag, &Rules::dt>(rules)`.
template <auto... Members, class Owner>
bool controls(Owner& owner) {
    bool isChanged = false;
    ((isChanged = control(parameterOf<Members>(), owner) || isChanged), ...);
    return isChanged;
}

/// The first line of a card: a swatch, a name and a cross. Returns whether the cross was clicked.
bool cardTitle(Color color, std::string_view name, std::string_view crossHelp);

/// A type's colour as a disc.
void drawSwatch(Color color, ImVec2 centre, float radius);

} // namespace corpuscle
