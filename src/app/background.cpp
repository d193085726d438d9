#include "app/background.hpp"

#include <utility>

namespace corpuscle {

Background::Background(std::function<void()> onDone) : onDone_(std::move(onDone)), thread_([this] { work(); }) {}

Background::~Background() {
    {
        const std::scoped_lock lock(mutex_);
        isStopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Background::start(Job job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

std::vector<Background::Completion> Background::takeCompletions() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(completions_, {});
}

std::size_t Background::unfinished() const {
    const std::scoped_lock lock(mutex_);
    return jobs_.size();
}

void Background::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Background::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return isStopping_ || !jobs_.empty(); });
        if (jobs_.empty()) {
            return;
        }
        Job job = std::move(jobs_.front());
        lock.unlock();
        Completion completion;
        try {
            completion = std::exchange(job, {})();
        } catch (...) {
            completion = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        lock.lock();
        jobs_.pop_front();
        if (completion) {
            completions_.push_back(std::move(completion));
        }
        changed_.notify_all();
        onDone_();
    }
}

} // namespace corpuscle
