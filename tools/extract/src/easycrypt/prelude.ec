require import AllCore IntDiv List.
from Jasmin require import JWord.

(* An integer of any Rust type is its value, and an array or slice is a list. Checked arithmetic
   is exact, so a definition here gives what the Rust gives whenever that does not panic. *)
theory Rust.
  op get (items : int list) (k : int) : int = nth 0 items k.
  op set (items : int list) (k item : int) : int list = put items k item.
  op length (items : int list) : int = size items.
  op repeat (item count : int) : int list = nseq count item.
  op part (items : int list) (start count : int) : int list = take count (drop start items).
  op set_part (items : int list) (start count : int) (inner : int list) : int list =
    take start items ++ inner ++ drop (start + count) items.

  (* for k in lo..hi, where `body` gives the next values of the variables that the loop changes. *)
  op loop ['a] (lo hi : int) (body : 'a -> int -> 'a) (start : 'a) : 'a =
    foldl body start (range lo hi).

  op and8 (a b : int) : int = W8.to_uint (W8.of_int a `&` W8.of_int b).
  op or8 (a b : int) : int = W8.to_uint (W8.of_int a `|` W8.of_int b).
  op xor8 (a b : int) : int = W8.to_uint (W8.of_int a `^` W8.of_int b).
  op not8 (a : int) : int = W8.to_uint (W8.invw (W8.of_int a)).
  op and32 (a b : int) : int = W32.to_uint (W32.of_int a `&` W32.of_int b).
  op or32 (a b : int) : int = W32.to_uint (W32.of_int a `|` W32.of_int b).
  op xor32 (a b : int) : int = W32.to_uint (W32.of_int a `^` W32.of_int b).
  op not32 (a : int) : int = W32.to_uint (W32.invw (W32.of_int a)).
  op rotate_left32 (a count : int) : int = W32.to_uint (W32.rol (W32.of_int a) count).
  op and64 (a b : int) : int = W64.to_uint (W64.of_int a `&` W64.of_int b).
  op or64 (a b : int) : int = W64.to_uint (W64.of_int a `|` W64.of_int b).
  op xor64 (a b : int) : int = W64.to_uint (W64.of_int a `^` W64.of_int b).
  op not64 (a : int) : int = W64.to_uint (W64.invw (W64.of_int a)).
  op rotate_left64 (a count : int) : int = W64.to_uint (W64.rol (W64.of_int a) count).

  (* The functions of prelude.rs. Byte 0 of a word is its lowest. *)
  op load_le32 (bytes : int list) : int =
    W32.to_uint (W4u8.pack4_t (W4u8.Pack.init (fun k => W8.of_int (get bytes k)))).
  op store_le32 (bytes : int list) (value : int) : int list =
    mkseq (fun k => W8.to_uint (W4u8.(\bits8) (W32.of_int value) k)) 4.
end Rust.
