; The decoder for `best`. Jump to `unpack` with X = 0 and Y = 0.
; It needs stream, output, step and work (512 bytes of scratch, from the start of a page), and
; falls out at its end.
; To run it again, set fetch+1 to the stream's address, put+3 to the output's, and new+6 to its low byte.

chances = $57               ; a pointer, to the page of tokens or the page of literals
state   = $59               ; the coder's 16 bits
bits    = $5b               ; bits not yet used, followed by a 1
value   = $5c               ; the number just read
place   = $5e               ; the low byte of the position in the output

; One decision, with the chance at Y, into the carry. It leaves X at 0.
refill: asl bits
        bne shift
fetch:  lda stream
        inc fetch+1
        bne fetch1
        inc fetch+2
fetch1: rol                 ; the carry holds the 1 that was just shifted out
        sta bits
shift:  rol state
        rol state+1
        dey
next:   iny
decide: lda state+1
        bpl refill
        lda (chances),y
        tax
        lsr                 ; repeated to the file's rate
        sbc (chances),y
        eor #$ff            ; the chance, less its rounded part
        cpx state
        php
        bcc zero
        adc #step-1
        sta (chances),y
        lda state
        inx
        bne scale
zero:   sta (chances),y
        txa
        eor #$ff
        tax
        adc state
scale:  stx state           ; state = slots * its high byte + the slot's place among them
        ldx #8
        lsr state
scale1: bcc scale2
        clc
        adc state+1
scale2: ror
        ror state
        dex
        bne scale1
        sta state+1
        plp
return: rts

; A gamma code into `value`, with chances from Y+1 on. It sets the carry.
number: stx value+1
        inx
        stx value
digit:  jsr next
        bcs return
        jsr next
        rol value
        rol value+1
        bcc digit

put:    ldx place
        sta output,x
        inc place
        bne return
        inc put+4
        inc from+2
        rts

unpack: lda #$80
clear:  sta work,x
        sta work+256,x
        inx
        bne clear
        sta bits
        stx state
        stx state+1
        stx place
        stx chances
        lda #>work
        sta chances+1
        bne token

literal:
        inc chances+1
        lda #1
node:   tay
        jsr decide
        tya
        rol
        bcc node
        dec chances+1
        jsr put
        ldy #0
token:  jsr decide
        bcc literal
        jsr next
        ldy #95
        bcc length          ; the last offset again
new:    ldy #3
        jsr number
        lda #<output
        sbc value
        sta from+1
        lda put+4
        sbc value+1
        bcc done            ; the offset reaches below address 0
        sta from+2
        ldy #63
length: jsr number
copy:   ldx place
from:   lda output,x
        jsr put
        dec value
        bne copy
        ldy #2
        bne token
done:
