(* The parameters of chacha20_blocks21_x8.jazz, and the array theories that they select. *)
require import AllCore.
require BArray2048 BArray608 BArray10752.

abbrev [-printing] BLOCKS = 21.
abbrev [-printing] GROUP = 3.

theory State = BArray2048.
theory Start = BArray608.
theory Stream = BArray10752.
