; Shows the digit of each key that is pressed, with a bar under it.
    .set LEFT, 30

start:
    ld v1, LEFT
    ld v2, 12
    ld v3, 12 + 6
1:  ld v0, k
    cls
    call draw
    jp 1b

draw:
    ld f, v0
    drw v1, v2, 5
    ld i, bar
    drw v1, v3, end - bar
    ret

bar: .byte 0xf0
end:
