#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace corpuscle {

/// Knows which files of a folder a command wrote and nobody has changed since, by a list of their checksums. Only
/// those may be replaced or deleted. Each member throws Error if it cannot read or write.
class OwnFiles {
public:
    /// Their bytes, by name.
    using Contents = std::map<std::string, std::string>;

    OwnFiles(std::filesystem::path folder, std::filesystem::path list);

    /// Whether something is there that the command did not write, or that was changed.
    bool isForeign(const std::string& name) const;

    /// Throws Error if it is.
    void refuseForeign(const std::string& name) const;

    /// From now on, a file with this name and these bytes counts as the command's own.
    void claim(const std::string& name, std::string_view bytes);

    /// Makes the claims outlast the process.
    void save() const;

    /// Writes the files, and deletes the command's earlier ones. If one would replace a foreign file, nothing changes.
    void replaceAll(const Contents& files);

private:
    std::filesystem::path folder_;
    std::filesystem::path list_;
    std::set<std::string> lines_;
};

} // namespace corpuscle
