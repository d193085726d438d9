#pragma once

#include "explore/trial.hpp"
#include "explore/variety.hpp"

#include <memory>
#include <string>
#include <variant>

namespace corpuscle {

// Where candidates come from.

struct FromRecipe {
    Recipe recipe;
    Scene current; ///< Its locked cells are kept.
};

struct FromMutations {
    Scene parent;
    double distance = 0.3; ///< From 0 to 1.
};

struct FromCrossing {
    Scene a;
    Scene b;
};

struct SearchRequest {
    std::variant<FromRecipe, FromMutations, FromCrossing> source;
    Goal goal = Goal::Variety;
    std::uint64_t seed = 1; ///< Of the first candidate. The others count on from it.
    std::size_t keep = 12;
};

struct Find {
    std::shared_ptr<const Scene> scene; ///< At full size, to open. The pointer identifies the find while it is held.
    Rating rating;
    std::shared_ptr<const World> world; ///< The trial's, alive: a new object each time that it has moved.
    View view;                          ///< Fitted to that world.

    /// Whether `world` is the scene's own, and no miniature of it.
    bool isFullSize() const { return world->rules == scene->rules; }
};

struct Findings {
    std::vector<Find> finds; ///< Each keeps its place until a better one takes it.
    std::uint64_t tried = 0;
    double underWay = 0.0; ///< The trials that are running, each counted by the share of it that is done.
    bool isSearching = false;
    std::string error; ///< Why the search ended by itself, if it did.
};

/// Searches on threads of low priority, and keeps the best varied finds alive.
/// All members are for the one thread that owns it. Only the destructor waits, for a few steps at most.
class Discovery {
public:
    /// `threads` candidates are tried at once. 0: one for each core.
    explicit Discovery(int threads = 0);
    Discovery(const Discovery&) = delete;
    Discovery& operator=(const Discovery&) = delete;
    ~Discovery();

    /// Forgets the finds, and searches until it is stopped.
    void start(SearchRequest request);

    /// The finds stay as they are, and go on moving.
    void stop();

    /// Goes on with the last request from where it was stopped.
    void resume();

    /// The latest state. Finds move only while this is being called, so a stopped search that nobody looks at
    /// leaves the processor idle.
    Findings findings();

private:
    class Searchers;
    std::unique_ptr<Searchers> searchers_;
};

} // namespace corpuscle
