#include "platform/files.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <malloc/malloc.h>
#include <pthread/qos.h>
#include <sys/sysctl.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <system_error>
#include <vector>

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc's headers declare it.

namespace corpuscle {
namespace {

constexpr std::array kInterrupts{SIGINT, SIGTERM, SIGHUP};
std::atomic<bool> interrupted = false;

void handleInterrupts(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    for (const int signal : kInterrupts) {
        // A closing terminal may send two hang-ups, and under nohup they are to be ignored.
        action.sa_flags = static_cast<int>(SA_RESTART | (signal == SIGHUP ? 0 : SA_RESETHAND));
        struct sigaction before{};
        sigaction(signal, &action, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN) {
            sigaction(signal, &before, nullptr);
        }
    }
}

OpenFile withoutInheritance(std::FILE* file) {
    if (file == nullptr) {
        throw std::system_error(errno, std::generic_category());
    }
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return OpenFile(file);
}

std::filesystem::path userFolder(const char* variable, [[maybe_unused]] const char* usualPlace) {
    if (const char* chosen = std::getenv(variable); chosen != nullptr && *chosen == '/') {
        return std::filesystem::path(chosen) / "corpuscle";
    }
#ifdef __APPLE__
    return homeFolder() / "Library/Application Support/corpuscle";
#else
    return homeFolder() / usualPlace / "corpuscle";
#endif
}

} // namespace

std::vector<std::string> startProcess(int argc, const char* const* argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A write past the limit on file sizes then fails as on a full disk.
    return {argv, argv + argc};
}

void leaveConsole() {}

void letOtherWindowsInFront() {}

OpenFile openFile(const std::filesystem::path& path, std::string_view mode) {
    return OpenFile(std::fopen(path.c_str(), (std::string(mode) + "e").c_str()));
}

bool flushToDisk(std::FILE* file) {
    // Pipes, terminals and some network file systems have nothing to wait for.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

bool replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) {
        return false;
    }
    if (const OpenFile folder = openFile(to.has_parent_path() ? to.parent_path() : ".", "r")) {
        fsync(fileno(folder.get()));
    }
    return true;
}

bool isWritable(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

bool namesOpenStream(const std::filesystem::path& path) {
    return path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd";
}

std::filesystem::path fullPath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::current_path(error) / path;
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(whole, error);
    return error ? whole.lexically_normal() : resolved;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void printToStandardError(const std::string& text) {
    std::fputs(text.c_str(), stderr);
}

std::filesystem::path homeFolder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return home;
    }
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    if (found == nullptr) {
        throw Error("there is no home folder to keep worlds in: set HOME");
    }
    return found->pw_dir;
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::filesystem::path userDataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path userSettingsFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

std::vector<std::filesystem::path> fontsFor(char32_t letter) {
    const std::vector<std::string> command{"fc-match", "--format=%{file}",
                                           fmt::format("sans:charset={:x}", std::uint32_t{letter})};
    try {
        return {ChildProcess(command).wait().output};
    } catch (const std::system_error&) { // The system has no Fontconfig.
        return {};
    }
}

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

void lowerThreadPriority() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, 10); // Each thread has its own niceness on Linux.
#elif defined(__APPLE__)
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#endif
}

std::string processorName() {
#ifdef __APPLE__
    std::array<char, 256> name{};
    if (std::size_t size = name.size() - 1;
        sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) {
        return name.data();
    }
#else
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (const std::size_t colon = line.find(": "); line.starts_with("model name") && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
#endif
    return "an unnamed processor";
}

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

std::optional<std::size_t> heapBytesInUse() {
#ifdef __APPLE__
    return mstats().bytes_used;
#elif defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return std::nullopt;
#endif
}

InterruptGuard::InterruptGuard() {
    interrupted = false;
    std::signal(SIGPIPE, SIG_IGN);
    handleInterrupts([](int) { interrupted = true; });
}

InterruptGuard::~InterruptGuard() {
    handleInterrupts(SIG_DFL);
}

bool InterruptGuard::wasInterrupted() {
    return interrupted;
}

std::optional<FileLock> FileLock::tryAcquire(const std::filesystem::path& path) {
    OpenFile file = openFile(path, "a");
    if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0) {
        return FileLock(std::move(file));
    }
    if (file && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    throw Error(fmt::format("cannot lock {}: {}", path.string(), std::generic_category().message(errno)));
}

ChildProcess::ChildProcess(std::span<const std::string> arguments) : output_(withoutInheritance(std::tmpfile())) {
    // A socket in place of a pipe, because a write to it can ask for an error in place of SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    input_ = withoutInheritance(fdopen(ends[0], "w"));
    const OpenFile theirEnd = withoutInheritance(fdopen(ends[1], "r"));

    std::vector<std::string> copies(arguments.begin(), arguments.end());
    std::vector<char*> pointers(copies.size() + 1);
    std::ranges::transform(copies, pointers.begin(), [](std::string& copy) { return copy.data(); });

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output_.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output_.get()), STDERR_FILENO);
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int error = posix_spawnp(&id, pointers.front(), &actions, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
    id_ = id;
}

ChildProcess::~ChildProcess() {
    if (id_ != 0) {
        kill(static_cast<pid_t>(id_), SIGKILL);
        waitpid(static_cast<pid_t>(id_), nullptr, 0);
    }
}

bool ChildProcess::write(std::string_view bytes) {
    while (input_ && !bytes.empty()) {
        const ssize_t sent = send(fileno(input_.get()), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(sent));
        } else if (errno != EINTR) {
            input_.reset();
        }
    }
    return bytes.empty();
}

ChildProcess::Outcome ChildProcess::wait() {
    if (id_ == 0) {
        return {false, "it has already ended"};
    }
    input_.reset();
    int status = 0;
    while (waitpid(static_cast<pid_t>(id_), &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    std::string output(1024, '\0');
    const ssize_t length = pread(fileno(output_.get()), output.data(), output.size(), 0);
    output.resize(length > 0 ? static_cast<std::size_t>(length) : 0);
    if (output.empty()) {
        output = WIFEXITED(status) ? fmt::format("it ended with status {}", WEXITSTATUS(status))
                                   : fmt::format("it was ended by signal {}", WTERMSIG(status));
    }
    return {WIFEXITED(status) && WEXITSTATUS(status) == 0, output};
}

} // namespace corpuscle
