// Stands in for ffmpeg. It prints its arguments, a line each, and copies its input to one that begins with "file:".
#include "platform/platform.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char** argv) {
    using namespace corpuscle;
    const std::vector<std::string> arguments = startProcess(argc, argv);
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    OpenFile copy;
    for (const std::string& argument : std::span(arguments).subspan(1)) {
        std::puts(argument.c_str());
        if (argument.starts_with("file:")) {
            copy = openFile(argument.substr(5), "wb");
        }
    }
    for (int byte = std::getchar(); copy && byte != EOF; byte = std::getchar()) {
        std::fputc(byte, copy.get());
    }
    return copy ? 0 : 1;
}
