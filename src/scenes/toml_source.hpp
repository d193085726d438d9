#pragma once

#include "model/validation.hpp"

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// A TOML document that knows where each value came from: a line of its file, or a setting.
class TomlSource {
public:
    /// Throws Error if the text is not TOML. With no name, messages give no file and no line.
    TomlSource(std::string_view text, std::string_view name);

    /// Puts "section.key=value" into the document. Throws Error if that is not its form.
    void apply(const std::string& setting);

    const toml::table& root() const { return root_; }

    /// Throws the problem as an Error that begins with where its key was given.
    [[noreturn]] void refuse(const Problem& problem) const;

    /// The same for a node of the document, whose key need not be a valid path.
    [[noreturn]] void refuse(const Problem& problem, const toml::node* node) const;

    /// Refuses a value of the wrong kind. `allowed` follows "must be".
    [[noreturn]] void refuseValue(const std::string& key, const toml::node& node, std::string_view allowed) const;
    [[noreturn]] void refuseNumber(const std::string& key, const toml::node& node, const std::string& allowed) const;

private:
    struct Applied {
        std::string key; ///< As a Problem spells it.
        std::string setting;
    };

    std::size_t findType(std::string_view label, const std::string& setting) const;

    std::size_t findEntry(std::string_view section, std::string_view label, const std::string& setting) const;

    std::string name_;
    toml::table root_;
    std::vector<Applied> applied_;
};

} // namespace corpuscle
