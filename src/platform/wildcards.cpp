#include "platform/wildcards.hpp"

#include <filesystem>
#include <set>
#include <string_view>

namespace corpuscle {
namespace {

bool matchesWildcards(std::string_view name, std::string_view pattern) {
    if (name.starts_with('.') && !pattern.starts_with('.')) {
        return false;
    }
    std::vector<bool> fits(name.size() + 1); // Whether the pattern so far matches that many bytes of the name.
    fits[0] = true;
    for (const char sign : pattern) {
        std::vector<bool> next(fits.size());
        next[0] = sign == '*' && fits[0];
        for (std::size_t i = 0; i < name.size(); ++i) {
            next[i + 1] = sign == '*' ? next[i] || fits[i + 1] : fits[i] && (sign == '?' || sign == name[i]);
        }
        fits = std::move(next);
    }
    return fits.back();
}

} // namespace

std::vector<std::string> expandWildcards(const std::vector<std::string>& names) {
    std::vector<std::string> expanded;
    for (const std::string& name : names) {
        const std::filesystem::path path = name;
        std::set<std::string> found;
        if (std::error_code error; !std::filesystem::exists(path, error)) {
            const std::filesystem::path folder = path.parent_path();
            for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, error)) {
                if (matchesWildcards(entry.path().filename().string(), path.filename().string())) {
                    found.insert((folder / entry.path().filename()).string());
                }
            }
        }
        if (found.empty()) {
            found.insert(name);
        }
        expanded.insert(expanded.end(), found.begin(), found.end());
    }
    return expanded;
}

} // namespace corpuscle
