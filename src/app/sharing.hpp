#pragma once

#include "app/desktop.hpp"
#include "play/notices.hpp"

namespace corpuscle {

/// Copies share lines, and tells what bears on whether others will see the same world.
class Sharing {
public:
    Sharing(Desktop& desktop, Editor& editor, Notices& notices, std::function<void()> exportPicture)
        : desktop_(desktop), editor_(editor), notices_(notices), exportPicture_(std::move(exportPicture)) {}

    /// The line opens at step 0. The notice offers one for the present.
    void copyRules();

    /// Offers a picture if no line leads to the present.
    void copyMoment();

    /// Call it after each new frame.
    void update();

private:
    std::optional<Notice> advice();

    Desktop& desktop_;
    Editor& editor_;
    Notices& notices_;
    std::function<void()> exportPicture_;
    std::pair<Epoch, std::string> advised_; ///< The last advice, which is given once for a world.
};

} // namespace corpuscle
