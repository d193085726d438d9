#include "step/workers.hpp"

#include <corpuscle/cancellation.hpp>

#if CORPUSCLE_THREADS
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <optional>

namespace corpuscle {

#if CORPUSCLE_THREADS
struct Workers::Pool {
    explicit Pool(int threads) : arena(threads > 0 ? threads : tbb::task_arena::automatic) {
#ifdef _WIN32
        // The scheduler would otherwise shut down with the last arena, after which the thread that had it cannot end.
        [[maybe_unused]] static const auto* const forGood = new tbb::task_scheduler_handle(tbb::attach{});
#endif
        if (threads > tbb::info::default_concurrency()) {
            moreThreadsThanCores.emplace(tbb::global_control::max_allowed_parallelism, threads);
        }
    }

    void run(std::size_t pieces, const std::function<void(std::size_t)>& work) {
        arena.execute([&] { tbb::parallel_for(std::size_t{0}, pieces, work); });
    }

    std::optional<tbb::global_control> moreThreadsThanCores;
    tbb::task_arena arena;
};

Workers::Workers(int threads) : pool_(threads == 1 ? nullptr : std::make_unique<Pool>(threads)) {}
#else
struct Workers::Pool {};

Workers::Workers(int /*threads*/) {}
#endif

Workers::~Workers() = default;

void Workers::forEach(std::size_t pieces, const std::function<void(std::size_t)>& work) const {
    const auto doPiece = [&](std::size_t piece) {
        cancellationPoint();
        work(piece);
    };
#if CORPUSCLE_THREADS
    if (pool_ && pieces > 1) {
        pool_->run(pieces, doPiece);
        return;
    }
#endif
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        doPiece(piece);
    }
}

} // namespace corpuscle
