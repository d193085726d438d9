#include "window/window.hpp"

#include "gpu/glfw_context.hpp"
#include "platform/platform.hpp"
#include "render/gl.hpp"

#include <corpuscle/error.hpp>

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>

namespace corpuscle {
namespace {

std::string glfwProblem() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason was given";
}

bool isWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

Input& inputOf(GLFWwindow* window) {
    Input& input = *static_cast<Input*>(glfwGetWindowUserPointer(window));
    input.isAny = true;
    return input;
}

/// GLFW names keys by their place on a US keyboard, but Z should undo wherever the Z is.
int keyOnLayout(int key, int scancode) {
    constexpr auto kNamed = std::to_array<std::pair<int, int>>({{GLFW_KEY_LEFT, kLeftKey},
                                                                {GLFW_KEY_RIGHT, kRightKey},
                                                                {GLFW_KEY_UP, kUpKey},
                                                                {GLFW_KEY_DOWN, kDownKey},
                                                                {GLFW_KEY_ESCAPE, kEscapeKey},
                                                                {GLFW_KEY_TAB, kTabKey},
                                                                {GLFW_KEY_ENTER, kEnterKey},
                                                                {GLFW_KEY_KP_ENTER, kEnterKey},
                                                                {GLFW_KEY_HOME, kHomeKey},
                                                                {GLFW_KEY_END, kEndKey},
                                                                {GLFW_KEY_F1, kF1Key},
                                                                {GLFW_KEY_F11, kF11Key}});
    if (const auto* named = std::ranges::find(kNamed, key, &std::pair<int, int>::first); named != kNamed.end()) {
        return named->second;
    }
    const char* name = glfwGetKeyName(key, scancode);
    const bool isOneSign = name != nullptr && name[0] != '\0' && name[1] == '\0';
    const bool isDigitKey = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    if (isOneSign && !isDigitKey) {
        return std::toupper(static_cast<unsigned char>(name[0]));
    }
    return key < GLFW_KEY_ESCAPE ? key : 0; // Those codes are ASCII.
}

void onKey(GLFWwindow* window, int key, int scancode, int action, int mods) {
    Input& input = inputOf(window);
    input.awaitsSign = false;
    if (action != GLFW_RELEASE && key != GLFW_KEY_UNKNOWN && (mods & GLFW_MOD_ALT) == 0) {
        const int control = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 ? kCtrl : 0;
        const int shift = (mods & GLFW_MOD_SHIFT) != 0 ? kShift : 0;
        input.keys.push_back({keyOnLayout(key, scancode), control | shift, action == GLFW_REPEAT});
        input.keyPlaces.push_back(key);
        input.awaitsSign = true;
    }
}

/// A character comes just after the key that typed it, unless that was passed over, as one with AltGr may be.
void onCharacter(GLFWwindow* window, unsigned character) {
    Input& input = inputOf(window);
    const auto sign = static_cast<int>(character);
    if (sign < 128 && std::isalpha(sign) == 0 && std::isgraph(sign) != 0) {
        if (!input.awaitsSign) {
            input.keys.push_back({0});
            input.keyPlaces.push_back(0);
        }
        input.keys.back().sign = sign;
    }
    input.awaitsSign = false;
}

void shrinkToScreen(GLFWwindow* window) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) {
        return;
    }
    glm::ivec2 room{0};
    glm::ivec2 size{0};
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    if (const glm::ivec2 fitting = glm::max(kLeastWindowSize, glm::min(size, room)); fitting != size) {
        glfwSetWindowSize(window, fitting.x, fitting.y);
        glfwMaximizeWindow(window); // Or else its frame would hang over the edge.
    }
}

/// The screen that shows a point of the desktop, or else the main one.
GLFWmonitor* monitorAt(glm::ivec2 point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        glm::ivec2 corner{0};
        glm::ivec2 size{0};
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
        if (glm::clamp(point, corner, corner + size) == point) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

} // namespace

Window::Library::Library() {
    if (glfwInit() == GLFW_FALSE) {
        throw Error("there is no display to open a window on (" + glfwProblem() + "); corpuscle-cli needs none");
    }
}

Window::Library::~Library() {
    glfwTerminate();
}

Window::Window(std::optional<glm::ivec2> size) : handle_(nullptr, glfwDestroyWindow) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, size ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "corpuscle");
#endif
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "corpuscle");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "corpuscle");
    const glm::ivec2 chosen = size.value_or(kUsualWindowSize);
    handle_.reset(glfwCreateWindow(chosen.x, chosen.y, "Corpuscle", nullptr, nullptr));
    if (!handle_) {
        throw Error("the window needs OpenGL 3.3, which this graphics driver does not give (" + glfwProblem() + ")");
    }
    if (!size) {
        shrinkToScreen(handle());
    }
    glfwSetWindowSizeLimits(handle(), kLeastWindowSize.x, kLeastWindowSize.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle());
    loadGl(glfwGetProcAddress);
    glfwSwapInterval(isWayland() ? 0 : 1); // There a swap would wait for as long as the window is hidden.
    listen();
}

void Window::listen() {
    const auto notice = [](GLFWwindow* window, auto... /*details*/) { inputOf(window); };
    glfwSetWindowUserPointer(handle(), &input_);
    glfwSetKeyCallback(handle(), onKey);
    glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** paths) {
        inputOf(window).drops.assign(paths, paths + count);
    });
    glfwSetCharCallback(handle(), onCharacter);
    glfwSetCursorPosCallback(handle(), notice);
    glfwSetCursorEnterCallback(handle(), notice);
    glfwSetMouseButtonCallback(handle(), notice);
    glfwSetScrollCallback(handle(), notice);
    glfwSetFramebufferSizeCallback(handle(), notice);
    glfwSetWindowRefreshCallback(handle(), notice);
    glfwSetWindowFocusCallback(handle(), notice);
    glfwSetWindowIconifyCallback(handle(), notice);
}

Input Window::waitForInput(double seconds) {
    if (seconds > 0.0 && !input_.isAny) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(input_, {});
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::show() const {
    glfwSwapBuffers(handle());
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{0};
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

float Window::pixelsPerPoint() const {
    int width = 0;
    glfwGetWindowSize(handle(), &width, nullptr);
    // It is 1 or the screen's scale. The two sizes are rounded, and disagree for a moment during a resize.
    return 2.0F * static_cast<float>(pixels().x) > (1.0F + contentScale()) * static_cast<float>(width) ? contentScale()
                                                                                                       : 1.0F;
}

float Window::contentScale() const {
    float scale = 1.0F;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return std::max(scale, 1.0F);
}

double Window::refreshRate() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return std::max(60, mode != nullptr ? mode->refreshRate : 0);
}

bool Window::isMinimised() const {
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) != 0 || pixels().x == 0 || pixels().y == 0;
}

bool Window::isClosing() const {
    return glfwWindowShouldClose(handle()) != 0;
}

bool Window::isFullScreen() const {
    return glfwGetWindowMonitor(handle()) != nullptr;
}

void Window::toggleFullScreen() {
    if (isFullScreen()) {
        glfwSetWindowMonitor(handle(), nullptr, windowedCorner_.x, windowedCorner_.y, windowedSize_.x, windowedSize_.y,
                             GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(handle(), &windowedCorner_.x, &windowedCorner_.y);
    glfwGetWindowSize(handle(), &windowedSize_.x, &windowedSize_.y);
    if (GLFWmonitor* monitor = monitorAt(windowedCorner_ + windowedSize_ / 2)) {
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
        letOtherWindowsInFront();
    }
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(handle(), title.c_str());
    }
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle());
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(handle(), text.c_str());
}

std::shared_ptr<Device> Window::openGpu(Driver driver) {
    return gpu_ = corpuscle::openGpu(std::make_unique<GlfwContext>(handle()), driver);
}

} // namespace corpuscle
