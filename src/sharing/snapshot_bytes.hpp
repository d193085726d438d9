#pragma once

#include "scenes/scene_text.hpp"
#include "sharing/bytes.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/world_file.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

// Values as a snapshot stores them, in little-endian order.

namespace corpuscle {

/// The unsigned number that a value is stored as.
template <class Value>
using BitsOf = std::conditional_t<
    std::is_same_v<Value, float>, std::uint32_t,
    std::conditional_t<sizeof(Value) == 8, std::uint64_t, std::conditional_t<sizeof(Value) == 1, std::uint8_t, Value>>>;

/// A record is stored as its members in order, each of which must have 8 bytes.
template <class Record>
using WordsOf = std::array<std::uint64_t, sizeof(Record) / sizeof(std::uint64_t)>;

template <class Value>
void appendValues(std::string& bytes, std::span<const Value> values) {
    if constexpr (std::is_class_v<Value>) {
        for (const Value& value : values) {
            appendValues<std::uint64_t>(bytes, std::bit_cast<WordsOf<Value>>(value));
        }
    } else {
        bytes.resize(bytes.size() + values.size_bytes());
        char* place = bytes.data() + bytes.size() - values.size_bytes();
        for (const Value value : values) {
            storeWhole<std::endian::little>(std::exchange(place, place + sizeof(Value)),
                                            std::bit_cast<BitsOf<Value>>(value));
        }
    }
}

/// Takes one off the front. Throws Error if there are too few bytes.
template <class Value = std::uint64_t>
Value takeValue(std::string_view& bytes) {
    if (bytes.size() < sizeof(Value)) {
        throw Error("the snapshot is damaged: its parts need more bytes than they have");
    }
    if constexpr (std::is_class_v<Value>) {
        WordsOf<Value> words{};
        std::ranges::generate(words, [&] { return takeValue(bytes); });
        return std::bit_cast<Value>(words);
    } else {
        return std::bit_cast<Value>(takeWhole<std::endian::little, BitsOf<Value>>(bytes));
    }
}

template <class Value>
void takeValues(std::string_view& bytes, std::span<Value> values) {
    std::ranges::generate(values, [&] { return takeValue<Value>(bytes); });
}

/// Whether the last four bytes are the checksum of those before.
inline bool endsWithItsChecksum(std::string_view bytes) {
    std::string_view stored = bytes.substr(bytes.size() - sizeof(std::uint32_t));
    return takeValue<std::uint32_t>(stored) == checksumOf(bytes.substr(0, bytes.size() - sizeof(std::uint32_t)));
}

/// Takes the world's count of particles, seed, step and next id, and gives it that many particles.
void takeCounters(std::string_view& bytes, World& world);
/// Takes a creature's numbers, and gives its genome room for the entries.
void takeIndividual(std::string_view& bytes, Individual& one);

/// One with room for the entries. Throws Error past the limit.
Genome genomeFor(std::uint64_t types);

void appendHistory(std::string& bytes, NaturalHistory history);
NaturalHistory takeHistory(std::string_view& bytes);

/// Formats 1 and 2, which have a fixed layout.
WorldFile readFixedLayout(std::string_view bytes, std::uint32_t format);

} // namespace corpuscle
