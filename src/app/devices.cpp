#include "app/devices.hpp"

#include "bench/measure.hpp"
#include "model/parameters.hpp"
#include "text/solver_words.hpp"

#include <fmt/format.h>

namespace corpuscle {

void Devices::update() {
    notices_.guardEach(jobs_.takeCompletions());
    if (preferences_.device != sent_) {
        sent_ = preferences_.device;
        sentAs_ = editor_.send(command::UseDevice{sent_, [wanted = driver] { return openGpu(wanted); }});
    } else if (editor_.frame().commandsDone >= sentAs_) {
        preferences_.device = sent_ = editor_.frame().device;
        const bool isNewlyOnGpu = std::exchange(working_, sent_) != sent_ && sent_ == DeviceChoice::Gpu;
        if (const auto reason = isNewlyOnGpu ? whyGpuIsIdle(editor_.world()) : std::nullopt) {
            notices_.post({fmt::format("The card will serve other worlds than this one, since {}.", *reason)});
        }
    }
}

void Devices::timeBoth() {
    jobs_.start([this, wanted = driver, world = editor_.frame().world()]() -> Background::Completion {
        const std::shared_ptr<ForceDevice> card = openGpu(wanted);
        if (const auto reason = whyGpuIsIdle(*world)) {
            throw Error(std::string(*reason));
        }
        const auto paceOn = [&](const std::shared_ptr<ForceDevice>& device) {
            return 1.0 /
                   measureSteps(*world, choiceName<&Rules::method>(world->rules.method), 0, 1.0, device).stepSeconds;
        };
        const double onGpu = paceOn(card);
        const double onProcessor = paceOn(nullptr);
        return
            [this, text = fmt::format("This world can take {:.{}f} steps a second on the processor, and {:.{}f} on {}.",
                                      onProcessor, onProcessor < 10.0 ? 2 : 0, onGpu, onGpu < 10.0 ? 2 : 0,
                                      card->name())] { notices_.post({text}); };
    });
}

} // namespace corpuscle
