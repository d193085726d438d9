#pragma once

#include "sandbox/editor.hpp"

namespace corpuscle {

/// What the user is being told, one thing at a time. A remark goes after a time to read it, and an error stays until it
/// is closed.
class Notices {
public:
    struct Posted {
        Notice notice;
        Clock::time_point from; ///< Those that come together take turns.
        Clock::time_point read;
        Clock::time_point until;
    };

    explicit Notices(std::vector<std::string> remarks = {});

    void post(Notice notice);

    /// Runs an action, and posts the Error that it throws. Returns whether it succeeded.
    bool guard(const std::function<void()>& action);
    /// Returns whether there were any.
    bool guardEach(const std::vector<std::function<void()>>& actions);

    void remove(std::size_t index);
    /// Takes up a notice's offer. All notices go, since they spoke of the world before that.
    void accept(std::size_t index);
    void clearErrors() {
        std::erase_if(posted_, [](const Posted& one) { return one.notice.isError; });
    }
    void clear() { posted_.clear(); }

    /// Drops those whose time is up. Returns whether any came or went since the last call.
    bool update();

    /// The newest whose turn has come.
    std::optional<std::size_t> shown() const;

    const std::vector<Posted>& posted() const { return posted_; }

private:
    std::vector<Posted> posted_;
    Clock::time_point lastPost_;
    std::optional<std::size_t> wasShown_;
    bool hasNew_ = false;
};

} // namespace corpuscle
