; The 1k decoder, woven through the header.
    signatures
    begin_bit
    jmp begin_votes

    fields_at_24
    decode_bit
    db 0xba                     ; mov edx, to step over a field
    fields_at_44
    next_state
    jmp store_bit

    fields_at_56
    pick_voter
    fields_at_76
    jmp vote

    fields_at_80
first_voter:
    mov esi, edi
relay:
    jmp next_voter

    fields_at_96
start:
    push ebx                    ; the process's block, for the importer
    sizes_at_101
    mov esi, BASE+STREAM
    push 8
    pop ecx
    inc ecx                     ; It enters through end_bit, with a zero that changes nothing.
    clc
    db 0xb8                     ; mov eax, which takes the first state from the next field

    fields_at_120
    end_bit
    mov cl, 8
next_byte equ next_bit
    end_byte
begin_votes:
    save_coder
    jmp first_voter
vote:
    weigh_voter
    fields_at_176
    finish_weight
    cast_vote
    jmp relay
