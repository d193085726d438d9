#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "view/matrix_tones.hpp"

namespace corpuscle::test {

TEST_CASE("a lattice pair with no attraction is shown as the push that it is") {
    Rules rules = emptySpace(2);
    rules.law = Law::Lattice;
    rules.attraction = Matrix(2, 0.0);
    CHECK(std::ranges::max(tonesOf(rules)) < -0.5);
}

} // namespace corpuscle::test
