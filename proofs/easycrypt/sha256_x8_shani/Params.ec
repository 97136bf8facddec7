(* The parameters of sha256_x8_shani.jazz, and the array theories that they select. *)
require import AllCore.
require BArray64 BArray128.

abbrev [-printing] STREAMS = 2.

theory Variables = BArray64.
theory Schedules = BArray128.
