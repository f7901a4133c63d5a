; The decoder for `tiny`. Jump to `unpack` with Y = 0 and A = the stream's first byte.
; It needs stream, output and work (256 bytes of scratch), and falls out at its end.
; To run it again, set fetch+1 to the stream's address and put+1 to the output's.

count = $fb

data:   bcc put             ; the carry is set throughout a match
        tax
copy:   lda work,x          ; the last 256 bytes, by the low byte of their position
        inx
put:    sta output,y
        sta work,y
        iny
        bne stored
        inc put+2
stored: bcc next
        dec count
        bpl copy
next:   inc fetch+1
        bne fetch
        inc fetch+2
fetch:  lda stream
        dec count
        bpl data            ; a literal or a match's source; otherwise a new count
unpack: lsr
        sta count
        bne next
