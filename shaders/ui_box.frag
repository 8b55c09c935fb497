#version 150
#pragma include "ui_box.glsl"
