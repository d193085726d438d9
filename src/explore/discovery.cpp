#include "explore/discovery.hpp"

#include "explore/breeding.hpp"
#include "platform/platform.hpp"
#include "recipes/recipes.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/simulation.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <numeric>
#include <thread>
#include <utility>

namespace corpuscle {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kThumbnailPeriod = std::chrono::milliseconds(33);

/// A thumbnail takes as many steps in this many periods as its world took to settle.
constexpr std::uint64_t kPeriodsToSettle = 300;
constexpr std::uint64_t kSettlingsInLoop = 2;

Scene candidateOf(const SearchRequest& request, std::uint64_t index) {
    const std::uint64_t seed = (request.seed + index) & kMaxSeed;
    if (const auto* source = std::get_if<FromMutations>(&request.source)) {
        return mutate(source->parent, source->distance, seed);
    }
    if (const auto* source = std::get_if<FromCrossing>(&request.source)) {
        return cross(source->a, source->b, seed);
    }
    const auto& source = std::get<FromRecipe>(request.source);
    Scene scene = makeScene(source.recipe, seed);
    keepLockedCells(source.current, scene);
    return scene;
}

/// Gives a newcomer a free place, or that of the find that is least missed, unless that is the newcomer itself.
void admit(Find newcomer, std::vector<Find>& finds, std::size_t keep) {
    finds.push_back(std::move(newcomer));
    if (finds.size() > keep) {
        std::vector<Rating> ratings(finds.size());
        std::ranges::transform(finds, ratings.begin(), &Find::rating);
        std::swap(finds[chooseVaried(ratings, ratings.size()).back()], finds.back());
        finds.pop_back();
    }
}

/// Keeps one find's world moving. It plays the time just after the trial over and over, because creatures go on
/// merging, and an old thumbnail would no longer show what was rated.
class LiveFind {
public:
    std::shared_ptr<const World> advance(const Find& find) {
        if (std::exchange(scene_, find.scene) != find.scene) {
            rated_ = find.world;
            simulation_.world() = *rated_;
        }
        const std::uint64_t settling = settlingSteps(rated_->rules);
        if (simulation_.world().step >= rated_->step + kSettlingsInLoop * settling) {
            simulation_.world() = *rated_;
        }
        try {
            for (std::uint64_t step = 0; step < settling / kPeriodsToSettle; ++step) {
                simulation_.step();
            }
        } catch (const std::exception&) {
            return find.world; // A world that blows up stays as it last was.
        }
        return std::make_shared<const World>(simulation_.world());
    }

private:
    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const World> rated_;
    Simulation simulation_{World{}, 1};
};

} // namespace

/// The mutex is never held while a world steps, so the owner does not wait for a trial.
class Discovery::Searchers {
public:
    explicit Searchers(unsigned searchers) : progress_(searchers) {
        threads_.emplace_back([this] { animate(); });
        for (unsigned searcher = 0; searcher < searchers; ++searcher) {
            threads_.emplace_back([this, searcher] { search(progress_[searcher]); });
        }
    }
    Searchers(const Searchers&) = delete;
    Searchers& operator=(const Searchers&) = delete;

    ~Searchers() {
        order([this] { isQuitting_ = true; });
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    void start(SearchRequest request) {
        order([&] {
            request_ = std::make_shared<const SearchRequest>(std::move(request));
            nextCandidate_ = 0;
            shared_ = {.isSearching = true};
        });
    }

    void setSearching(bool isSearching) {
        order([&] { shared_.isSearching = isSearching && shared_.error.empty() && request_; });
    }

    Findings findings() {
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
            shown_ = shared_;
            isWatched_ = true;
        }
        watched_.notify_one();
        shown_.underWay = std::accumulate(progress_.begin(), progress_.end(), 0.0);
        return shown_;
    }

private:
    /// Each order cancels the trials that are under way.
    template <class Change>
    void order(Change change) {
        {
            const std::scoped_lock lock(mutex_);
            change();
            ++orders_;
            shown_ = shared_;
        }
        ordered_.notify_all();
        watched_.notify_one();
    }

    void search(std::atomic<double>& progress) {
        lowerThreadPriority();
        for (;;) {
            std::unique_lock lock(mutex_);
            ordered_.wait(lock, [this] { return isQuitting_ || shared_.isSearching; });
            if (isQuitting_) {
                return;
            }
            const std::shared_ptr<const SearchRequest> request = request_;
            const std::uint64_t index = nextCandidate_++;
            const auto isWanted = [this, orders = orders_.load()] { return orders_ == orders; };
            lock.unlock();
            tryCandidate(*request, index, isWanted, progress);
            progress = 0.0;
        }
    }

    void tryCandidate(const SearchRequest& request, std::uint64_t index, const KeepGoing& isWanted,
                      std::atomic<double>& progress) {
        try {
            const auto scene = std::make_shared<const Scene>(candidateOf(request, index));
            const auto onStep = [&, share = 1.0 / static_cast<double>(trialSteps(*scene, request.goal))] {
                progress = progress + share;
                return isWanted();
            };
            if (std::optional<Trial> trial = runTrial(*scene, request.goal, onStep)) {
                const auto world = std::make_shared<const World>(std::move(trial->world));
                const std::scoped_lock lock(mutex_);
                if (isWanted()) {
                    ++shared_.tried;
                    admit({scene, {trial->score, trial->measures}, world, trial->view}, shared_.finds, request.keep);
                }
            }
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex_);
            if (isWanted()) {
                shared_.isSearching = false;
                shared_.error = error.what();
                ++orders_;
            }
        }
    }

    void animate() {
        lowerThreadPriority();
        std::vector<LiveFind> live;
        for (Clock::time_point due;;) {
            std::unique_lock lock(mutex_);
            watched_.wait_until(lock, due, [this] { return isQuitting_.load(); });
            watched_.wait(lock, [this] { return isQuitting_ || std::exchange(isWatched_, false); });
            if (isQuitting_) {
                return;
            }
            const Findings before = shared_;
            lock.unlock();

            const Clock::time_point start = Clock::now();
            live.resize(before.finds.size());
            for (std::size_t place = 0; place < live.size() && !isQuitting_; ++place) {
                auto world = live[place].advance(before.finds[place]);
                lock.lock();
                if (place < shared_.finds.size() && shared_.finds[place].scene == before.finds[place].scene) {
                    shared_.finds[place].world = std::move(world);
                }
                lock.unlock();
            }
            // During a search, the thumbnails take half of a core at most.
            due = start +
                  std::max<Clock::duration>(kThumbnailPeriod, (before.isSearching ? 2 : 1) * (Clock::now() - start));
        }
    }

    Findings shown_; ///< The owner's.

    std::mutex mutex_;
    std::condition_variable ordered_;
    std::condition_variable watched_;
    Findings shared_;
    std::shared_ptr<const SearchRequest> request_;
    std::uint64_t nextCandidate_ = 0;
    bool isWatched_ = false;
    std::atomic<bool> isQuitting_ = false;
    std::atomic<std::uint64_t> orders_ = 0;

    std::vector<std::atomic<double>> progress_; ///< For each searcher.
    std::vector<std::thread> threads_;
};

Discovery::Discovery(int threads)
    : searchers_(
          std::make_unique<Searchers>(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()))) {}

Discovery::~Discovery() = default;

void Discovery::start(SearchRequest request) {
    searchers_->start(std::move(request));
}

void Discovery::stop() {
    searchers_->setSearching(false);
}

void Discovery::resume() {
    searchers_->setSearching(true);
}

Findings Discovery::findings() {
    return searchers_->findings();
}

} // namespace corpuscle
