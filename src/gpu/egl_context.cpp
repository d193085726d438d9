#include "gpu/context.hpp"

#include "platform/graphics_driver.hpp"

#include <dlfcn.h>

#include <vector>

namespace corpuscle {
namespace {

/// Each card, then any software driver, and then whatever Mesa gives without a screen.
std::vector<EGLDisplay> findDisplays() {
    const char* found = CORPUSCLE_GL(eglQueryString)(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    const std::string_view extensions = found != nullptr ? found : "";
    std::vector<EGLDisplay> displays;
    if (extensions.find("EGL_EXT_platform_device") != std::string_view::npos) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        CORPUSCLE_GL(eglQueryDevicesEXT)(devices.size(), devices.data(), &count);
        for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
            displays.push_back(CORPUSCLE_GL(eglGetPlatformDisplayEXT)(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    if (extensions.find("EGL_MESA_platform_surfaceless") != std::string_view::npos) {
        displays.push_back(CORPUSCLE_GL(eglGetPlatformDisplayEXT)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    return displays;
}

EGLContext makeContext(EGLDisplay display) {
    if (CORPUSCLE_GL(eglInitialize)(display, nullptr, nullptr) == EGL_FALSE ||
        CORPUSCLE_GL(eglBindAPI)(EGL_OPENGL_API) == EGL_FALSE) {
        return EGL_NO_CONTEXT;
    }
    // Only a context that asks for it hears of a reset, and not every driver can tell.
    for (const EGLint onReset : {EGL_LOSE_CONTEXT_ON_RESET, EGL_NO_RESET_NOTIFICATION}) {
        const std::array<EGLint, 9> wishes{EGL_CONTEXT_MAJOR_VERSION,
                                           4,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                           onReset,
                                           EGL_NONE};
        if (EGLContext context = CORPUSCLE_GL(eglCreateContext)(display, nullptr, EGL_NO_CONTEXT, wishes.data())) {
            return context;
        }
    }
    return EGL_NO_CONTEXT;
}

} // namespace

void (*findGraphicsFunction(const char* name))() {
    static void* const library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL); // Drivers do not survive unloading.
    if (library == nullptr) {
        throw DeviceFailure("there is no graphics driver to compute with: libEGL.so.1 is missing");
    }
    const auto find = reinterpret_cast<decltype(&eglGetProcAddress)>(dlsym(library, "eglGetProcAddress"));
    const auto function = find != nullptr ? find(name) : nullptr;
    if (function == nullptr) {
        throw DeviceFailure(std::string("the graphics driver has no ") + name);
    }
    return function;
}

ComputeContext::ComputeContext(Driver driver)
    : makeCurrent_(CORPUSCLE_GL(eglMakeCurrent)), destroy_(CORPUSCLE_GL(eglDestroyContext)) {
    for (EGLDisplay display : findDisplays()) {
        display_ = display;
        context_ = makeContext(display);
        if (context_ == EGL_NO_CONTEXT) {
            continue;
        }
        const Current current(*this);
        name_ = reinterpret_cast<const char*>(CORPUSCLE_GL(glGetString)(GL_RENDERER));
        if (driver == Driver::Any || !isSoftwareDriver(name_)) {
            return;
        }
        destroy_(display_, context_); // It goes once it is no longer current.
    }
    throw DeviceFailure(name_.empty() ? "no graphics driver here has OpenGL 4.3, which computing needs"
                                      : "there is no graphics card to compute on, only the software driver " + name_ +
                                            ", which is far slower than the processor");
}

ComputeContext::~ComputeContext() {
    destroy_(display_, context_); // The display is shared with other contexts, so it stays.
}

ComputeContext::Current::Current(const ComputeContext& context) : context_(context) {
    CORPUSCLE_GL(eglBindAPI)(EGL_OPENGL_API);
    if (context.makeCurrent_(context.display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context.context_) == EGL_FALSE) {
        throw DeviceFailure("the graphics card's context was lost");
    }
}

ComputeContext::Current::~Current() {
    context_.makeCurrent_(context_.display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

} // namespace corpuscle
