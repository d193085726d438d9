#include "support/catch.hpp"
#include "view/slider_scale.hpp"

namespace corpuscle::test {

TEST_CASE("each slider rises from one end of its range to the other, and its knob stays under the mouse") {
    for (const Parameter<Rules>& parameter : parameters<Rules>()) {
        if (parameter.kind != ValueKind::Real) {
            continue;
        }
        CAPTURE(parameter.key);
        CHECK(valueOnSlider(parameter, -0.2) == parameter.slider.min);
        CHECK(valueOnSlider(parameter, 1.2) == parameter.slider.max);
        double last = parameter.slider.min;
        for (int percent = 4; percent <= 100; ++percent) {
            const double value = valueOnSlider(parameter, percent / 100.0);
            REQUIRE(value >= last);
            REQUIRE(parameter.limits.contains(value));
            REQUIRE(std::abs(placeOnSlider(parameter, value) - percent / 100.0) < 0.01);
            last = value;
        }
    }
}

TEST_CASE("sliders give round numbers") {
    CHECK(valueOnSlider(parameterOf<&Rules::gain>(), 0.5) == 1.0);
    CHECK(valueOnSlider(parameterOf<&Rules::asymmetry>(), 0.3012) == 0.3);
    CHECK(valueOnSlider(parameterOf<&Rules::g>(), 0.02) == 0.0);
}

} // namespace corpuscle::test
