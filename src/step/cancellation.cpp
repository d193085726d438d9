#include <corpuscle/cancellation.hpp>

#include <utility>

namespace corpuscle {
namespace {

using Question = const std::function<bool()>;

/// It is no std::exception, so that nothing on its way takes it for a failure.
struct Cancelled {};

thread_local Question* question = nullptr;

/// Puts back the question of an outer runWhile.
struct Asking {
    explicit Asking(Question& keepGoing) : outer(std::exchange(question, &keepGoing)) {}
    Asking(const Asking&) = delete;
    Asking& operator=(const Asking&) = delete;
    ~Asking() { question = outer; }

    Question* outer;
};

} // namespace

bool runWhile(const std::function<bool()>& keepGoing, const std::function<void()>& work) {
    const Asking asking(keepGoing);
    try {
        work();
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

void cancellationPoint() {
    if (question != nullptr && !(*question)()) {
        throw Cancelled(); // NOLINT(bugprone-std-exception-baseclass)
    }
}

} // namespace corpuscle
