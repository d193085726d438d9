#pragma once

#include "render/target.hpp"
#include "ui/widgets/basics.hpp"

#include <cmath>

// What the dialogs share: a title, and a grid of pictures.

namespace corpuscle {

inline constexpr float kCardAspect = 1.6F;

inline float cardGap() {
    return em(0.7F);
}

void dialogTitle(std::string_view text);

/// Lays cards out in rows that fill the window's width.
class CardGrid {
public:
    /// `textHeight` is the room below each picture.
    CardGrid(int columns, float width, float textHeight) : columns_(columns), width_(width), textHeight_(textHeight) {}

    /// As many columns as fit, with cards that are at least this wide.
    static CardGrid filling(float leastWidth, float textHeight);

    ImVec2 pictureSize() const { return {width_, std::round(width_ / kCardAspect)}; }

    /// `picture` may be null. Rows of a texture that was drawn into run upward.
    Hotspot add(const Target* picture, bool rowsRunUp, std::string_view title, std::string_view text);

private:
    int columns_;
    float width_;
    float textHeight_;
    int count_ = 0;
};

} // namespace corpuscle
