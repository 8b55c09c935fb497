// What one eye shows just now. See game/render/effects.py.
uniform vec4 view[4];
#define TICK view[0].x
#define SECONDS (TICK / 60)
#define FEVER view[0].y
#define WINDED view[0].z
#define VIGNETTE view[0].w
#define FLASH view[1]
#define FLASH_AT_EDGES view[2].x
#define HALVES_WIDE view[2].y
#define TELL view[2].z

// From -1..1 across the eye's picture, to -0.5..0.5 across one half of the canvas.
vec2 on_canvas(vec2 corner) {
    return corner * view[3].xy + view[3].zw;
}
