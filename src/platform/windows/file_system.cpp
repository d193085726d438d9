#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <shlobj.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

namespace corpuscle {
namespace {

std::filesystem::path knownFolder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(found, CoTaskMemFree);
    if (result != S_OK) {
        throw Error("Windows names no folder of the user's to keep worlds in");
    }
    return found;
}

} // namespace

bool failWithLastError() {
    const std::error_condition meaning =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    errno = meaning.category() == std::generic_category() ? meaning.value() : EACCES;
    return false;
}

OpenFile openFile(const std::filesystem::path& path, std::string_view mode) {
    // The runtime's fopen knows no "x".
    const int creation = mode.ends_with('x') ? _O_EXCL : _O_TRUNC;
    const int writing = _O_WRONLY | _O_CREAT | (mode.starts_with('a') ? _O_APPEND : creation);
    const int descriptor = _wopen(
        path.c_str(), _O_BINARY | _O_NOINHERIT | (mode.starts_with('r') ? _O_RDONLY : writing), _S_IREAD | _S_IWRITE);
    if (std::error_code ignored; descriptor < 0 && errno == EACCES) {
        errno = std::filesystem::is_directory(path, ignored) ? EISDIR : EACCES;
    }
    return OpenFile(descriptor < 0 ? nullptr : _fdopen(descriptor, std::string{mode.front(), 'b'}.c_str()));
}

bool flushToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && (GetFileType(handleOf(file)) != FILE_TYPE_DISK ||
                                      FlushFileBuffers(handleOf(file)) != 0 || failWithLastError());
}

bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Virus scanners and indexers hold a new file open for a moment.
    constexpr int kTries = 20;
    constexpr DWORD kMillisecondsBetween = 50;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        if (tries == kTries || (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)) {
            return failWithLastError();
        }
        Sleep(kMillisecondsBetween);
    }
    return true;
}

bool isWritable(const std::filesystem::path& path) {
    return _waccess(path.c_str(), W_OK) == 0;
}

std::filesystem::path fullPath(const std::filesystem::path& path) {
    constexpr DWORD kLongestPath = 32'768;
    std::wstring full(kLongestPath, L'\0');
    const DWORD length = GetFullPathNameW(path.empty() ? L"." : path.c_str(), kLongestPath, full.data(), nullptr);
    return length == 0 || length >= kLongestPath ? path : std::filesystem::path(full.substr(0, length));
}

bool namesOpenStream(const std::filesystem::path& path) {
    return fullPath(path).native().starts_with(LR"(\\.\)"); // NUL, CON or a pipe.
}

std::filesystem::path homeFolder() {
    return knownFolder(FOLDERID_Profile);
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    char letter = 'A';
    for (DWORD present = GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) {
            roots.emplace_back(std::string{letter, ':', '\\'});
        }
    }
    return roots;
}

std::filesystem::path userDataFolder() {
    return knownFolder(FOLDERID_LocalAppData) / "Corpuscle"; // Autosaves are too large to roam.
}

std::filesystem::path userSettingsFolder() {
    return knownFolder(FOLDERID_RoamingAppData) / "Corpuscle";
}

std::optional<FileLock> FileLock::tryAcquire(const std::filesystem::path& path) {
    if (OpenFile file = openFile(path, "a")) {
        OVERLAPPED start{};
        if (LockFileEx(handleOf(file.get()), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) !=
            0) {
            return FileLock(std::move(file));
        }
        if (GetLastError() == ERROR_LOCK_VIOLATION) {
            return std::nullopt;
        }
        failWithLastError();
    }
    throw Error(fmt::format("cannot lock {}: {}", path.string(), std::generic_category().message(errno)));
}

} // namespace corpuscle
