//! Frames and sound become AVI, GIF, APNG, MP4 or Y4M.
