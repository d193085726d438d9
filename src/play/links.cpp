#include "play/links.hpp"

#include "history/words.hpp"
#include "model/failure.hpp"
#include "sharing/share_line.hpp"
#include "text/numbers.hpp"

#include <fmt/core.h>

namespace corpuscle {

Link linkToStart(Editor& editor) {
    editor.catchUp();
    return {shareLine(editor.scene())};
}

Link linkToMoment(Editor& editor) {
    editor.catchUp();
    const Journey& journey = editor.frame().state->journey;
    Link link{.step = editor.world().step};
    std::optional<std::string> cause =
        fmt::format("the world came from a saved file, ran on the graphics card, or has had over {} edits",
                    withCommas(kMostJourneyEdits));
    if (journey.start() != nullptr) {
        Scene start = *journey.start();
        start.view = editor.view();
        const std::vector<TimedEdit> edits = journey.edits();
        link.remark = caveatToSharing(start.rules);
        for (const TimedEdit& timed : edits) {
            const auto* change = std::get_if<SetRules>(&timed.edit);
            link.remark = change != nullptr && link.remark.empty() ? caveatToSharing(change->rules) : link.remark;
        }
        cause = failureOf([&] { link.line = shareLine(start, link.step, edits); });
    }
    return cause ? Link{.remark = fmt::format("No link leads to this moment, since {}. A picture carries it.", *cause)}
                 : link;
}

std::string describeTravel(const Frame& frame) {
    const std::uint64_t step = frame.state->world.step;
    const std::uint64_t destination = frame.destination.value_or(step);
    std::string text =
        fmt::format("On the way to step {}: {:.0f}%", withCommas(destination), std::floor(100.0 * frame.shareOfTime()));
    if (frame.isPaused) {
        text += ", paused";
    } else if (frame.stepsPerSecond > 0.0) {
        text += fmt::format(", about {} to go", roughTime(destination - step, frame.stepsPerSecond));
    }
    return text;
}

std::optional<Notice> TravelWatch::news(const Frame& frame) {
    const std::optional<Epoch> before =
        std::exchange(travelling_, frame.destination ? std::optional(frame.state->epoch) : std::nullopt);
    const std::string step = withCommas(frame.state->world.step);
    if (std::exchange(arrivals_, frame.arrivals) != frame.arrivals) {
        return Notice{fmt::format("This is the shared moment, step {}. Press play to let time go on.", step)};
    }
    if (before == frame.state->epoch && !travelling_) {
        return Notice{
            fmt::format("You have left the way to the shared moment, at step {}. Its link leads there again.", step)};
    }
    return std::nullopt;
}

} // namespace corpuscle
