#include "app/sharing.hpp"

#include "model/plan.hpp"
#include "sharing/share_line.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

Moment presentOf(Editor& editor) {
    editor.catchUp();
    return momentOf(editor.world(), editor.frame().state->provenance);
}

void copyAtMoment(const Scene& scene, const Moment& moment, Desktop& desktop, Notices& notices) {
    desktop.setClipboard(shareLine(scene, moment.step));
    notices.post({std::string(
        trimmed(fmt::format("Copied a line that leads to step {}. {}", withCommas(moment.step), moment.caveat)))});
}

} // namespace

void Sharing::copyRules() {
    const Moment moment = presentOf(editor_);
    desktop_.setClipboard(shareLine(editor_.scene()));
    Notice notice{"Copied the rules as one line, which opens at their start."};
    if (moment.step > 0) {
        notice.offer = "Copy this moment";
        notice.accept = [this, moment, scene = editor_.scene()] {
            notices_.guard([&] { copyAtMoment(scene, moment, desktop_, notices_); });
        };
    } else if (!moment.caveat.empty()) {
        notice.text += " " + moment.caveat + " To share it as it is, export a picture.";
    }
    notices_.post(std::move(notice));
}

void Sharing::copyMoment() {
    const Moment moment = presentOf(editor_);
    moment.step > 0 ? copyAtMoment(editor_.scene(), moment, desktop_, notices_) : copyRules();
}

void Sharing::update() {
    const Frame& frame = editor_.frame();
    const std::uint64_t step = editor_.world().step;
    if (!frame.isCatchingUp && std::exchange(arrivals_, frame.arrivals) != frame.arrivals) {
        notices_.post({fmt::format("This is the shared moment, step {}. Space lets time go on.", withCommas(step))});
    }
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
