# A game links nothing but the C and C++ libraries: SDL loads those of X11 and Wayland when it starts, if they are there.
# No game uses these, which would be taken or left according to what the builder has installed.
foreach(part KMSDRM RPI VIVANTE DIRECTFB ALSA PULSEAUDIO PIPEWIRE JACK ESD ARTS NAS SNDIO OSS LIBSAMPLERATE HIDAPI_LIBUSB)
    set(SDL_${part} OFF)
endforeach()
