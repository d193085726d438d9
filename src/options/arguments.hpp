#pragma once

#include "view/image.hpp"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

// The few things that our programs ask of CLI11. Its header takes long to compile, so only arguments.cpp includes it.

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace corpuscle {

/// Arguments that make no sense together. The exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A whole program: `declare` adds its options and commands, and `run` is called after them if no command was named.
/// Adds --help and --version, prints any error, and returns the exit status: 0, 1 after an Error, or 2 for bad usage.
int runProgram(const std::string& name, const std::string& description, int argc, const char* const* argv,
               const std::function<void(CLI::App&)>& declare, const std::function<void()>& run);

/// A subcommand. `run` is called once its options are read.
CLI::App& addCommand(CLI::App& app, const std::string& name, const std::string& help, std::function<void()> run);

/// What --help shows of an option. A name without dashes is positional.
struct OptionInfo {
    std::string name;
    std::string value; ///< Such as "FILE" or "N".
    std::string help;
    bool required = false;
};

/// `read` is given the option's text. It throws UsageError to refuse it.
CLI::Option& addOption(CLI::App& app, const OptionInfo& info, const std::function<void(const std::string&)>& read);

CLI::Option& addText(CLI::App& app, const OptionInfo& info, std::string& text);

/// An option that may be given many times, or a positional one that takes all that is left.
CLI::Option& addTexts(CLI::App& app, const OptionInfo& info, std::vector<std::string>& texts);

CLI::Option& addFlag(CLI::App& app, const std::string& name, const std::string& help, bool& flag);

/// Decimal digits from `least` to `most`. Throws UsageError on anything else.
std::uint64_t readWholeArgument(const std::string& name, const std::string& text, std::uint64_t least,
                                std::uint64_t most);

/// The text of --size: "WxH", or one number for a square. Throws UsageError below `least` or past a picture's limit.
PixelSize readSizeArgument(const std::string& text, PixelSize least = {1, 1});

/// `Whole` is an integer, or an optional one.
template <class Whole>
CLI::Option& addWhole(CLI::App& app, const OptionInfo& info, Whole& whole, std::uint64_t least, std::uint64_t most) {
    return addOption(app, info, [&whole, name = info.name, least, most](const std::string& text) {
        whole = static_cast<Whole>(readWholeArgument(name, text, least, most));
    });
}

} // namespace corpuscle
