#pragma once

#include "model/parameters.hpp"

#include <nlohmann/json.hpp>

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
    using Json = nlohmann::ordered_json;

    const Json& find(const std::string& path) const;
    const Json& find(const std::string& path, Json::value_t kind, std::string_view allowed) const;
    [[noreturn]] void refuseAt(std::size_t offset, std::string_view reason) const;
    [[noreturn]] void refuseSyntax(std::size_t position, std::string_view cause) const;

    struct Place {
        Json::json_pointer pointer;
        std::size_t offset;
    };

    std::string_view text_;
    std::string_view name_;
    std::map<std::string, Place> places_;
    Json root_;
};

} // namespace corpuscle
