# Run as a script by corpuscle_embed: writes the source file OUTPUT, in which FUNCTION returns FILES.
set(entries "")
list(LENGTH FILES count)
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"platform/embedded_file.hpp\"

#include <array>

namespace corpuscle {
std::span<const EmbeddedFile> ${FUNCTION}() {
    static constexpr std::array<EmbeddedFile, ${count}> files{{
${entries}    }};
    return files;
}
}
")
