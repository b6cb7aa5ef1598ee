// A soft dark patch where a thing meets the stone, so that it does not seem to float.
uniform mat4 camera;
uniform mat4 placement;
pass vec2 across;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    across = corner * 2.0 - 1.0;
    gl_Position = camera * placement * vec4(across.x, 0.0, across.y, 1.0);
}
#else
out vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.0, 0.0, 0.68 * (1.0 - smoothstep(0.25, 1.0, length(across))));
}
#endif
