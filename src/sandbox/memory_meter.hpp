#pragma once

#include "edits/state.hpp"

#include <atomic>
#include <memory>

namespace corpuscle {

/// Counts the memory of the states and edits that the timeline and undo keep. They share many, so each is counted
/// once, for as long as anything holds it.
class MemoryMeter {
public:
    std::shared_ptr<const State> keep(State state);
    std::shared_ptr<const Edit> keep(Edit edit);

    std::size_t bytes() const { return *bytes_; }

private:
    template <class Value>
    std::shared_ptr<const Value> charge(Value value, std::size_t bytes);

    std::shared_ptr<std::atomic<std::size_t>> bytes_ = std::make_shared<std::atomic<std::size_t>>(0);
};

} // namespace corpuscle
