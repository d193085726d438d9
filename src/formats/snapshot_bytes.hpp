#pragma once

#include "sharing/bytes.hpp"

// Values as a snapshot stores them. Before taking any, the caller has checked that there are enough bytes.

namespace corpuscle {

inline constexpr auto kLittle = std::endian::little;

/// The unsigned number that a value is stored as.
template <class Value>
using BitsOf = std::conditional_t<std::is_same_v<Value, float>, std::uint32_t,
                                  std::conditional_t<std::is_same_v<Value, double>, std::uint64_t, Value>>;

template <class Column>
void appendColumn(std::string& bytes, const Column& column) {
    using Value = typename Column::value_type;
    const std::size_t start = bytes.size();
    bytes.resize(start + column.size() * sizeof(Value));
    char* place = bytes.data() + start;
    for (const Value value : column) {
        storeWhole<kLittle>(place, std::bit_cast<BitsOf<Value>>(value));
        place += sizeof(Value);
    }
}

template <class Column>
void takeColumn(std::string_view& bytes, Column& column) {
    for (auto& value : column) {
        using Value = std::remove_reference_t<decltype(value)>;
        value = std::bit_cast<Value>(takeWhole<kLittle, BitsOf<Value>>(bytes));
    }
}

} // namespace corpuscle
