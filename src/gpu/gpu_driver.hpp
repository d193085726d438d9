#pragma once

#include "gpu/gpu.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace corpuscle {

/// Buffers and kernels on a card. It knows nothing of worlds.
class GpuDriver final : public Device {
public:
    /// The invocations in a workgroup. The sort has one for each value of a byte.
    static constexpr std::uint32_t kGroup = 256;

    /// Memory on the card. Any thread may drop it, and it is freed in the next session.
    struct Buffer {
        std::shared_ptr<const unsigned> name;
        std::size_t bytes = 0;
    };

    /// The files of shaders/compute that make a kernel, in order, and the lines that go before them.
    struct Kernel {
        std::vector<std::string_view> files;
        std::string switches;

        auto operator<=>(const Kernel&) const = default;
    };

    using Part = std::array<std::uint32_t, 4>;

    /// Gives the card to this thread for as long as it lives. Each member throws DeviceFailure.
    class Session {
    public:
        explicit Session(GpuDriver& driver);
        Session(const Session&) = delete;
        Session& operator=(const Session&) = delete;
        ~Session();

        /// A buffer only ever grows, and then loses its content.
        void reserve(Buffer& buffer, std::size_t bytes) const;

        template <class Values>
        void upload(Buffer& buffer, const Values& values) const {
            uploadBytes(buffer, std::as_bytes(std::span(values)));
        }

        /// It waits for all that was started.
        template <class Value>
        std::vector<Value> download(const Buffer& buffer, std::size_t count) const {
            std::vector<Value> values(count);
            downloadBytes(buffer, std::as_writable_bytes(std::span(values)));
            return values;
        }

        /// Makes it the uniform block of all kernels.
        void share(const Buffer& buffer) const;

        /// Starts a kernel, with these buffers at its bindings from 0 on.
        void run(const Kernel& kernel, std::size_t groups, const std::vector<const Buffer*>& buffers,
                 Part part = {}) const;

        void finish() const;

    private:
        void uploadBytes(Buffer& buffer, std::span<const std::byte> bytes) const;
        void downloadBytes(const Buffer& buffer, std::span<std::byte> bytes) const;
        unsigned compile(const Kernel& kernel) const;
        void throwIfFailed() const;

        GpuDriver& driver_;
        std::scoped_lock<std::mutex> lock_;
    };

    GpuDriver(std::unique_ptr<ComputeContext> context, Driver driver);
    ~GpuDriver() override;

    std::string name() const override { return name_; }
    std::unique_ptr<DeviceParticles> makeRoom() override;
    std::uint64_t bytesCopied() const override { return bytesCopied_; }

private:
    struct Functions;

    std::unique_ptr<ComputeContext> context_;
    std::unique_ptr<const Functions> gl_;
    std::mutex mutex_;
    std::string name_;
    std::int64_t largestBuffer_ = 0;
    std::vector<std::shared_ptr<const unsigned>> buffers_; ///< One that only this holds can go.
    std::map<Kernel, unsigned> programs_;
    std::atomic<std::uint64_t> bytesCopied_ = 0;
};

} // namespace corpuscle
