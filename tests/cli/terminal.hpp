#pragma once

#include "support/files.hpp"

namespace corpuscle::test {

/// Runs shell commands in a folder of its own, where `$cli` is the program and scene.toml is the scene fixture.
class Terminal {
public:
    struct Result {
        int status;
        std::string out;
        std::string err;
    };

    Terminal() { write("scene.toml", fixture("scene-format-1.toml")); }

    Result run(const std::string& commands) const {
        const std::string script = R"sh(cd "$1"; cli=$2; (eval "$4") >"$3/out" 2>"$3/err"; echo $? >"$3/status")sh";
        runTool({"bash", "-c", script, "bash", folder_ / "", CORPUSCLE_CLI, streams_ / "", commands});
        return {std::stoi(contentOf(streams_ / "status")), contentOf(streams_ / "out"), contentOf(streams_ / "err")};
    }

    /// The standard output of commands that must succeed.
    std::string output(const std::string& commands) const {
        const Result result = run(commands);
        CAPTURE(commands, result.err);
        REQUIRE(result.status == 0);
        return result.out;
    }

    void write(const std::string& name, std::string_view bytes) const { writeFileAtomically(folder_ / name, bytes); }
    std::string read(const std::string& name) const { return contentOf(folder_ / name); }
    const ScratchFolder& folder() const { return folder_; }

private:
    ScratchFolder folder_;
    ScratchFolder streams_;
};

} // namespace corpuscle::test
