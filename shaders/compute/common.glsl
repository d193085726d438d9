// What every kernel starts with. Each result is made by one invocation in a fixed order, so a run repeats exactly.

layout(local_size_x = GROUP) in;

layout(std140, binding = 0) uniform Shared { Settings world; };
uniform uvec4 part; // Each kernel says what it takes.

// For the formulas that are also C++.
#define Real float
#define Floats float
#define Vec2 vec2
#define Capsule WallPiece
#define FORMULA
#define IN_ORDER precise
#define splat(value) (value)
#define lesser min
#define greater max
#define mulSub(a, b, c) ((a) * (b) - (c))
#define negMulAdd(a, b, c) ((c) - (a) * (b))
#define ifNegative(a, yes, no) ((a) < 0.0 ? (yes) : (no))
#define onlyIfLess(a, b, yes) ((a) < (b) ? (yes) : 0.0)
#define cross(a, b) determinant(mat2(a, b))

const float kNever = 3.0e38;
const float kLeastNormal = 1.17549435e-38;
const int kDust = -2;

uint typeOf(Place place) {
    return uint(place.tag & 255);
}

int ownerOf(Place place) {
    return place.tag >> 8;
}

bool inSpace() {
    return world.size.z > 0.0;
}

// To the nearest image.
vec3 shortest(vec3 way) {
    return way - world.period * roundEven(way * world.perPeriod);
}
