// Coins, beans, mushrooms and ironwork.
#include "light.glsl"
centroid pass vec3 world;
centroid pass vec3 outward;
centroid pass vec3 paint;
centroid pass vec2 finish;  // Gloss (1 is metal), glow.
centroid pass vec3 glowing;

#ifdef VERTEX
uniform mat4 placement;
uniform vec3 glows[2 * GLOWS];
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 gloss_and_glow;

void main() {
    world = (placement * vec4(position, 1.0)).xyz;
    outward = mat3(placement) * normal;
    paint = color;
    finish = gloss_and_glow;
    glowing = GLOOM;
    for (int i = 0; i < GLOWS; i++) {
        vec3 to_glow = glows[2 * i] - world;
        glowing += glows[2 * i + 1] * glow_at(dot(to_glow, to_glow)) * 0.4;
    }
    gl_Position = camera * vec4(world, 1.0);
}
#else
out vec4 pixel;

void main() {
    vec3 n = normalize(outward), to_hand = hand - world;
    float squared = dot(to_hand, to_hand);
    vec3 l = to_hand * inversesqrt(squared);
    // A little light from any side, so that what flies past the hand is not black.
    float beam = beam_at(in_beam_space(world), squared) + flashlight * 0.3 / (1.0 + squared * 4.0);
    float facing = max(dot(n, l), 0.0);
    float glint = pow(max(dot(n, normalize(l + vec3(0.0, 0.7, 0.0))), 0.0), 36.0) * finish.x;
    vec3 sheen = mix(vec3(4.0), paint * 3.0 + 0.4, step(0.9, finish.x));
    vec3 light = paint * (BEAM * beam * (facing * 0.75 + 0.14) + glowing) + sheen * glint * beam;
    light += paint * finish.y * max(1.0 - squared * 0.0095, 0.0) / (1.0 + squared * 0.1);
    pixel = vec4(developed(light), 1.0);
}
#endif
