(* The parameters of sha256_blocks8_x1_shani.jazz, and the array theories that they select. *)
require import AllCore.
require BArray32 BArray64 BArray512.

abbrev [-printing] BLOCKS = 8.
abbrev [-printing] STREAMS = 1.

theory Variables = BArray32.
theory Schedules = BArray64.
theory Message = BArray512.
