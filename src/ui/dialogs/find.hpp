#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace corpuscle {

struct Findable {
    std::string name;
    std::string place; ///< Where it is, or its key.
    std::string help;
    std::function<void()> go;
};

/// A field that finds things by their names, or else by the words of their help.
class FindDialog {
public:
    void open(std::vector<Findable> all) {
        all_ = std::move(all);
        query_.clear();
        wantsKeyboard_ = true;
    }
    bool isOpen() const { return !all_.empty(); }
    void close() { all_.clear(); }

    /// Returns whether it stays open.
    bool draw();

    /// What the user chose, if anything. It may open another dialog, so it is run after this one has closed.
    std::function<void()> takeChoice() { return std::exchange(choice_, {}); }

private:
    std::vector<Findable> all_;
    std::string query_;
    bool wantsKeyboard_ = false;
    std::function<void()> choice_;
};

} // namespace corpuscle
