(* The parameters of swifft16_x8.jazz, and the arrays whose sizes follow from them. *)
require import AllCore.
require BArray1024 BArray2048 BArray16384.

abbrev [-printing] ROWS = 16.
abbrev [-printing] WIDTH = 2.

theory Key = BArray16384.
theory Input = BArray1024.
theory Nibbles = BArray2048.
