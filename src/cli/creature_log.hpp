#pragma once

#include "cli/console.hpp"

namespace corpuscle {

/// A table with a row for each creature that lives during a run. A row is written when its creature ends, so only the
/// living are held. Each member throws Error if it cannot write.
class CreatureLog {
public:
    CreatureLog(const std::string& name, const Rules& rules);

    /// Call it at the start, and after every step.
    void record(const World& world);

    /// Adds the living.
    void commit();

private:
    void write(const Individual& one, const Ending& ending);

    TextOutput output_;
    Rules rules_;
    std::vector<Individual> living_;
};

} // namespace corpuscle
