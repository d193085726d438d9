#pragma once

#include "platform/platform.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

// Each function throws an Error that names the file and the cause.

namespace corpuscle {

/// The limit for a table, a snapshot, a picture or an archive. The largest world as CSV takes about 800 MB.
inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30U;

/// A whole file, which is refused if it has more than `limit` bytes.
std::string readFile(const std::filesystem::path& path, std::size_t limit);

/// The same for a file whose limit depends on its kind. Once it has more than `limit` bytes, `limitFor` is shown those.
std::string readFile(const std::filesystem::path& path, std::size_t limit,
                     const std::function<std::size_t(std::string_view)>& limitFor);

/// A file that takes the place of any earlier one in one step, or not at all.
/// A link is followed. A device or a pipe is written directly.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Throws away what was not committed.
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

    /// Where the bytes are until the commit, for another program to write to.
    const std::filesystem::path& draftPath() const { return draft_; }
    static bool isDraft(const std::filesystem::path& path);

private:
    [[noreturn]] void fail(int error) const;

    std::filesystem::path name_; ///< As the user gave it.
    std::filesystem::path target_;
    std::filesystem::path draft_; ///< Equal to the target if there is nothing to rename.
    OpenFile file_;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// The path from the root, without "." or "..", whether or not a file is there. It never fails. Use it in place of
/// `absolute` and `weakly_canonical`, which under MinGW take a network path for one on the current drive.
std::filesystem::path fullPath(const std::filesystem::path& path);

/// Whether two names lead to one file, or would once it is written: by any spelling, or through any link. A device
/// or a pipe is no file.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Makes a folder and those above it.
void makeFolder(const std::filesystem::path& folder);

/// Throws now what starting to write the file would throw later. It changes nothing.
void checkWritable(const std::filesystem::path& path);

} // namespace corpuscle
