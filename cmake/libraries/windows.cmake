# Direct3D draws, or else software.
set(SDL_OPENGL OFF)
set(SDL_OPENGLES OFF)
