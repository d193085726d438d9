#pragma once

#include <imgui.h>

namespace corpuscle {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}

inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}

inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

/// A rectangle on the screen, in points from its top left corner.
struct Box {
    ImVec2 min;
    ImVec2 max;

    ImVec2 size() const { return max - min; }
    ImVec2 centre() const { return (min + max) * 0.5F; }
    Box shrunk(float by) const { return {min + ImVec2(by, by), max - ImVec2(by, by)}; }

    /// The point at these shares of the width and the height.
    ImVec2 at(float x, float y) const { return {min.x + x * size().x, min.y + y * size().y}; }
};

} // namespace corpuscle
