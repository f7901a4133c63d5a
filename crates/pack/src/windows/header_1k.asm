; The 1k decoder, woven through the header.
    signatures
    begin_bit
    jmp first_voter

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
    sizes_at_100
    mov esi, BASE+STATE
next_byte:
    push 8
    pop ecx
    jmp next_bit

    fields_at_120
    end_bit
vote:
    weigh_voter
    mov edx, strict dword 0     ; the size of the debug directory
    cast_vote
    jmp relay
