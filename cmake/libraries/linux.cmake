# A game links nothing but the C and C++ libraries: SDL loads those of X11, Wayland, PulseAudio and ALSA when it
# needs them, if they are there. PipeWire serves both of the last two.
# No game uses these, which would be taken or left according to what the builder has installed.
foreach(part KMSDRM RPI VIVANTE DIRECTFB PIPEWIRE JACK ESD ARTS NAS SNDIO OSS LIBSAMPLERATE HIDAPI_LIBUSB)
    set(SDL_${part} OFF)
endforeach()
