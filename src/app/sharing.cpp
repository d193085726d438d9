#include "app/sharing.hpp"

#include "model/plan.hpp"
#include "play/links.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {

void Sharing::copyRules() {
    desktop_.setClipboard(linkToStart(editor_).line);
    notices_.post({"Copied the rules as one line, which opens at their start.", false, "Copy this moment",
                   [this] { copyMoment(); }});
}

void Sharing::copyMoment() {
    const Link link = linkToMoment(editor_);
    if (link.line.empty()) {
        notices_.post({link.remark, false, "Export a picture", exportPicture_});
        return;
    }
    desktop_.setClipboard(link.line);
    notices_.post({std::string(
        trimmed(fmt::format("Copied a line that leads to step {}. {}", withCommas(link.step), link.remark)))});
}

void Sharing::update() {
    const Frame& frame = editor_.frame();
    if (const auto notice = advice(); notice && advised_ != std::pair(frame.state->epoch, notice->text)) {
        advised_ = {frame.state->epoch, notice->text};
        notices_.post(*notice);
    }
}

std::optional<Notice> Sharing::advice() {
    const Frame& frame = editor_.frame();
    const World& world = editor_.world();
    if (world.rules.portable && frame.isOnGpu) {
        return Notice{"The graphics card is not portable, so other machines will give this world another course."};
    }
    if (!world.rules.portable || world.particles.size() <= kMostForPortable || !frame.isBehind(editor_.view())) {
        return std::nullopt;
    }
    return Notice{fmt::format("A world this large runs faster with {} off.", parameterOf<&Rules::portable>().label),
                  false, "Turn it off", [this] {
                      Scene scene = editor_.scene();
                      scene.rules.portable = false;
                      editor_.beginUndoGroup();
                      editor_.change({std::move(scene)});
                  }};
}

} // namespace corpuscle
