hblank_add_layer(effects USES base ppu PUBLIC_HEADERS ease effects table text)
