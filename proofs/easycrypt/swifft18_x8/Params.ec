(* The parameters of swifft18_x8.jazz, and the arrays whose sizes follow from them. *)
require import AllCore.
require BArray1152 BArray2304 BArray9216.

abbrev [-printing] ROWS = 18.
abbrev [-printing] WIDTH = 1.

theory Key = BArray9216.
theory Input = BArray1152.
theory Nibbles = BArray2304.
