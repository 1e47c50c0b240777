# Direct3D draws, or else software.
set(SDL_OPENGL OFF)
set(SDL_OPENGLES OFF)

# Each program holds parts of MinGW's runtime too.
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
