#version 150
#define IS_BOX (form.w == 0)
#pragma include "sticker.glsl"
