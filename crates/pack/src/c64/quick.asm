; The decoder of a self-extracting `fast` file. It reads and writes from the top down.
; Assemble it at $FC, since its first four bytes belong in the zero page. Jump to `unpack` with X = 0.
; It needs stream_end (the address after the stream) and last (that of the output's last byte),
; and falls out at its end. It runs only once.

bits:   !byte first         ; bits not yet used, followed by a 1
extra:  !byte 0             ; a length's high byte, which counts 255 bytes
place:  !byte <last, >last  ; the next byte to write

; The stream's next byte. X is the low byte of the position in it.
fetch:  txa
        bne fetch1
        dec fetch2+2
fetch1: dex
fetch2: lda stream_end,x
        rts

; A gamma code into A, which begins as 1. It sets the carry.
digit:  asl bits
        rol
        rol extra           ; with long lengths
number: asl bits
more:   bcc digit
        bne return
        tay                 ; the bits have run out, which they do only here
        jsr fetch
        rol
        sta bits
        tya
        bcc digit
return: rts

; Moves `place` down by A, which goes to Y. The carry is set before and after.
lower:  tay
        eor #$ff
        adc place
        sta place
        bcs return
        dec place+1
        sec
        rts

run:    jsr number
run1:   jsr lower
run2:   jsr fetch
        sta (place),y
        dey
        bne run2
        lda extra           ; with long runs
        beq run3            ; with long runs
        dec extra           ; with long runs
        lda #255            ; with long runs
        bne run1            ; with long runs
run3:   lda #1
        asl bits
        bcs new
        jsr number          ; the last offset again

match:  sec
        jsr lower
low:    adc #0              ; the offset, less 1
        sta copy+1
        lda place+1
high:   adc #0
        sta copy+2
copy:   lda $ffff,y
        sta (place),y
        dey
        bne copy
        lda extra           ; with long matches
        beq unpack          ; with long matches
        dec extra           ; with long matches
        lda #255            ; with long matches
        bne match           ; with long matches
unpack: lda #1
        asl bits
        bcc run

new:    jsr number
        sbc #1
        bcc done            ; the number was 256
        lsr
        sta high+1
        jsr fetch
        ror                 ; the length's first bit falls into the carry
        sta low+1
        lda #1
        jsr more
        adc #0              ; with no far matches
        ldy high+1          ; with far matches
        cpy #far            ; with far matches
        adc #1              ; with far matches
        bne match
done:
