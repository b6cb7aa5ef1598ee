// Daylight that leaks round the door and hangs in the dust, in streaks.
#include "light.glsl"
pass vec3 to_eye;
pass vec2 streak;  // Along the gap; from 1 at the door to 0 where the light gives out.

#ifdef VERTEX
uniform mat4 placement;
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 along_and_strength;

void main() {
    vec4 world = placement * vec4(position, 1.0);
    to_eye = eye - world.xyz;
    streak = along_and_strength;
    gl_Position = camera * world;
}
#else
out vec4 pixel;

void main() {
    float rays = 0.62 + 0.22 * sin(streak.x * 37.0 + now * 0.5) + 0.16 * sin(streak.x * 89.0 - now * 0.8);
    float far = length(to_eye);
    float light = streak.y * streak.y * rays * smoothstep(0.1, 0.5, far) * (1.0 - smoothstep(5.0, 10.0, far));
    pixel = vec4(vec3(1.0, 0.86, 0.58) * light * min(sqrt(exposure), 1.1), 0.0);
}
#endif
