#include "play/gestures.hpp"

#include <utility>

namespace corpuscle {

void Gestures::obey(const Pointer& pointer) {
    constexpr double kWheelGrowth = 1.18;
    constexpr double kLeastDrag = 0.125; // These three are in heights of text.
    constexpr double kWidestClick = 0.3;
    constexpr double kPickRadius = 0.6;
    const Pointer before = std::exchange(last_, pointer);
    brush_.tool = stampTool_.held() ? Tool::Move : brush_.tool;
    brush_.use(editor_, rig_.camera(), pointer);
    if (!pointer.pixel) {
        return;
    }
    const Vec2 pixel = *pointer.pixel;
    const bool isMoveTool = brush_.tool == Tool::Move;
    if (pointer.isLeftDown) {
        rig_.rest();
    }

    if (!before.isLeftDown && !before.isOtherDown) {
        pressedAt_ = pixel;
        strayed_ = 0.0;
    }
    strayed_ = std::max(strayed_, (pixel - pressedAt_).length() / pointer.textHeight);
    const bool pans = pointer.isOtherDown || (pointer.isLeftDown && isMoveTool);
    if (pans && strayed_ > kLeastDrag && before.pixel && before.pixel != pixel) {
        const bool orbits = inSpace(editor_.world().rules) && !pointer.isOtherDown;
        orbits ? rig_.orbit(editor_.view(), pixel - *before.pixel) : rig_.drag(editor_.view(), pixel - *before.pixel);
    }
    const bool isClick = isMoveTool && before.isLeftDown && !pointer.isLeftDown && strayed_ < kWidestClick;
    if (isClick && stampTool_.held()) {
        stampTool_.stampAt(rig_.camera().onMiddlePlane(pixel));
    } else if (isClick) {
        selection_.pick({rig_.camera().toWorld(pixel),
                         kPickRadius * pointer.textHeight / rig_.camera().pixelsPerLength(), rig_.camera().attitude});
    }

    if (pointer.hasCtrl && stampTool_.held()) {
        stampTool_.turnBy(StampTool::kTurnStep * pointer.wheel);
    } else if (pointer.hasCtrl) {
        brush_.resize(std::pow(kWheelGrowth, pointer.wheel));
    } else if (pointer.wheel != 0.0) {
        rig_.zoom(editor_.view(), editor_.world(), std::pow(kWheelGrowth, pointer.wheel), pixel);
    }
}

} // namespace corpuscle
