; The decoder for `fast`. Jump to `unpack` with X = 0 and Y = 0.
; It needs stream and output, and falls out at its end.
; To run it again, set fetch+1 to the stream's address, and put+1 and copy+4 to the output's.

bits  = $fb                 ; bits not yet used, followed by a 1
count = $fc

; X and Y are the low bytes of the positions in the stream and the output.
refill: pha
        jsr fetch
        rol                 ; the carry holds the 1 that was just shifted out
        sta bits
        pla
        rts

fetch:  lda stream,x
        inx
        bne fetch1
        inc fetch+2
fetch1: rts

page:   inc put+2
        inc copy+2
        inc copy+5
        rts

; A gamma code into A and `count`. 256 comes out as 0.
digit:  asl bits
        bne digit1
        jsr refill
digit1: rol
        !byte $2c           ; skips the next instruction
number: lda #1
        asl bits
        bne more
        jsr refill
more:   bcc digit
        sta count
        rts

unpack: lda #$80
        sta bits
        bne token

run:    jsr number
        cmp #1              ; clears the carry for a run of 256
run1:   jsr fetch
put:    sta output,y
        iny
        bne run2
        jsr page
run2:   dec count
        bne run1
        bcc token
        asl bits
        bne run3
        jsr refill
run3:   bcs new
        jsr number          ; the last offset again

copy:   lda output,y        ; this address is the output's, less the offset
        sta output,y
        iny
        bne copy1
        jsr page
copy1:  dec count
        bne copy
token:  asl bits
        bne token1
        jsr refill
token1: bcc run

new:    jsr number
        cmp #1
        bcc done
        jsr fetch           ; the offset is `count` pages, less this byte
        clc
        adc put+1
        sta copy+1
        lda put+2
        adc #0
        sec
        sbc count
        sta copy+2
        jsr number
        inc count
        bne copy
done:
