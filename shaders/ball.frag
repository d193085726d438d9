// A particle in space, laid over all that is behind it.

in vec2 local;
flat in vec2 radiusAndLength;
flat in vec4 tint;

uniform vec3 background;
uniform float exposure;

out vec4 color;

void main() {
    color = ballOver(local, radiusAndLength.x, tint, background, exposure);
}
