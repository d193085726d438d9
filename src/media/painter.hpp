#pragma once

#include "view/shot.hpp"

#include <functional>

namespace corpuscle {

/// Draws a shot as the window's fine effects do, but at any size and with no graphics library. `threads` = 0 uses every
/// core. Throws Error on a size past the limit.
/// `onProgress` is told the share that is done, from any thread.
Image paint(const Shot& shot, int threads = 1, const std::function<void(double)>& onProgress = {});

/// One moment, framed as its view says.
inline Image paintWorld(const World& world, const View& view, int width, int height) {
    return paint(shotOf(world, view, {width, height}));
}

} // namespace corpuscle
