#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace corpuscle {

/// The one parallel loop. Callers cut their work into pieces that do not depend on the number of threads and that
/// write to separate places, so a result has the same bits however the pieces are shared out.
class Workers {
public:
    /// `threads` = 0 uses every core. A build without threads runs every loop in order.
    explicit Workers(int threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Calls `work` once for each piece from 0 to `pieces`, and waits for all.
    void forEach(std::size_t pieces, const std::function<void(std::size_t)>& work) const;

    /// Calls `work(begin, end)` for consecutive spans that cover 0 to `count`, for loops that do little for each item.
    template <class Work>
    void forSpans(std::size_t count, Work work) const {
        forEach((count + kSpan - 1) / kSpan,
                [&](std::size_t piece) { work(piece * kSpan, std::min(count, (piece + 1) * kSpan)); });
    }

    /// As forSpans, and returns what `work` gives for each span, in order.
    template <class Work>
    auto mapSpans(std::size_t count, Work work) const {
        std::vector<decltype(work(count, count))> results((count + kSpan - 1) / kSpan);
        forSpans(count, [&](std::size_t begin, std::size_t end) { results[begin / kSpan] = work(begin, end); });
        return results;
    }

    static constexpr std::size_t kSpan = 4096;

private:
    struct Pool;
    std::unique_ptr<Pool> pool_; ///< Null on one thread.
};

} // namespace corpuscle
