(* The one file of the proofs that may hold an axiom. It holds none.

   The theorems do rest on the axioms of EasyCrypt's standard library, and on those with which
   Jasmin's library defines words, arrays and instructions. *)
