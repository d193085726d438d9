#pragma once

#include "sandbox/edit.hpp"

namespace corpuscle {

struct App;

/// The table of types, with all of the selected one's settings below it, and the controls over decay.
class TypesPanel {
public:
    void draw(App& app, SetScene& draft);

private:
    void drawRow(App& app, const Rules& rules, TypeIndex type);

    TypeIndex selected_ = 0;
};

} // namespace corpuscle
