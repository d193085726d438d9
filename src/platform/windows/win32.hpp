#pragma once

#include <windows.h>

#include <io.h>

#include <cstdio>
#include <filesystem>
#include <string>

namespace corpuscle {

/// INVALID_HANDLE_VALUE, or another that is not valid, for a stream that leads nowhere.
inline HANDLE handleOf(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); // NOLINT(performance-no-int-to-ptr)
}

inline std::wstring toUtf16(const std::string& text) {
    return std::filesystem::path(text).native();
}

/// Puts the meaning of Windows' last error into errno, and returns false.
bool failWithLastError();

} // namespace corpuscle
