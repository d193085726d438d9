#pragma once

#include "ui/widgets/theme.hpp"
#include "window/window.hpp"

namespace corpuscle {

/// Dear ImGui's context and backends for one window.
class Gui {
public:
    /// Without a `scale`, it follows the screen that the window is on.
    Gui(const Window& window, std::optional<float> scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void beginFrame(const Input& input, bool isLight);

    /// Draws the widgets over what is in the window.
    static void endFrame();

private:
    float wantedScale() const;

    const Window& window_;
    std::optional<float> chosenScale_;
    float scale_ = 0.0F;
    WidgetContext widgets_;
};

} // namespace corpuscle
