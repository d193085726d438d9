#pragma once

#include "render/target.hpp"
#include "ui/widgets/basics.hpp"

#include <cmath>
#include <functional>
#include <string>

// What the dialogs share: a title, and a grid of pictures.

namespace corpuscle {

inline constexpr float kCardAspect = 1.6F;

inline float cardGap() {
    return em(0.7F);
}

void dialogTitle(std::string_view text);

/// Draws a texture with round corners, or an empty frame if there is none.
void drawPicture(const Target* picture, bool rowsRunUp, const Box& frame, bool isHovered);

/// Lays cards out in rows that fill the window's width.
class CardGrid {
public:
    /// `textHeight` is the room below each picture.
    CardGrid(int columns, float width, float textHeight) : columns_(columns), width_(width), textHeight_(textHeight) {}

    /// As many columns as fit, with cards that are at least this wide.
    static CardGrid filling(float leastWidth, float textHeight);

    ImVec2 pictureSize() const { return {width_, std::round(width_ / kCardAspect)}; }

    struct Card {
        const Target* picture = nullptr;
        bool rowsRunUp = false; ///< As those of a texture that was drawn into do.
        std::string title;
        std::string text;
        std::string_view help;
    };
    /// Returns whether it was clicked. `addButton` draws one at the right of the title, with the width that it is
    /// given.
    bool add(const Card& card, const std::function<void(float width)>& addButton = {});

private:
    int columns_;
    float width_;
    float textHeight_;
    int count_ = 0;
};

} // namespace corpuscle
