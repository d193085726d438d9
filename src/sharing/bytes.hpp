#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

// Numbers in binary formats, whatever the processor's own byte order.

namespace corpuscle {

template <std::endian Order, std::unsigned_integral Whole>
void storeWhole(char* bytes, Whole value) {
    for (std::size_t index = 0; index < sizeof(Whole); ++index) {
        bytes[Order == std::endian::little ? index : sizeof(Whole) - 1 - index] =
            static_cast<char>(std::uint64_t{value} >> (8 * index));
    }
}

template <std::endian Order, std::unsigned_integral Whole>
void appendWhole(std::string& bytes, Whole value) {
    bytes.resize(bytes.size() + sizeof(Whole));
    storeWhole<Order>(&bytes[bytes.size() - sizeof(Whole)], value);
}

/// Takes a number off the front. The caller has checked that there are enough bytes.
template <std::endian Order, std::unsigned_integral Whole>
Whole takeWhole(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < sizeof(Whole); ++index) {
        const char byte = bytes[Order == std::endian::little ? index : sizeof(Whole) - 1 - index];
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << (8 * index);
    }
    bytes.remove_prefix(sizeof(Whole));
    return static_cast<Whole>(value);
}

/// The CRC-32 of PNG and zip.
std::uint32_t checksumOf(std::string_view bytes);

} // namespace corpuscle
