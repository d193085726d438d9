#pragma once

#include <functional>

namespace corpuscle {

/// Runs `work`, and asks `keepGoing` again and again while a Simulation is busy within it: often, and only on this
/// thread. Once the answer is no, the step is abandoned, its world stays as it was before that step, and `work` is
/// left as by an exception. Returns whether `work` came to its end.
bool runWhile(const std::function<bool()>& keepGoing, const std::function<void()>& work);

/// A place at which runWhile may end its work. Every parallel loop has one, so only other long loops need to call it.
void cancellationPoint();

} // namespace corpuscle
