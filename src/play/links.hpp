#pragma once

#include "sandbox/editor.hpp"

// Share lines of the open world, with what the user should know of them.

namespace corpuscle {

struct Link {
    std::string line;   ///< Empty if none leads there. A picture then does.
    std::string remark; ///< Sentences, or nothing.
    std::uint64_t step = 0;
};

/// With the present rules and camera, and every edit so far.
Link linkToStart(Editor& editor);
Link linkToMoment(Editor& editor);

/// "On the way to step 9,000: 40%, about 5 seconds to go". The frame has a destination.
std::string describeTravel(const Frame& frame);

/// Tells when a travel has arrived, or was left.
class TravelWatch {
public:
    /// Call it for each frame.
    std::optional<Notice> news(const Frame& frame);

private:
    std::uint64_t arrivals_ = 0;
    std::optional<Epoch> travelling_;
};

} // namespace corpuscle
