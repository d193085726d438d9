#include "play/notices.hpp"
#include "model/failure.hpp"

#include <utility>

namespace corpuscle {

Notices::Notices(std::vector<std::string> remarks) {
    for (std::string& remark : remarks) {
        post({std::move(remark)});
    }
}

void Notices::post(Notice notice) {
    using namespace std::chrono_literals;
    constexpr std::size_t kMostPosted = 6;
    std::erase_if(posted_, [&](const Posted& other) { return other.notice.text == notice.text; });
    if (posted_.size() == kMostPosted) {
        remove(0);
    }
    const Clock::time_point now = Clock::now();
    const bool comesWithLast = now - std::exchange(lastPost_, now) < 100ms && !posted_.empty() && !notice.isError;
    const Clock::time_point from = comesWithLast ? posted_.back().read : now;
    const Clock::time_point read = from + 1500ms + 45ms * std::ssize(notice.text);
    const Clock::time_point until = notice.isError ? Clock::time_point::max() : read + (notice.accept ? 30s : 0s);
    posted_.push_back({std::move(notice), from, read, until});
    hasNew_ = true;
}

bool Notices::guard(const std::function<void()>& action) {
    const std::optional<std::string> cause = failureOf(action);
    if (cause) {
        post({*cause, true});
    }
    return !cause;
}

bool Notices::guardEach(const std::vector<std::function<void()>>& actions) {
    for (const auto& action : actions) {
        guard(action);
    }
    return !actions.empty();
}

std::optional<std::size_t> Notices::shown() const {
    for (std::size_t index = posted_.size(); index-- > 0;) {
        if (posted_[index].from <= Clock::now() || index == 0) {
            return index;
        }
    }
    return std::nullopt;
}

void Notices::remove(std::size_t index) {
    posted_.erase(posted_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Notices::accept(std::size_t index) {
    const std::function<void()> action = posted_.at(index).notice.accept;
    clear();
    guard(action);
}

bool Notices::update() {
    const std::size_t expired = std::erase_if(posted_, [](const Posted& one) { return one.until <= Clock::now(); });
    const std::optional<std::size_t> now = shown();
    const bool hasTurned = std::exchange(wasShown_, now) != now;
    return std::exchange(hasNew_, false) || expired > 0 || hasTurned;
}

} // namespace corpuscle
