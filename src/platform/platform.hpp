#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// All that differs between operating systems is behind this header. posix.cpp serves Linux, macOS and the BSDs, and
// the folder windows the rest. Text, also in a path, is UTF-8 on all of them.

namespace corpuscle {

/// Makes the process behave alike on every system, and returns its arguments. Call it first.
std::vector<std::string> startProcess(int argc, const char* const* argv);

/// For a window that has opened. Windows gives the prompt back at once, so what is typed there is not meant for it.
void leaveConsole();

/// For a window that has filled a screen. On Windows, GLFW keeps it over all others, even after Alt+Tab.
void letOtherWindowsInFront();

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// As fopen, but programs that we start do not inherit the file. On failure it is null, and errno says why.
OpenFile openFile(const std::filesystem::path& path, std::string_view mode);

/// Waits until what was written is on the disk. On failure, errno says why.
bool flushToDisk(std::FILE* file);

/// Renames a closed file over any other, so that it outlasts a power cut where it can. On failure, errno says why.
bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether the user may write to an existing file. If not, errno says why.
bool isWritable(const std::filesystem::path& path);

/// Whether the path stands for a stream that is already open, as /dev/stdout does.
bool namesOpenStream(const std::filesystem::path& path);

bool isTerminal(std::FILE* stream);

/// It never fails, since a terminal that has hung up must not stop a save. A program with no such stream shows a box.
void printToStandardError(const std::string& text);

/// Throws Error if there is none.
std::filesystem::path homeFolder();

/// The roots of the file system, where it has more than one.
std::vector<std::filesystem::path> drives();

/// Where the program keeps the user's autosaves and favourites. The folder may not exist yet.
std::filesystem::path userDataFolder();

/// The same for the user's settings.
std::filesystem::path userSettingsFolder();

/// The system's font files that may have this letter, with the likeliest first.
std::vector<std::filesystem::path> fontsFor(char32_t letter);

/// Lets the allocator keep freed memory for the next frame. A software driver otherwise spends a tenth of its time
/// in page faults.
void keepFreedMemory();

/// Lets the calling thread give way to the program's others.
void lowerThreadPriority();

std::string processorName();

/// The processor time that this thread has used.
double threadSeconds();

/// Empty where the system does not tell.
std::optional<std::size_t> heapBytesInUse();

/// While one lives, Ctrl-C, a hang-up, a log-off or a request to terminate only sets a flag. A second Ctrl-C ends the
/// process. From its start on, a write to a closed pipe fails, where it would end the process.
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
    std::intptr_t id_ = 0; ///< Its number or handle, and 0 once it has ended.
};

} // namespace corpuscle
