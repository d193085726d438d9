#pragma once

// One spelling for glad 1 and glad 2.

#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

namespace corpuscle {

using GlFunction = void (*)();

/// Finds OpenGL's functions in the current context. Throws Error if it is older than 3.3.
void loadGl(GlFunction (*findFunction)(const char*));

/// Whether the current context draws on the processor, as in most virtual machines and remote desktops.
bool isSoftwareRenderer();

/// The longest side that a picture can have.
int largestPictureSide();

} // namespace corpuscle
