// What the processor and the card pass to each other. This file is both GLSL and, with GLM, C++. No member straddles a
// multiple of 16 bytes, so both lay them out alike.

struct Place {
    vec3 at;
    int tag; // The type in the lowest byte, under the Membership as a signed number.
};

struct Motion {
    vec3 velocity;
    float mass;
};

struct Settings {
    vec3 size; // Of the world. Its z is 0 in a plane.
    float dt;
    vec3 period; // The same if it wraps, and else 0.
    uint hasWalls;
    vec3 perPeriod;
    uint respawns;
    vec3 inside; // The largest coordinates in the box.
    float squaredRadiusPerMass;

    // Particles are sorted into groups: each body of a food web, each cell of the grid, and last the dust.
    ivec3 cells;
    uint bodies;
    vec3 cellsPerLength;
    uint dustGroup;

    uint count;
    uint types;
    uint attractionTerm;
    float rivalry;
    float g;
    float gravitySoftening; // Both squared.
    float lawSoftening;
    float temperature;
    float wind;
    float burstKept;
    float skin; // These are those of Rocks and LandGrid.
    float halfCell;
    vec2 landCorner;
    vec2 landSize;
    vec2 landPerLength;
    ivec2 landCells;
    float landSide;
    uint hasRocks;
    uvec2 unused;

    vec4 kinds[32]; // For each type: gamma dt at a mass of 1, and the speed limit.
};

struct Status {
    uint mostSources; // That a particle has, if that is more than one slice.
    uint isNotFinite;
    uint hasStrays;
};

struct LandCell {
    vec2 flow;
    float toRock;
    float freeWay;
    uint first; // Of its capsules in the list.
    uint end;
};

struct WallPiece {
    vec2 start;
    vec2 way;
    float radius;
    float perSquare;
};

// A Physique. Each matrix is used as a mat3.
struct Shape {
    mat4 toOwn;
    mat4 toForce;
    vec4 swiftness;
};

struct Sums {
    vec3 anchor;
    uint size;
    vec4 offsets; // And their squares.
    vec4 velocities;
};

struct Jostle {
    mat4 turn;
    vec4 centre;
    vec4 shift;
    vec4 medium;
};

struct Whirl {
    vec3 right;
    float radius;
    vec3 up;
    float speed;
    vec2 centre;
    int kind;
    int unused;
};
