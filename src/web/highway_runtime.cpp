#include <hwy/aligned_allocator.h>

#include <new>

// The two functions of Highway's that the core calls and that are not in its headers. It passes no allocator.

namespace hwy {

void* AllocateAlignedBytes(std::size_t size, AllocPtr /*allocate*/, void* /*opaque*/) {
    return ::operator new(size, std::align_val_t{HWY_ALIGNMENT});
}

// NOLINTNEXTLINE(readability-identifier-naming): the name is Highway's.
void FreeAlignedBytes(const void* aligned_pointer, FreePtr /*free*/, void* /*opaque*/) {
    ::operator delete(const_cast<void*>(aligned_pointer), std::align_val_t{HWY_ALIGNMENT});
}

} // namespace hwy
