#include "text/plain_words.hpp"

#include "model/parameters.hpp"
#include "text/text.hpp"

namespace corpuscle {
namespace {

/// Only where it is a word of its own, and so not in a file's name.
void replaceKey(std::string& text, const ParameterInfo& parameter) {
    const auto endsWord = [&](std::size_t at) {
        return at == text.size() || std::string_view(" ,:;=").find(text[at]) != std::string_view::npos;
    };
    for (std::size_t at = text.find(parameter.key); at != std::string::npos; at = text.find(parameter.key, at + 1)) {
        const std::size_t end = at + parameter.key.size();
        if ((at > 0 && text[at - 1] != ' ') || !endsWord(end)) {
            continue;
        }
        const std::string_view before = std::string_view(text).substr(0, at);
        if (before.ends_with("--set ") ||
            (before.ends_with(": ") && before.find(", line ") != std::string_view::npos)) {
            continue; // That is what has to be typed.
        }
        const bool isEquation = text.compare(end, 3, " = ") == 0;
        text.replace(at, parameter.key.size() + (isEquation ? 2 : 0),
                     std::string(parameter.label) + (isEquation ? " at" : ""));
    }
}

} // namespace

std::string inPlainWords(std::string_view message) {
    std::string text(message);
    if (text.find(".toml") != std::string::npos) {
        return text;
    }
    for (const ParameterInfo& parameter : parameters<Rules>()) {
        replaceKey(text, parameter);
    }
    for (const ParameterInfo& parameter : parameters<LifeCycle>()) {
        replaceKey(text, parameter);
    }
    const bool beginsWithWord = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == text.find(' ');
    return beginsWithWord ? capitalised(text) : text;
}

} // namespace corpuscle
