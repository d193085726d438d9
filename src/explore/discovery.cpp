#include "explore/discovery.hpp"

#include "explore/breeding.hpp"
#include "platform/platform.hpp"
#include "sim/recipes.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/simulation.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace corpuscle {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kThumbnailPeriod = std::chrono::milliseconds(33);

/// The steps that a miniature takes in each period, as a share of the steps in which it settled.
constexpr double kThumbnailPace = 1.0 / 300.0;

Scene candidateOf(const Quest& quest, std::uint64_t index) {
    const std::uint64_t seed = (quest.seed + index) & kMaxSeed;
    if (const auto* source = std::get_if<FromMutations>(&quest.source)) {
        return mutate(source->parent, source->distance, seed);
    }
    if (const auto* source = std::get_if<FromCrossing>(&quest.source)) {
        return cross(source->a, source->b, seed);
    }
    const auto& source = std::get<FromRecipe>(quest.source);
    Scene scene = makeScene(source.recipe, seed);
    keepLockedCells(source.current, scene);
    return scene;
}

/// The place that a newcomer takes: a free one, that of the find that is least missed, or else one past the last.
std::size_t placeFor(const Rating& newcomer, const std::vector<Find>& finds, std::size_t keep) {
    std::vector<Rating> ratings(finds.size() + 1, newcomer);
    std::ranges::transform(finds, ratings.begin(), &Find::rating);
    return finds.size() < keep ? finds.size() : chooseVaried(ratings, ratings.size()).back();
}

} // namespace

class Discovery::Worker {
public:
    Worker() : thread_([this] { run(); }) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    ~Worker() {
        order([this] { isQuitting_ = true; });
        thread_.join();
    }

    void start(Quest quest) {
        order([&] {
            nextQuest_ = std::move(quest);
            shared_ = {.isSearching = true};
        });
    }

    void setSearching(bool isSearching) {
        order([&] { shared_.isSearching = isSearching && shared_.error.empty() && (quest_ || nextQuest_); });
    }

    Findings findings() {
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
            shown_ = shared_;
            isWatched_ = true;
        }
        wake_.notify_one();
        return shown_;
    }

private:
    template <class Change>
    void order(Change change) {
        {
            const std::scoped_lock lock(mutex_);
            change();
            hasOrders_ = true;
            shown_ = shared_;
        }
        wake_.notify_one();
    }

    /// Changes what the owner sees, unless the owner has ordered something else since the work began.
    template <class Change>
    bool publish(Change change) {
        const std::scoped_lock lock(mutex_);
        if (!hasOrders_) {
            change();
            shared_.finds = finds_;
        }
        return !hasOrders_;
    }

    void run() {
        lowerThreadPriority();
        std::unique_lock lock(mutex_);
        while (!isQuitting_) {
            hasOrders_ = false;
            if (nextQuest_) {
                quest_ = std::exchange(nextQuest_, std::nullopt);
                finds_.clear();
                miniatures_.clear();
            }
            if (shared_.isSearching && quest_) {
                const std::uint64_t index = shared_.tried;
                lock.unlock();
                tryCandidate(*quest_, index);
            } else {
                wake_.wait_until(lock, nextMove_, [this] { return hasOrders_.load(); });
                wake_.wait(lock, [this] { return hasOrders_ || isWatched_; });
                lock.unlock();
                moveMiniatures(0);
            }
            lock.lock();
        }
    }

    void tryCandidate(const Quest& quest, std::uint64_t index) {
        try {
            const auto scene = std::make_shared<const Scene>(candidateOf(quest, index));
            std::optional<Trial> trial = runTrial(*scene, quest.goal, [this] {
                moveMiniatures(2);
                return !hasOrders_;
            });
            if (trial) {
                consider({scene, {trial->score, trial->measures}, std::make_shared<World>(trial->world), trial->view},
                         quest.keep);
            }
        } catch (const std::exception& error) {
            publish([&] {
                shared_.isSearching = false;
                shared_.error = error.what();
            });
        }
    }

    void consider(const Find& find, std::size_t keep) {
        const std::size_t place = placeFor(find.rating, finds_, keep);
        const bool counts = publish([&] {
            ++shared_.tried;
            if (place < keep) {
                finds_.resize(std::max(finds_.size(), place + 1));
                finds_[place] = find;
            }
        });
        if (counts && place < miniatures_.size()) {
            miniatures_[place] = Simulation(*find.world, 1);
        } else if (counts && place < keep) {
            miniatures_.emplace_back(*find.world, 1);
        }
    }

    /// If it is time and someone looks. Afterwards the search has `searchShare` times as long as this took.
    void moveMiniatures(int searchShare) {
        const Clock::time_point start = Clock::now();
        if (start < nextMove_ || !isWatched_.exchange(false)) {
            return;
        }
        for (std::size_t place = 0; place < finds_.size() && !hasOrders_; ++place) {
            Simulation& miniature = miniatures_[place];
            const double steps = kThumbnailPace * static_cast<double>(settlingSteps(miniature.world().rules));
            try {
                for (int step = 0; step < std::lround(steps) && !hasOrders_; ++step) {
                    miniature.step();
                }
            } catch (const Error&) {
                continue; // A world that blows up stays as it last was.
            }
            finds_[place].world = std::make_shared<World>(miniature.world());
        }
        publish([] {});
        nextMove_ = start + std::max<Clock::duration>(kThumbnailPeriod, (1 + searchShare) * (Clock::now() - start));
    }

    // The owner's.
    Findings shown_;

    // Written under the mutex, which is held only to copy pointers.
    std::mutex mutex_;
    std::condition_variable wake_;
    Findings shared_;
    std::optional<Quest> nextQuest_;
    std::optional<Quest> quest_;
    bool isQuitting_ = false;
    std::atomic<bool> hasOrders_ = false;
    std::atomic<bool> isWatched_ = false;

    // The thread's.
    std::vector<Find> finds_;
    std::vector<Simulation> miniatures_;
    Clock::time_point nextMove_;

    std::thread thread_;
};

Discovery::Discovery() : worker_(std::make_unique<Worker>()) {}

Discovery::~Discovery() = default;

void Discovery::start(Quest quest) {
    worker_->start(std::move(quest));
}

void Discovery::stop() {
    worker_->setSearching(false);
}

void Discovery::resume() {
    worker_->setSearching(true);
}

Findings Discovery::findings() {
    return worker_->findings();
}

} // namespace corpuscle
