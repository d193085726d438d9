#pragma once

#include "app/app.hpp"
#include "window/gui.hpp"

namespace corpuscle {

struct LoopOptions {
    std::optional<std::uint64_t> frames; ///< Quit after this many.
    std::string screenshot;              ///< Where to write the last of them.
    std::string controls;                ///< Where to keep a list of the controls that can be seen.
};

/// Draws until the window is closed, and sleeps whenever the picture would not change.
/// Throws Error if the screenshot cannot be written.
void runMainLoop(App& app, Window& window, Gui& gui, int threads, const LoopOptions& options);

} // namespace corpuscle
