#include "bench/machine.hpp"

#include "sim/validation.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <hwy/targets.h>

#include <array>
#include <fstream>

#ifdef __APPLE__
#include <malloc/malloc.h>
#include <sys/sysctl.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace corpuscle {

std::string processorName() {
#ifdef __APPLE__
    std::array<char, 256> name{};
    if (std::size_t size = name.size() - 1;
        sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) {
        return name.data();
    }
#else
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (const std::size_t colon = line.find(": "); line.starts_with("model name") && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
#endif
    return "an unnamed processor";
}

std::string simdTargetName() {
    return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
}

void useSimdTarget(std::string_view name) {
    std::vector<std::string_view> names;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        if (names.emplace_back(hwy::TargetName(target)) == name) {
            hwy::DisableTargets(target - 1); // Better targets have lower bits.
            return;
        }
    }
    throw Error(fmt::format("there is no SIMD target \"{}\" on this processor: use {}", name, listChoices(names)));
}

std::optional<std::size_t> heapBytesInUse() {
#ifdef __APPLE__
    return mstats().bytes_used;
#elif defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return std::nullopt;
#endif
}

} // namespace corpuscle
