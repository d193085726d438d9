#pragma once

#include "app/desktop.hpp"
#include "play/input.hpp"

#include <glm/vec2.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct GLFWwindow;

namespace corpuscle {

inline constexpr glm::ivec2 kUsualWindowSize{1280, 800};
inline constexpr glm::ivec2 kLeastWindowSize{640, 400};

/// What the user did since the last frame, beyond what Dear ImGui keeps.
struct Input {
    std::vector<KeyPress> keys;
    std::vector<int> keyPlaces; ///< For each of those, GLFW's code for its place on the keyboard.
    std::vector<std::filesystem::path> drops;
    bool awaitsSign = false; ///< The last event was the last of those keys.
    bool isAny = false;      ///< Whether anything at all calls for a new picture.
};

/// The operating system's window, with a current OpenGL 3.3 context.
class Window final : public Desktop {
public:
    /// `size` is in pixels. Without it the window suits the screen. Throws Error if there is no display or no OpenGL.
    explicit Window(std::optional<glm::ivec2> size);

    /// Sleeps until there is an event, wake() is called, or the time is up.
    Input waitForInput(double seconds);

    void wake() override;

    void show() const;
    glm::ivec2 pixels() const;

    /// Pixels for each unit of the cursor's position: 2 on a Retina screen, and 1 under X11.
    float pixelsPerPoint() const;

    /// How much larger than at 96 dots an inch the system wants things drawn.
    float contentScale() const;
    static double refreshRate();

    bool isMinimised() const;
    bool isClosing() const;
    bool isFullScreen() const override;
    void toggleFullScreen() override;
    void setTitle(const std::string& title);

    std::string clipboard() const override;
    void setClipboard(const std::string& text) override;

    std::shared_ptr<Device> openGpu(Driver driver) override;

    GLFWwindow* handle() const { return handle_.get(); }

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    void listen();

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
    std::shared_ptr<Device> gpu_; ///< Held here, so that it goes on this thread.
    Input input_;
    std::string title_;
    glm::ivec2 windowedCorner_{0};
    glm::ivec2 windowedSize_{0};
};

} // namespace corpuscle
