; Shows the planes in vram.bin and colors.bin, and frame FRAME of the baked tables.
.p816
.import raster_proof_vblank

.macro copy label, size, port
    ldx #port
    stx $4300
    ldx #.loword(label)
    stx $4302
    lda #^label
    sta $4304
    ldx #size
    stx $4305
    lda #1
    sta $420B
.endmacro

.segment "START"
reset:
    sei
    clc
    xce
    rep #$10
    .i16
    .a8
    ldx #$1FFF
    txs
    lda #$80
    sta $2100
    ldx #$2101
clear:
    stz a:0,x
    stz a:0,x
    inx
    cpx #$2134
    bne clear

    lda #$E0        ; Every sprite goes below the screen.
    ldx #544
hide:
    sta $2104
    dex
    bne hide

    lda #$80
    sta $2115
    ldx #0
    stx $2116
    copy vram, vram_end - vram, $1801
    stz $2121
    copy colors, 32, $2200
    lda #1          ; Mode 1, with the maps first and the tiles at word $1000.
    sta $2105
    lda #$04
    sta $2108
    lda #$11
    sta $210B
    lda #(1 << PLANES) - 1
    sta $212C
    lda #$0F
    sta $2100

in_vblank:
    lda $4212
    bmi in_vblank
drawing:
    lda $4212
    bpl drawing
    ldx #FRAME
    jsl raster_proof_vblank
    bra in_vblank

.segment "HEADER"
    .byte "HBLANK PROOF         ", $21, 0, 10, 0, 1, 0, 0
    .word $FFFF, 0
    .res 28
    .word .loword(reset), 0

.segment "ART"
colors: .incbin "colors.bin"
vram: .incbin "vram.bin"
vram_end:
