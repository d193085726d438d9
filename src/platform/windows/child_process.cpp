#include "platform/platform.hpp"
#include "platform/windows/win32.hpp"

#include <fmt/core.h>

#include <fcntl.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace corpuscle {
namespace {

[[noreturn]] void failToStart() {
    throw std::system_error(errno, std::generic_category());
}

HANDLE asProcess(std::intptr_t id) {
    return reinterpret_cast<HANDLE>(id); // NOLINT(performance-no-int-to-ptr)
}

/// So that CommandLineToArgvW gives it back. Backslashes are doubled where a quote follows them.
std::string asOneArgument(std::string_view argument) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
        quoted.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

/// It goes when it is closed. The runtime's tmpfile would write to the root of the drive.
OpenFile openScratchFile() {
    const auto path =
        std::filesystem::temp_directory_path() / fmt::format("corpuscle-{:08x}.tmp", std::random_device()());
    OpenFile file(_wfopen(path.c_str(), L"w+bD"));
    if (!file) {
        failToStart();
    }
    return file;
}

} // namespace

ChildProcess::ChildProcess(std::span<const std::string> arguments) : output_(openScratchFile()) {
    std::array<int, 2> ends{};
    if (_pipe(ends.data(), 1U << 20U, _O_BINARY | _O_NOINHERIT) != 0) {
        failToStart();
    }
    input_.reset(_fdopen(ends[1], "wb"));
    const OpenFile theirEnd(_fdopen(ends[0], "rb"));
    SetHandleInformation(handleOf(theirEnd.get()), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    std::string line;
    for (const std::string& argument : arguments) {
        line += (line.empty() ? "" : " ") + asOneArgument(argument);
    }
    STARTUPINFOW streams{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = handleOf(theirEnd.get()),
                         .hStdOutput = handleOf(output_.get()),
                         .hStdError = handleOf(output_.get())};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, toUtf16(line).data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &streams, &started) == 0) {
        failWithLastError();
        failToStart();
    }
    CloseHandle(started.hThread);
    id_ = reinterpret_cast<std::intptr_t>(started.hProcess);
}

ChildProcess::~ChildProcess() {
    if (id_ != 0) {
        TerminateProcess(asProcess(id_), 1);
        WaitForSingleObject(asProcess(id_), INFINITE);
        CloseHandle(asProcess(id_));
    }
}

bool ChildProcess::write(std::string_view bytes) {
    if (input_ &&
        (std::fwrite(bytes.data(), 1, bytes.size(), input_.get()) != bytes.size() || std::fflush(input_.get()) != 0)) {
        input_.reset();
    }
    return input_ != nullptr;
}

ChildProcess::Outcome ChildProcess::wait() {
    if (id_ == 0) {
        return {false, "it has already ended"};
    }
    input_.reset();
    HANDLE process = asProcess(std::exchange(id_, 0));
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    std::string output(1024, '\0');
    std::fseek(output_.get(), 0, SEEK_SET);
    output.resize(std::fread(output.data(), 1, output.size(), output_.get()));
    return {status == 0, output.empty() ? fmt::format("it ended with status {}", status) : output};
}

} // namespace corpuscle
