#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace corpuscle {

/// Does slow jobs in order on a thread of its own, and hands their outcomes back to the thread that owns it.
class Background {
public:
    /// What is left to do on the owner's thread. It may be empty.
    using Completion = std::function<void()>;
    using Job = std::function<Completion()>;

    /// `onDone` is called on the other thread after each job, to wake the owner.
    explicit Background(std::function<void()> onDone);
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// Waits for all jobs, so that quitting never drops a save.
    ~Background();

    void start(Job job);

    /// The completions of finished jobs, in order. That of a job that threw throws the same.
    std::vector<Completion> takeCompletions();

    std::size_t unfinished() const;
    void wait();

private:
    void work();

    std::function<void()> onDone_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_; ///< The one that is running stays at the front.
    std::vector<Completion> completions_;
    bool isStopping_ = false;
    std::thread thread_;
};

} // namespace corpuscle
