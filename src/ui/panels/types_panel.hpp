#pragma once

#include "play/notices.hpp"

namespace corpuscle {

/// The table of types, with all of the selected one's settings below it, and the controls over decay.
class TypesPanel {
public:
    explicit TypesPanel(Notices& notices) : notices_(notices) {}

    /// It sets `highlight` to a type that the mouse is on.
    void draw(SceneDraft& draft, const Totals& totals, std::optional<TypeIndex>& highlight);

private:
    /// Returns whether the mouse is on it.
    bool drawRow(const Rules& rules, const Totals& totals, TypeIndex type);

    Notices& notices_;
    TypeIndex selected_ = 0;
};

} // namespace corpuscle
