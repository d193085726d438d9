#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace corpuscle;
    const auto declare = [](CLI::App& app) {
        addNewCommand(app);
        addRunCommand(app);
        addForcesCommand(app);
        addSearchCommand(app);
        addMergeCommand(app);
        addSweepCommand(app);
        addKeysCommand(app);
        addBenchCommand(app);
    };
    return runProgram("corpuscle-cli", "Makes, runs and converts Corpuscle's worlds without a window.", argc, argv,
                      declare, [] { throw UsageError("name a command, as in: corpuscle-cli new -o scene.toml"); });
}
