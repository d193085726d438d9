#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace corpuscle {

/// Gives a top-level key of a valid TOML text another value. All else stays as it was typed, comments included.
void setTomlValue(std::string& text, std::string_view key, const toml::node& value);

} // namespace corpuscle
