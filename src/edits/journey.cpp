#include "edits/journey.hpp"

#include <algorithm>
#include <utility>

namespace corpuscle {

struct Journey::Stop {
    Stop(TimedEdit itsEdit, std::shared_ptr<Stop> itsBefore) : edit(std::move(itsEdit)), before(std::move(itsBefore)) {}
    Stop(const Stop&) = delete;
    Stop& operator=(const Stop&) = delete;

    /// One by one, since each freeing the next would overflow the stack.
    ~Stop() {
        while (before.use_count() == 1) {
            before = std::shared_ptr(before->before);
        }
    }

    TimedEdit edit;
    std::shared_ptr<Stop> before;
};

std::vector<TimedEdit> Journey::edits() const {
    std::vector<TimedEdit> all;
    for (const Stop* stop = last_.get(); stop != nullptr; stop = stop->before.get()) {
        all.push_back(stop->edit);
    }
    std::ranges::reverse(all);
    return all;
}

void Journey::add(TimedEdit edit) {
    if (!start_ || ++length_ > kMostJourneyEdits) {
        *this = {};
        return;
    }
    last_ = std::make_shared<Stop>(std::move(edit), std::move(last_));
}

} // namespace corpuscle
