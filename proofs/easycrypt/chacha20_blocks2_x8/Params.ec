(* The parameters of chacha20_blocks2_x8.jazz, and the array theories that they select. *)
require import AllCore.
require BArray1536 BArray576 BArray1024.

abbrev [-printing] BLOCKS = 2.
abbrev [-printing] GROUP = 2.

theory State = BArray1536.
theory Start = BArray576.
theory Stream = BArray1024.
