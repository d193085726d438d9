#include "app/background.hpp"
#include "support/catch.hpp"

#include <corpuscle/error.hpp>

namespace corpuscle::test {

TEST_CASE("background jobs run in order, hand back their errors, and all finish before the end") {
    std::vector<int> order;
    {
        Background jobs([] {});
        jobs.start([]() -> Background::Completion { throw Error("failed"); });
        jobs.start([&]() -> Background::Completion { return [&] { order.push_back(1); }; });
        jobs.wait();
        const auto completions = jobs.takeCompletions();
        REQUIRE(completions.size() == 2);
        CHECK_THROWS_WITH(completions[0](), "failed");
        completions[1]();
        for (const int number : {2, 3}) {
            jobs.start([&order, number] {
                order.push_back(number);
                return Background::Completion();
            });
        }
    }
    CHECK(order == std::vector{1, 2, 3});
}

} // namespace corpuscle::test
