// A skin's light, to be summed, or else its colour, to be drawn straight on the screen.

in vec3 depths;
flat in float rim;
flat in vec4 tint;

uniform float isOnScreen;
uniform vec3 background;
uniform float isPaper;
uniform float exposure;

out vec4 color;

void main() {
    color = lightOf(tint.rgb) * (tint.a * skinCover(depths, rim));
    if (isOnScreen > 0.5) {
        color *= exposure;
        color = vec4(isPaper > 0.5 ? printed(color, background) : shining(color, background), 1.0);
    }
}
