#include "platform/windows/win32.hpp"

#include <locale>
#include <utility>

// libstdc++ 12 gives UTF-8 from path::string, but reads a path made from a string in the C locale, which MinGW's
// runtime cannot set to UTF-8. These members take the place of its own in a static link, so that all the program, and
// the libraries in it, keep names in any script. They convert a whole text or none of it.

using WideCodec = std::codecvt<wchar_t, char, std::mbstate_t>;

std::codecvt_base::result WideCodec::do_in(state_type& /*state*/, const char* from, const char* fromEnd,
                                           const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) const {
    const int written =
        MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to, static_cast<int>(toEnd - to));
    const bool fits = to != toEnd && written > 0;
    fromNext = fits ? fromEnd : from;
    toNext = fits ? to + written : to;
    return fromNext == fromEnd ? ok : partial;
}

std::codecvt_base::result WideCodec::do_out(state_type& /*state*/, const wchar_t* from, const wchar_t* fromEnd,
                                            const wchar_t*& fromNext, char* to, char* toEnd, char*& toNext) const {
    const int written = WideCharToMultiByte(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to,
                                            static_cast<int>(toEnd - to), nullptr, nullptr);
    const bool fits = to != toEnd && written > 0;
    fromNext = fits ? fromEnd : from;
    toNext = fits ? to + written : to;
    return fromNext == fromEnd ? ok : partial;
}

int WideCodec::do_length(state_type& /*state*/, const char* from, const char* fromEnd, std::size_t most) const {
    const int length = static_cast<int>(fromEnd - from);
    return std::cmp_less_equal(MultiByteToWideChar(CP_UTF8, 0, from, length, nullptr, 0), most) ? length : 0;
}

int WideCodec::do_encoding() const noexcept {
    return 0; // The length of a character varies.
}

int WideCodec::do_max_length() const noexcept {
    return 4;
}
