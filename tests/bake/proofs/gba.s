/* Shows the planes in vram.bin and colors.bin, and frame FRAME of the baked tables. */
    .text
    .arm
    .global _start
_start:
    b reset
    .org 0xB2
    .byte 0x96
    .org 0xC0

colors: .incbin "colors.bin"
vram: .incbin "vram.bin"
vram_end:

    .macro copy label, size, to
    ldr r0, =0x040000D4
    ldr r1, =\label
    ldr r2, =\to
    ldr r3, =0x80000000 + (\size) / 2
    stmia r0, {r1-r3}
    .endm

reset:
    copy vram, vram_end-vram, 0x06001000
    copy colors, 32, 0x05000000
    mov r4, #0x04000000
    ldr r0, =0x03010200     /* The maps are in blocks 2 and 3, and the tiles follow. */
    str r0, [r4, #8]
    mov r0, #((1 << PLANES) - 1) << 8
    strh r0, [r4]

in_vblank:
    ldrh r0, [r4, #6]
    cmp r0, #160
    bhs in_vblank
drawing:
    ldrh r0, [r4, #6]
    cmp r0, #160
    blo drawing
    ldr r0, =FRAME
    bl raster_proof_vblank
    b in_vblank
    .pool
