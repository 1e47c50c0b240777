hblank_add_layer(effects HOT USES base ppu PUBLIC_HEADERS ease effects table text)
