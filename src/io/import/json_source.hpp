#pragma once

#include "sim/parameters.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// A JSON document that knows where each value stands. A value is named by its path, as in "matrices.forces[0][1]".
/// Each member throws Error, with the line and the column, on a value that is missing or is not of the kind asked for.
class JsonSource {
public:
    /// Both must outlive it.
    JsonSource(std::string_view text, std::string_view name);

    /// A null counts as missing.
    bool has(const std::string& path) const;

    /// A number in quotes is taken too.
    double number(const std::string& path, Range limits = kAnyNumber) const;
    std::size_t whole(const std::string& path, Range limits) const;
    std::string text(const std::string& path) const;
    std::size_t length(const std::string& path) const;

    /// The paths of an object's members.
    std::vector<std::string> members(const std::string& path) const;

    /// `reason` goes on from the path.
    [[noreturn]] void refuse(const std::string& path, std::string_view reason) const;

private:
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, List, Object };

    struct Value {
        Kind kind = Kind::Null;
        std::size_t offset = 0;
        std::string text; ///< A number's too.
        std::vector<std::string> children;
    };

    class Builder;

    const Value& find(const std::string& path) const;
    const Value& find(const std::string& path, Kind kind, std::string_view allowed) const;
    [[noreturn]] void refuseAt(std::size_t offset, std::string_view reason) const;

    std::string_view text_;
    std::string_view name_;
    std::map<std::string, Value> values_;
};

} // namespace corpuscle
