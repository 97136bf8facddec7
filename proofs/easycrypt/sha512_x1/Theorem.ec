(* For every input the kernel terminates with the specification's next state, whatever the
   specification finds in its output. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec Lanes Sha2 Sha2Spec Params Rounds Clearing.

lemma swapped_byte x k : 0 <= k < 8 => BSWAP_64 x \bits8 k = x \bits8 (7 - k).
proof.
move: k; apply each_below; cbv BSWAP_64 (\o) W8u8.Pack.to_list mkseq.
by rewrite -iotaredE /= /rev.
qed.

lemma swapped_word byte i x : (forall k, 0 <= k < 8 => x \bits8 k = byte (8 * i + k)) =>
  BSWAP_64 x = Sha.word_at byte 0 i.
proof.
move=> bytes; apply W8u8.wordP => k k_in.
by rewrite (swapped_byte _ _ k_in) bytes 1:/# /word_at /pack W8u8.pack8bE 1:// W8u8.Pack.initiE.
qed.

op compressed (state : BArray64.t) (block : BArray128.t) (next : BArray64.t) : bool =
  forall j, 0 <= j < 64 => BArray64.get8 next j = Sha.byte_of
    (Sha.compress (Sha.state_at (BArray64.get8 state) 0) (Sha.word_at (BArray128.get8 block) 0)) j.

lemma sha512_x1_correct state0 block0 :
  hoare [M.sha512_x1 : state = state0 /\ block = block0 ==> compressed state0 block0 res].
proof.
have [h is_h] : exists h, h = Sha.state_at (BArray64.get8 state0) 0 by smt().
have [m is_m] : exists m, m = Sha.word_at (BArray128.get8 block0) 0 by smt().
have [s is_s] : exists s, s = Sha.compress h m by exists (Sha.compress h m).
proc; conseq (_ : _ ==> forall j, 0 <= j < 64 => BArray64.get8 next j = Sha.byte_of s j).
+ by move=> &m _ next; rewrite is_s is_h is_m; apply.
have := Sha.item_compress h m; rewrite -is_s => sums; clear is_s.
seq 5 : (state = state0 /\ forall i, 0 <= i < 16 => scheduled w i = m i).
+ while (block = block0 /\ 0 <= k <= 16 /\ forall i, 0 <= i < k => scheduled w i = m i);
    last by clear is_h is_m sums; auto => /#.
  auto => &m [[# -> k_ge0 _ so_far] k_lt] /=; split => [/#|i i_in]; rewrite scheduled_set 1:/#.
  case (k{m} = i) => [->|other]; last by apply so_far => /#.
  by rewrite is_m; apply swapped_word => j; apply BArray128.get64d_byte.
seq 2 : ((forall i, 0 <= i < 16 => scheduled w i = m i) /\
  forall i, 0 <= i < 8 => variable v i = Sha.item h i /\ variable before i = Sha.item h i).
+ while (state = state0 /\ 0 <= k <= 8 /\
    forall i, 0 <= i < k => variable v i = Sha.item h i /\ variable before i = Sha.item h i);
    last by clear is_h is_m sums; auto => /#.
  auto => &m [[# -> k_ge0 _ so_far] k_lt] /=; have k_in : 0 <= k{m} < 8 by smt().
  split => [/#|i i_in]; rewrite !(variable_set _ _ _ _ k_in) /=.
  case (k{m} = i) => [<- /=|other]; last by apply so_far => /#.
  rewrite is_h /state_at (Sha.item_state_of _ _ k_in).
  by split; apply swapped_word => j; apply BArray64.get64d_byte.
clear is_h is_m; seq 1 : (forall i, 0 <= i < 8 => variable v i + variable before i = Sha.item s i).
+ call (sha2_rounds_lanes (fun _ => h) (fun _ => m)); auto => &m [in_w initial]; rewrite /lane.
  split => [|_ result ended i i_in].
  + by split => l i _ i_in; [have [] := initial i i_in | exact in_w].
  by have [_ ->] := initial i i_in; rewrite (ended 0 i _ i_in) 1:// (sums i i_in); ring.
clear sums; while (0 <= k <= 8 /\
  (forall i, k <= i < 8 => variable v i + variable before i = Sha.item s i) /\
  forall j, 0 <= j < 8 * k => BArray64.get8 next j = Sha.byte_of s j); last by auto => /#.
auto => &m [[# k_ge0 _ sums so_far] k_lt] /=; have k_in : 0 <= k{m} < 8 by smt().
split; [smt() | split => [i i_in|j j_in]]; rewrite !(variable_set _ _ _ _ k_in) /=.
+ by rewrite (: k{m} <> i) 1:/# /=; apply sums => /#.
rewrite BArray64.get8_set64dE; case (j < 8 * k{m}) => side.
+ by rewrite ifF 1:/#; apply so_far => /#.
by rewrite ifT 1:/# swapped_byte 1:/# sums 1:/# -Sha.byte_of_item 1:/#; congr; ring.
qed.

lemma sha512_x1_terminates : islossless M.sha512_x1.
proof.
proc; while true (8 - k); first by auto => /#.
wp; call sha2_rounds_terminates; while true (8 - k); first by auto => /#.
by wp; while true (16 - k); auto => /#.
qed.

lemma sha512_x1_total state0 block0 :
  phoare [M.sha512_x1 : state = state0 /\ block = block0 ==> compressed state0 block0 res] = 1%r.
proof. by conseq sha512_x1_terminates (sha512_x1_correct state0 block0). qed.

lemma sha512_x1_equals_spec (state0 : BArray64.t) (block0 : BArray128.t) :
  phoare [M.hg_avx2_sha512_x1 : state = state0 /\ block = block0 ==>
    forall old, size old = 64 =>
      byte_string (BArray64.get8 res) 0 64 =
      sha512_compress old (byte_string (BArray64.get8 state0) 0 64)
        (byte_string (BArray128.get8 block0) 0 128)] = 1%r.
proof.
proc; call clearing_terminates; call (sha512_x1_total state0 block0); auto => &m [-> ->].
split => [//|_ next each old size_old]; rewrite (sha512_compress_standard _ _ _ _ _ size_old).
by apply eq_in_mkseq => j j_in /=; rewrite (each j j_in).
qed.
