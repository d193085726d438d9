#include "platform/platform.hpp"
#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <shellapi.h>
#include <timeapi.h>

#include <array>
#include <atomic>
#include <cstdlib>

namespace corpuscle {
namespace {

std::atomic<bool> interrupted = false;
UINT earlierCodePage = 0;

BOOL WINAPI noteInterrupt(DWORD event) {
    const bool isFirst = !interrupted.exchange(true);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // Windows ends the process once this returns, or after some seconds.
    }
    return isFirst ? TRUE : FALSE;
}

LRESULT CALLBACK noteLogOff(HWND window, UINT message, WPARAM isEnding, LPARAM details) {
    if (message == WM_ENDSESSION && isEnding != FALSE) {
        noteInterrupt(CTRL_LOGOFF_EVENT);
    }
    return DefWindowProcW(window, message, isEnding, details);
}

/// Windows tells of a log-off only to windows, and GLFW does not pass that on. So a hidden one listens, on a thread of
/// its own, which holds the log-off up while the others save.
DWORD WINAPI awaitLogOff(void* /*unused*/) {
    const WNDCLASSW kind{.lpfnWndProc = noteLogOff, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = L"LogOff"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) {
        DispatchMessageW(&message);
    }
    return 0;
}

BOOL CALLBACK dropFromTop(HWND window, LPARAM /*unused*/) {
    SetWindowPos(window, HWND_NOTOPMOST, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
    return TRUE;
}

bool leadsSomewhere(std::FILE* stream) {
    return _fileno(stream) >= 0 && GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

/// The window has no console of its own, but prints its help and its errors in the one that started it.
void joinConsole() {
    const std::array streams{std::pair{stdout, leadsSomewhere(stdout)}, std::pair{stderr, leadsSomewhere(stderr)}};
    const bool hasJoined = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (const auto& [stream, isConnected] : streams) {
        if (hasJoined && !isConnected) {
            std::freopen("CONOUT$", "w", stream);
        }
    }
    earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(leaveConsole);
}

} // namespace

std::vector<std::string> startProcess(int /*argc*/, const char* const* /*argv*/) {
    joinConsole();
    if (leadsSomewhere(stdout)) {
        _setmode(_fileno(stdout), _O_BINARY); // A table that is piped has the bytes of one that is saved.
    }
    SetErrorMode(SEM_FAILCRITICALERRORS);                                 // An empty drive is an error, and no dialog.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1"); // No ffmpeg is taken from among downloads.
    timeBeginPeriod(1); // Steps are paced more finely than the usual 16 ms.

    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
    std::vector<std::string> arguments;
    for (const wchar_t* word : std::span(words.get(), count)) {
        arguments.push_back(std::filesystem::path(word).string());
    }
    return arguments;
}

void leaveConsole() {
    std::fflush(stdout);
    SetConsoleOutputCP(earlierCodePage);
    FreeConsole();
}

void letOtherWindowsInFront() {
    EnumThreadWindows(GetCurrentThreadId(), dropFromTop, 0);
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return leadsSomewhere(stream) && GetConsoleMode(handleOf(stream), &mode) != 0 &&
           SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void printToStandardError(const std::string& text) {
    if (leadsSomewhere(stderr)) {
        std::fputs(text.c_str(), stderr);
        std::fflush(stderr);
    } else {
        MessageBoxW(nullptr, toUtf16(text).c_str(), L"Corpuscle", MB_ICONWARNING);
    }
}

std::vector<std::filesystem::path> fontsFor(char32_t /*letter*/) {
    std::array<wchar_t, MAX_PATH> windows{};
    GetWindowsDirectoryW(windows.data(), MAX_PATH);
    std::vector<std::filesystem::path> files;
    for (const char* name : {"segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
                             "ebrima.ttf", "seguisym.ttf"}) {
        files.push_back(std::filesystem::path(windows.data()) / "Fonts" / name);
    }
    return files;
}

void keepFreedMemory() {}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::string processorName() {
    std::array<char, 256> name{};
    auto size = static_cast<DWORD>(name.size());
    const LSTATUS status = RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                                        "ProcessorNameString", RRF_RT_REG_SZ, nullptr, name.data(), &size);
    return status == ERROR_SUCCESS ? name.data() : "an unnamed processor";
}

double threadSeconds() {
    FILETIME start{};
    FILETIME end{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &start, &end, &kernel, &user);
    const auto secondsOf = [](FILETIME time) { return 1e-7 * (0x1p32 * time.dwHighDateTime + time.dwLowDateTime); };
    return secondsOf(kernel) + secondsOf(user);
}

std::optional<std::size_t> heapBytesInUse() {
    return std::nullopt;
}

InterruptGuard::InterruptGuard() {
    interrupted = false;
    SetConsoleCtrlHandler(noteInterrupt, TRUE);
    [[maybe_unused]] static void* const listener = CreateThread(nullptr, 0, awaitLogOff, nullptr, 0, nullptr);
}

InterruptGuard::~InterruptGuard() {
    SetConsoleCtrlHandler(noteInterrupt, FALSE);
}

bool InterruptGuard::wasInterrupted() {
    return interrupted;
}

} // namespace corpuscle
