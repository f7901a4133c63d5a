; Plays a Sointu or 4klang song on Windows. A thread renders it into scratch, ahead of the sound card.

%macro render_song 0
%if HAS_SAMPLES
    call load_samples
%endif
    push 0
    push 0
    push scratch+SONG_AT
    push render
    push 0
    push 0
    call [kernel32.CreateThread]
%endmacro

%macro play_song 0
    push 32                     ; the size of a WAVEHDR
    push song_header
    push eax                    ; which takes the device
    mov eax, esp
    push 0
    push 0
    push 0
    push song_format
    push -1                     ; WAVE_MAPPER
    push eax
    call [winmm.waveOutOpen]
    call [winmm.waveOutWrite]
%endmacro

%macro song_data 0
section .data$song
song_format:
    dw 1+SONG_STRIDE/8*2, 2     ; integers or floats, in stereo
    dd 44100, SONG_STRIDE*44100
    dw SONG_STRIDE, SONG_STRIDE*4
    dd 0
song_header:
    dd scratch+SONG_AT, SONG_BYTES, 0, 0
    dd 2, 0, 0, 0               ; WHDR_PREPARED, which saves a call
%endmacro
