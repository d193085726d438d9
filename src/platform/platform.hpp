#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// All that differs between operating systems is behind this header. platform.cpp serves Linux, macOS and the BSDs.

namespace corpuscle {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// As fopen, but programs that we start do not inherit the file. On failure it is null, and errno says why.
OpenFile openFile(const std::filesystem::path& path, std::string_view mode);

/// Waits until what was written is on the disk. On failure, errno says why.
bool flushToDisk(std::FILE* file);

/// Makes a rename in the folder outlast a power cut, where the file system can.
void flushFolder(const std::filesystem::path& folder);

/// Whether the user may write to an existing file. If not, errno says why.
bool isWritable(const std::filesystem::path& path);

/// Whether the path stands for a stream that is already open, as /dev/stdout does.
bool namesOpenStream(const std::filesystem::path& path);

bool isTerminal(std::FILE* stream);

/// It never fails, since a terminal that has hung up must not stop a save.
inline void printToStandardError(const std::string& text) {
    std::fputs(text.c_str(), stderr);
}

/// Where the program keeps the user's autosaves and favourites. The folder may not exist yet.
std::filesystem::path userDataFolder();

/// The same for the user's settings.
std::filesystem::path userSettingsFolder();

/// Makes a write past the limit on file sizes fail as a full disk does, where it would end the process.
void reportOversizeWrites();

/// Lets the allocator keep freed memory for the next frame. A software driver otherwise spends a tenth of its time
/// in page faults.
void keepFreedMemory();

/// Lets the calling thread give way to the program's others.
void lowerThreadPriority();

std::string processorName();

/// Empty where the system does not tell.
std::optional<std::size_t> heapBytesInUse();

/// While one lives, Ctrl-C, a hang-up or a request to terminate only sets a flag. A second Ctrl-C ends the process.
/// From its start on, a write to a closed pipe fails, where it would end the process.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    static bool wasInterrupted();
};

/// A lock between processes. It is released when it is destroyed, or when its process dies.
class FileLock {
public:
    /// Creates the file if need be. Empty if the lock is held, by this process too. Throws Error if it cannot be made.
    static std::optional<FileLock> tryAcquire(const std::filesystem::path& path);

private:
    explicit FileLock(OpenFile file) : file_(std::move(file)) {}

    OpenFile file_;
};

/// Another program, started without a shell, whose standard input we feed. Ctrl-C in the terminal does not reach it.
class ChildProcess {
public:
    struct Outcome {
        bool succeeded = false;
        std::string output; ///< The start of what it printed, or else how it ended.
    };

    /// The first argument is looked up on the PATH. Throws std::system_error if it cannot be started.
    explicit ChildProcess(std::span<const std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Ends the program if it still runs.
    ~ChildProcess();

    /// False if the program no longer reads.
    bool write(std::string_view bytes);

    /// Closes the program's input, and waits for it to end.
    Outcome wait();

private:
    OpenFile input_;
    OpenFile output_;
    int id_ = 0; ///< 0 once it has ended.
};

} // namespace corpuscle
