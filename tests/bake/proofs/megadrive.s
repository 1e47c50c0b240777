/* Shows the planes in vram.bin and colors.bin, and frame FRAME of the baked tables. */
    .text
    .global _start
_start:
    .long 0x00FFFE00, reset
    .org 0x70
    .long raster_proof_hblank, 0, vblank
    .org 0x100
    .ascii "SEGA MEGA DRIVE "
    .org 0x1F0
    .ascii "JUE"
    .org 0x200

    .macro copy label, size, command
    lea \label, %a0
    move.l #\command, (%a1)
    move.w #(\size) / 2 - 1, %d0
1:  move.w (%a0)+, -4(%a1)
    dbra %d0, 1b
    .endm

reset:
    lea 0xC00004, %a1
    /* 256x224, with maps of 32x32 at 0 and 0x2000, no sprites, and an interrupt on each line. */
    .irp word, 0x8014, 0x8104, 0x8200, 0x8300, 0x8401, 0x857C, 0x8700, 0x8A00, 0x8C00, 0x8F02, 0x9000, 0x9100, 0x9200
    move.w #\word, (%a1)
    .endr
    copy vram, vram_end-vram, 0x40000000
    copy colors, 32, 0xC0000000
    move.w #0x8164, (%a1)
    move.w #0x2500, %sr     /* VBLANK alone, until it has run once. */
1:  bra 1b

vblank:
    move.l #FRAME, -(%sp)
    jsr raster_proof_vblank
    addq.l #4, %sp
    move.w #0x2000, (%sp)
    rte

colors: .incbin "colors.bin"
vram: .incbin "vram.bin"
vram_end:
