#version 150
#define PLAIN
#pragma include "ui_box.glsl"
