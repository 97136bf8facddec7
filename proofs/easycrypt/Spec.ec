(* Generated from spec/hacspec by `make extract`. Do not edit. *)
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
  op and32 (a b : int) : int = W32.to_uint (W32.of_int a `&` W32.of_int b).
  op or32 (a b : int) : int = W32.to_uint (W32.of_int a `|` W32.of_int b).
  op xor32 (a b : int) : int = W32.to_uint (W32.of_int a `^` W32.of_int b).
  op rotate_left32 (a count : int) : int = W32.to_uint (W32.rol (W32.of_int a) count).
end Rust.

op CHACHA20_CONSTANTS : int list = [1634760805; 857760878; 2036477234; 1797285236].

op CHACHA20_COUNTER : int = 8.

op chacha_quarter_round (x : int list) (a : int) (b : int) (c : int) (d : int) =
  let x = (Rust.set x a (((Rust.get x a) + (Rust.get x b)) %% 4294967296)) in
  let x = (Rust.set x d (Rust.rotate_left32 (Rust.xor32 (Rust.get x d) (Rust.get x a)) 16)) in
  let x = (Rust.set x c (((Rust.get x c) + (Rust.get x d)) %% 4294967296)) in
  let x = (Rust.set x b (Rust.rotate_left32 (Rust.xor32 (Rust.get x b) (Rust.get x c)) 12)) in
  let x = (Rust.set x a (((Rust.get x a) + (Rust.get x b)) %% 4294967296)) in
  let x = (Rust.set x d (Rust.rotate_left32 (Rust.xor32 (Rust.get x d) (Rust.get x a)) 8)) in
  let x = (Rust.set x c (((Rust.get x c) + (Rust.get x d)) %% 4294967296)) in
  let x = (Rust.set x b (Rust.rotate_left32 (Rust.xor32 (Rust.get x b) (Rust.get x c)) 7)) in
  x.

op chacha_double_round (x : int list) =
  let x = (chacha_quarter_round x 0 4 8 12) in
  let x = (chacha_quarter_round x 1 5 9 13) in
  let x = (chacha_quarter_round x 2 6 10 14) in
  let x = (chacha_quarter_round x 3 7 11 15) in
  let x = (chacha_quarter_round x 0 5 10 15) in
  let x = (chacha_quarter_round x 1 6 11 12) in
  let x = (chacha_quarter_round x 2 7 8 13) in
  let x = (chacha_quarter_round x 3 4 9 14) in
  x.

op chacha20_block (input : int list) (ahead : int) =
  let start = (Rust.repeat 0 16) in
  let start = (Rust.set_part start 0 4 CHACHA20_CONSTANTS) in
  let start = (Rust.set_part start 4 (16 - 4) input) in
  let start = (Rust.set start (4 + CHACHA20_COUNTER) (((Rust.get input CHACHA20_COUNTER) + ahead) %% 4294967296)) in
  let x = start in
  let x = Rust.loop 0 10 (fun x _round =>
    let x = (chacha_double_round x) in
    x) x in
  let x = Rust.loop 0 16 (fun x w =>
    let x = (Rust.set x w (((Rust.get x w) + (Rust.get start w)) %% 4294967296)) in
    x) x in
  x.

op SWIFFT_N : int = 64.

op SWIFFT_OMEGA : int = 42.

op SWIFFT_Q : int = 257.

op omega_powers =
  let powers = (Rust.repeat 0 (2 * SWIFFT_N)) in
  let power = 1 in
  let (powers, power) = Rust.loop 0 (2 * SWIFFT_N) (fun state_ k => let (powers, power) = state_ in
    let powers = (Rust.set powers k (power %% 65536)) in
    let power = ((power * SWIFFT_OMEGA) %% SWIFFT_Q) in
    (powers, power)) (powers, power) in
  powers.

op swifft_e (p : int) =
  ((((((32 * (p %% 2)) + (16 * ((p %/ 2) %% 2))) + (8 * ((p %/ 4) %% 2))) + (4 * ((p %/ 8) %% 2))) + (2 * ((p %/ 16) %% 2))) + (p %/ 32)).

op gswifft (a : int list) (x : int list) =
  let powers = omega_powers in
  let z = (Rust.repeat 0 SWIFFT_N) in
  let z = Rust.loop 0 SWIFFT_N (fun z i =>
    let weight = (Rust.repeat 0 SWIFFT_N) in
    let weight = Rust.loop 0 SWIFFT_N (fun weight p =>
      let weight = (Rust.set weight p (Rust.get powers ((((2 * i) + 1) * (swifft_e p)) %% (2 * SWIFFT_N)))) in
      weight) weight in
    let sum = 0 in
    let sum = Rust.loop 0 ((Rust.length x) %/ SWIFFT_N) (fun sum r =>
      let row = 0 in
      let row = Rust.loop 0 SWIFFT_N (fun row p =>
        let row = ((row + ((Rust.get x ((SWIFFT_N * r) + p)) * (Rust.get weight p))) %% 4294967296) in
        row) row in
      let sum = (sum + ((Rust.get a ((SWIFFT_N * r) + i)) * (row %% SWIFFT_Q))) in
      sum) sum in
    let z = (Rust.set z i ((sum %% SWIFFT_Q) %% 65536)) in
    z) z in
  z.

op PACK9_BYTES : int = 72.

op pack9 (z : int list) =
  let packed = (Rust.repeat 0 PACK9_BYTES) in
  let packed = Rust.loop 0 SWIFFT_N (fun packed i =>
    let field = ((Rust.get z i) * 2 ^ (i %% 8) %% 65536) in
    let packed = (Rust.set packed ((9 * i) %/ 8) (Rust.or8 (Rust.get packed ((9 * i) %/ 8)) (field %% 256))) in
    let packed = (Rust.set packed (((9 * i) %/ 8) + 1) ((field %/ 2 ^ 8) %% 256)) in
    packed) packed in
  packed.

op SWIFFT_MAX_ROWS : int = 32.

op mat (a : int list) (s : int list) =
  let m = ((Rust.length s) %/ SWIFFT_N) in
  let a = Rust.loop 0 (Rust.length s) (fun a k =>
    let a = (Rust.set a k (Rust.get s ((m * (k %% SWIFFT_N)) + (k %/ SWIFFT_N)))) in
    a) a in
  a.

op bit_of (s : int list) (p : int) =
  (Rust.and8 ((Rust.get s (p %/ 8)) %/ 2 ^ (p %% 8)) 1).

op swifft (a : int list) (s : int list) =
  let x = (Rust.repeat 0 (SWIFFT_N * SWIFFT_MAX_ROWS)) in
  let x = Rust.loop 0 (8 * (Rust.length s)) (fun x p =>
    let x = (Rust.set x p (bit_of s p)) in
    x) x in
  (gswifft a (Rust.part x 0 (8 * (Rust.length s)))).

op swifft_packed (s : int list) (x : int list) =
  let a = (Rust.repeat 0 (SWIFFT_N * SWIFFT_MAX_ROWS)) in
  let a = (Rust.set_part a 0 (Rust.length s) (mat (Rust.part a 0 (Rust.length s)) s)) in
  let z = (swifft (Rust.part a 0 (Rust.length s)) x) in
  (pack9 z).
