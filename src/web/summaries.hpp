#pragma once

#include "play/session.hpp"
#include "web/js_values.hpp"

// What the page shows, as plain values. core.d.ts has their types.

namespace corpuscle {

Js summarizePanel(const Scene& scene, const Scene& opened, TypePair cell);

/// What changes from frame to frame.
Js summarizeFrame(Session& session);

/// `size` is that of the chart, in heights of text.
Js summarizeHistory(const Session& session, const std::string& chart, Vec2 size);

/// What never changes: the gallery, the recipes and the tools.
Js summarizeChoices();

} // namespace corpuscle
