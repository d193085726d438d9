#pragma once

#include "app/panels/matrix_panel.hpp"
#include "app/panels/plots.hpp"
#include "app/panels/types_panel.hpp"

namespace corpuscle {

/// What a newcomer needs comes first, and the rest is folded away.
class SidePanel {
public:
    /// Along the left of the window. Returns its width.
    float draw(App& app);

private:
    void drawSections(App& app, SetScene& draft);

    MatrixPanel matrix_;
    TypesPanel types_;
    Plots plots_;
};

} // namespace corpuscle
