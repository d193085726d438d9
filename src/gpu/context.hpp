#pragma once

#include "gpu/gpu.hpp"

// The prototypes only give the functions' types. Nothing links to them.
#define EGL_EGLEXT_PROTOTYPES
#define GL_GLEXT_PROTOTYPES
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

namespace corpuscle {

/// An OpenGL 4.3 context with no window. EGL is loaded only here, so the programs run where there is none.
class ComputeContext {
public:
    /// Takes the first device that has 4.3 and such a driver. Throws DeviceFailure with the reason.
    explicit ComputeContext(Driver driver);
    ComputeContext(const ComputeContext&) = delete;
    ComputeContext& operator=(const ComputeContext&) = delete;
    ~ComputeContext();

    const std::string& name() const { return name_; }

    /// Gives the context to this thread for as long as it lives.
    class Current {
    public:
        explicit Current(const ComputeContext& context);
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;
        ~Current();

    private:
        const ComputeContext& context_;
    };

private:
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
    std::string name_;
    // Found at the start, so that destructors cannot fail.
    decltype(&eglMakeCurrent) makeCurrent_;
    decltype(&eglDestroyContext) destroy_;
};

/// A function of EGL or OpenGL. Throws DeviceFailure if there is none.
void (*findGraphicsFunction(const char* name))();

} // namespace corpuscle

/// That function with its own type, as in `CORPUSCLE_GL(glFinish)()`. It is looked up once at each place.
#define CORPUSCLE_GL(name)                                                                                             \
    ([] {                                                                                                              \
        static const auto function = reinterpret_cast<decltype(&(name))>(findGraphicsFunction(#name));                 \
        return function;                                                                                               \
    }())
