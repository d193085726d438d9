#include "options/arguments.hpp"

#include "platform/platform.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace corpuscle {
namespace {

CLI::Option& describe(CLI::Option* option, const OptionInfo& info) {
    return *option->type_name(info.value)->required(info.required);
}

/// The command that was named, or else the program.
const CLI::App& activeCommand(const CLI::App& app) {
    return app.get_subcommands().empty() ? app : *app.get_subcommands().front();
}

/// Names an argument that nothing took, which explains more than any option that is missing because of it.
std::string describeMisuse(const CLI::App& app, const std::string& otherwise) {
    const std::vector<std::string> extras = app.remaining(true);
    if (extras.empty()) {
        return otherwise;
    }
    const CLI::App& command = activeCommand(app);
    const bool isOption = extras.front().starts_with('-');
    std::vector<std::string> known;
    for (const CLI::Option* option : isOption ? command.get_options() : std::vector<const CLI::Option*>()) {
        if (option->nonpositional()) {
            known.push_back(option->get_name());
        }
    }
    if (!isOption) {
        for (const CLI::App* each : command.get_subcommands({})) {
            known.push_back(each->get_name());
        }
    }
    if (known.empty()) {
        return fmt::format("{} is one argument too many", inQuotes(extras.front()));
    }
    return fmt::format("there is no {} {}: {}", isOption ? "option" : "command", inQuotes(extras.front()),
                       suggestName(extras.front(), std::vector<std::string_view>(known.begin(), known.end())));
}

int reportMisuse(const CLI::App& app, const std::string& message) {
    const CLI::App& command = activeCommand(app);
    printToStandardError(fmt::format("{0}: {1}\nSee: {0} {2}--help\n", app.get_name(), message,
                                     &command == &app ? "" : command.get_name() + " "));
    return 2;
}

} // namespace

int runProgram(const std::string& name, const std::string& description, int argc, const char* const* argv,
               const std::function<void(CLI::App&)>& declare, const std::function<void()>& run) {
    std::vector<std::string> arguments = startProcess(argc, argv);
    std::ranges::reverse(arguments); // As CLI11 takes them, less the program's name.
    arguments.resize(std::max<std::size_t>(arguments.size(), 1) - 1);
    CLI::App app(description, name);
    try {
        app.set_version_flag("--version", name + " " CORPUSCLE_VERSION);
        app.require_subcommand(0, 1);
        app.get_formatter()->column_width(28);
        app.allow_windows_style_options(false); // Or else a path could not begin with a slash there.
        declare(app);
        app.parse(arguments);
        if (app.get_subcommands().empty()) {
            run();
        }
        return 0;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return reportMisuse(app, describeMisuse(app, error.what()));
    } catch (const UsageError& error) {
        return reportMisuse(app, error.what());
    } catch (const std::bad_alloc&) {
        printToStandardError(fmt::format("{}: there is not enough memory\n", name));
    } catch (const std::exception& error) {
        printToStandardError(fmt::format("{}: {}\n", name, error.what()));
    }
    return 1;
}

CLI::App& addCommand(CLI::App& app, const std::string& name, const std::string& help, std::function<void()> run) {
    return *app.add_subcommand(name, help)->callback(std::move(run));
}

CLI::Option& addOption(CLI::App& app, const OptionInfo& info, const std::function<void(const std::string&)>& read) {
    return describe(app.add_option_function<std::string>(info.name, read, info.help), info);
}

CLI::Option& addText(CLI::App& app, const OptionInfo& info, std::string& text) {
    return addOption(app, info, [&text, name = info.name](const std::string& given) {
        if (given.empty()) {
            throw UsageError(name + " is empty");
        }
        text = given;
    });
}

CLI::Option& addTexts(CLI::App& app, const OptionInfo& info, std::vector<std::string>& texts) {
    return describe(app.add_option(info.name, texts, info.help)->allow_extra_args(!info.name.starts_with('-')), info);
}

CLI::Option& addFlag(CLI::App& app, const std::string& name, const std::string& help, bool& flag) {
    return *app.add_flag(name, flag, help);
}

std::uint64_t readWholeArgument(const std::string& name, const std::string& text, std::uint64_t least,
                                std::uint64_t most) {
    const auto value = parseWhole(text);
    if (!value || *value < least || *value > most) {
        throw UsageError(
            fmt::format("{} is {}, but must be a whole number from {} to {}", name, inQuotes(text), least, most));
    }
    return *value;
}

PixelSize readSizeArgument(const std::string& text, PixelSize least) {
    const std::size_t cross = text.find_first_of("xX");
    const std::string height = cross == std::string::npos ? text : text.substr(cross + 1);
    return {
        static_cast<int>(readWholeArgument("the width in --size", text.substr(0, cross), least.width, kMaxImageSide)),
        static_cast<int>(readWholeArgument("the height in --size", height, least.height, kMaxImageSide))};
}

} // namespace corpuscle
