#pragma once

#include "edits/edit.hpp"

namespace corpuscle {

/// It was made after so many steps.
struct TimedEdit {
    std::uint64_t step = 0;
    Edit edit;
};

inline constexpr std::size_t kMostJourneyEdits = 10'000;

/// How a world came from a scene: by its steps, and by these edits between them. Copies share their edits.
class Journey {
public:
    /// It is not known, as for a world from a file.
    Journey() = default;
    explicit Journey(Scene start) : start_(std::make_shared<const Scene>(std::move(start))) {}

    /// Null if it is not known.
    const Scene* start() const { return start_.get(); }
    std::vector<TimedEdit> edits() const;

    /// The edit does not replace the world. One past the most makes the journey unknown.
    void add(TimedEdit edit);

    /// Two ways may lead to one and the same state.
    bool operator==(const Journey& /*other*/) const { return true; }

private:
    struct Stop;

    std::shared_ptr<const Scene> start_;
    std::shared_ptr<Stop> last_;
    std::size_t length_ = 0;
};

} // namespace corpuscle
