#include "gpu/gpu.hpp"

// The prototypes only give the functions' types. EGL is loaded when it is asked for, so the programs run without it.
#define EGL_EGLEXT_PROTOTYPES
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#include <vector>

namespace corpuscle {
namespace {

ComputeContext::Function findInEgl(const char* name) {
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

#define CORPUSCLE_EGL(name) reinterpret_cast<decltype(&(name))>(findInEgl(#name))

/// Each card, then any software driver, and then whatever Mesa gives without a screen.
std::vector<EGLDisplay> findDisplays() {
    const char* found = CORPUSCLE_EGL(eglQueryString)(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    const std::string_view extensions = found != nullptr ? found : "";
    std::vector<EGLDisplay> displays;
    if (extensions.find("EGL_EXT_platform_device") != std::string_view::npos) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        CORPUSCLE_EGL(eglQueryDevicesEXT)(devices.size(), devices.data(), &count);
        for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
            displays.push_back(CORPUSCLE_EGL(eglGetPlatformDisplayEXT)(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    if (extensions.find("EGL_MESA_platform_surfaceless") != std::string_view::npos) {
        displays.push_back(CORPUSCLE_EGL(eglGetPlatformDisplayEXT)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    return displays;
}

EGLContext makeContext(EGLDisplay display) {
    if (CORPUSCLE_EGL(eglInitialize)(display, nullptr, nullptr) == EGL_FALSE ||
        CORPUSCLE_EGL(eglBindAPI)(EGL_OPENGL_API) == EGL_FALSE) {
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
        if (EGLContext context = CORPUSCLE_EGL(eglCreateContext)(display, nullptr, EGL_NO_CONTEXT, wishes.data())) {
            return context;
        }
    }
    return EGL_NO_CONTEXT;
}

class EglContext final : public ComputeContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
    ~EglContext() override { destroy_(display_, context_); } // The display is shared with other contexts, so it stays.

    bool enter() override {
        bind_(EGL_OPENGL_API);
        return makeCurrent_(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
    }
    void leave() noexcept override { makeCurrent_(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT); }
    Function find(const char* name) const override { return findInEgl(name); }

private:
    EGLDisplay display_;
    EGLContext context_;
    decltype(&eglBindAPI) bind_ = CORPUSCLE_EGL(eglBindAPI);
    decltype(&eglMakeCurrent) makeCurrent_ = CORPUSCLE_EGL(eglMakeCurrent);
    decltype(&eglDestroyContext) destroy_ = CORPUSCLE_EGL(eglDestroyContext);
};

} // namespace

std::shared_ptr<Device> openGpu(Driver driver) {
    std::string reason = kNoComputeDriver;
    for (EGLDisplay display : findDisplays()) {
        if (EGLContext context = makeContext(display)) {
            try {
                return openGpu(std::make_unique<EglContext>(display, context), driver);
            } catch (const DeviceFailure& failure) {
                reason = failure.what();
            }
        }
    }
    throw DeviceFailure(reason);
}

} // namespace corpuscle
