(* The pieces of a signature of SLH-DSA, and how they are joined. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Bytes Batch Merkle Treehash Wots Paths
  Hypertree SlhLayout.

op path_at (sig : int list) (place : SlhPart) =
  part sig place.`SlhPart_path (place.`SlhPart_end - place.`SlhPart_path).
op opening_at (sig : int list) (place : SlhPart) =
  part sig place.`SlhPart_start (place.`SlhPart_path - place.`SlhPart_start).

op [opaque smt_opaque] part_nodes s signer digest p : nodes =
  nodes_of (key_of signer) (secret_seed signer) (slh_part s digest p).`SlhPart_tree.

op [opaque smt_opaque] top_of s digest p = (slh_part s digest p).`SlhPart_index %/ 2 ^ levels s p.
op root_of s signer digest p = part_nodes s signer digest p (levels s p) (top_of s digest p).

(* The path of part p in `sig`, with the levels that have been filled in. *)
op with_levels s signer digest sig p (levels_ : int -> bool) =
  kept (n_of s) (levels s p) (part_nodes s signer digest p) (slh_part s digest p).`SlhPart_index
    levels_
    (path_at sig (slh_part s digest p)).

lemma size_part_nodes s signer digest p level k : serves s (key_of signer) =>
  size (part_nodes s signer digest p level k) = n_of s.
proof. by move=> [[plain _] [<- _]]; rewrite /part_nodes size_nodes_of. qed.

lemma size_path_at s key digest sig p : is_slh_set s => serves s key => 0 <= p < k_of s + d_of s =>
  size (path_at sig (slh_part s digest p)) = n_of s * levels s p.
proof.
by move=> hs hk hp; have /= [# _ _ <- _ _ le _ _ _] := slh_layout s key digest p hs hk hp;
  rewrite /path_at /=; clear -le; smt().
qed.

(* Writing one part's path or opening leaves R and all else as it was. *)
lemma write_part s key digest (sig : int list) p (path : bool) v :
  is_slh_set s => serves s key => 0 <= p < k_of s + d_of s => size sig = slh_signature_bytes s =>
  let place = slh_part s digest p in
  let at = if path then place.`SlhPart_path else place.`SlhPart_start in
  let length = (if path then place.`SlhPart_end else place.`SlhPart_path) - at in
  size v = length =>
  part (set_part sig at length v) 0 (n_of s) = part sig 0 (n_of s) /\
  forall q, 0 <= q < k_of s + d_of s => let other = slh_part s digest q in
    path_at (set_part sig at length v) other = (if path /\ q = p then v else path_at sig other) /\
    opening_at (set_part sig at length v) other = (if !path /\ q = p then v else
      opening_at sig other).
proof.
move=> ^ hs [[[n0 _] _] _] hk hp zs /=; have /= [# _ _ _ a b c d _ after] := slh_layout s key digest
  p hs hk hp.
move=> zv; split; first by rewrite part_outside //; clear -a b c d n0 zs; smt().
move=> q hq; have /= [# _ _ _ a' b' c' d' _ /(_ p) before] := slh_layout s key digest q hs hk hq.
have {after} after := after q; rewrite /path_at /opening_at; clear hs hk; case (q = p) =>
  [->|ne] /=.
+ by move: zv; case path => _ zv; rewrite part_written 4:part_outside // /#.
by rewrite !part_outside // /#.
qed.

(* A node `cut` levels below another. *)
lemma piece_is_node level position cut i : is_node level position => 0 <= cut <= level =>
  0 <= i < 2 ^ cut =>
  is_node (level - cut) (position * 2 ^ cut + i) /\ 0 <= position * 2 ^ cut /\
    (position + 1) * 2 ^ cut <= 4294967296.
proof.
move=> [hl [p0 fits]] hc hi; have c := pow_positive cut; have r := pow_positive (level - cut).
move: fits; rewrite /is_node {1}(: level = cut + (level - cut)) 1:/# pow_add 1,2:/# -mulzA.
have := mul_le (2 ^ cut) 0 position; have := mul_le (2 ^ (level - cut)) (position * 2 ^ cut + i + 1)
  ((position + 1) * 2 ^ cut).
by have := mul_le ((position + 1) * 2 ^ cut) 1 (2 ^ (level - cut));
  move: (2 ^ cut) (2 ^ (level - cut)) c r hi => /#.
qed.

(* After `count` pieces: their roots, and the low levels of each path whose leaf lies in one of
   them. *)
op has_pieces s signer digest (sig : int list) (count : int) (x roots : int list) =
  let cut = slh_sign_cut s in
  size x = size sig /\ size roots = SLH_MAX_N * SLH_MAX_PIECES /\ part x 0 (n_of s) =
    part sig 0 (n_of s) /\
  forall p, 0 <= p < k_of s + d_of s =>
    (forall i, 0 <= i < 2 ^ cut => 2 ^ cut * p + i < count =>
      item (n_of s) roots (2 ^ cut * p + i) = part_nodes s signer digest p (levels s p - cut)
        (top_of s digest p * 2 ^ cut + i)) /\
    path_at x (slh_part s digest p) = with_levels s signer digest sig p (fun l =>
      l < levels s p - cut /\
      2 ^ cut * p + (slh_part s digest p).`SlhPart_index %/ 2 ^ (levels s p - cut) %% 2 ^ cut
        < count).

lemma pieces_fit s : is_slh_set s =>
  slh_sign_pieces s = 2 ^ slh_sign_cut s * (k_of s + d_of s) /\
  0 < slh_sign_pieces s <= 208 /\ n_of s * slh_sign_pieces s <= 6656.
proof.
move=> ^ [bounds _] /slh_sign_cut_is /= [# _ _ c0 _]; rewrite /slh_sign_pieces (mulzC (_ + _)%Int).
have := mul_le (2 ^ slh_sign_cut s) 1 (k_of s + d_of s);
  move: (2 ^ slh_sign_cut s * (k_of s + d_of s)) => m.
move: (2 ^ _) c0 => c c0 a b; rewrite pmod_small 1:/# /=; have := mul_le m (n_of s) 32; smt().
qed.

lemma no_pieces s signer digest sig : is_slh_set s => serves s (key_of signer) =>
  has_pieces s signer digest sig 0 sig (repeat 0 6656).
proof.
move=> ^ hs [[[n0 _] _] _] hk; rewrite /has_pieces /=; split => // p hp.
have low : 0 <= 2 ^ slh_sign_cut s * p by apply StdOrder.IntOrder.mulr_ge0; smt(pow_positive).
split; first by move: (_ * p) low; clear; smt().
rewrite /with_levels kept_none // 1:(size_path_at s (key_of signer)) // => l _ /=;
  pose own := _ %/ 2 ^ _.
by have := mod_pow own (slh_sign_cut s); move: (_ * p) low (own %% 2 ^ slh_sign_cut s); clear;
  smt().
qed.

lemma slh_sign_piece_is s signer digest sig piece x roots :
  is_slh_set s => serves s (key_of signer) => size sig = slh_signature_bytes s =>
    0 <= piece < slh_sign_pieces s =>
  has_pieces s signer digest sig piece x roots =>
  let r = slh_sign_piece x roots s signer digest piece in has_pieces s signer digest sig (piece + 1)
    r.`1 r.`2.
proof.
move=> ^ hs [[[n0 n1] _] _] ^ hk [wots [n _]] zs; have [# all_ _ most room] := pieces_fit s hs.
move: most room; rewrite all_ /has_pieces /slh_sign_piece /=.
have /= [# cut0 high c0 _ _] := slh_sign_cut_is s hs; move: (slh_sign_cut s) cut0 high c0 =>
  cut cut0 high c0 most room.
move=> hpiece [# zx zr same parts]; pose p := piece %/ 2 ^ cut; pose i := piece %% 2 ^ cut.
have hp : 0 <= p < k_of s + d_of s by rewrite divz_ge0 // ltz_divLR // mulzC.
have hi : 0 <= i < 2 ^ cut by apply mod_pow.
have split_ : piece = 2 ^ cut * p + i by rewrite mulzC -divz_eq.
move: p i hp hi split_ => p i hp hi split_; have /= [index [length _]] := slh_layout s _ digest p hs
  hk hp.
have top_ : is_node (levels s p) (top_of s digest p) by rewrite /top_of ancestor_is_node //;
  have := high p; clear -cut0; smt().
have [node [t0 t1]] := piece_is_node _ _ cut i top_ _ hi; first by have := high p; clear -cut0;
  smt().
have p0 : 0 <= 2 ^ cut * p by apply StdOrder.IntOrder.mulr_ge0; clear -c0 hp; smt().
rewrite (slh_top_is s (key_of signer)) //= -/(top_of s digest p) (mulzC p)
  (pmod_small (2 ^ cut * p)).
+ by clear -p0 split_ hi hpiece most; smt().
rewrite (: piece - 2 ^ cut * p = i) 2:(pmod_small i) 3:pmod_small;
  1..3: by clear -split_ hi hpiece most p0 t0 t1; smt().
have gr := wots_grows (signer_at signer (slh_part s digest p).`SlhPart_tree) _;
  first by rewrite /signer_at.
have zp := size_path_at s _ digest x p hs hk hp; have zn : max 0 (n_of s) = n_of s by clear -n0;
  smt().
rewrite -/(path_at x _) (treehash_is _ (levels s p) _ _ _ _ _ _ gr) //= ?zn // 1:/signer_at //= 1:n
  //.
rewrite /node_and_path /signer_at /= -/(part_nodes s signer digest p) zx zr /=;
  pose path := kept _ _ _ _ _ _.
have /= [-> written] := write_part s _ digest x p true path hs hk hp _ _;
  [by rewrite zx | by rewrite length size_kept |].
rewrite same /= => q hq; have [-> _] := written q hq; have [old_roots old_path] := parts q hq;
  clear written parts gr.
have apart : forall j, 0 <= j < 2 ^ cut => (2 ^ cut * q + j = piece <=> q = p /\ j = i).
+ move=> j hj; have := div_row _ q j hj; have := div_row _ p i hi; rewrite split_ => -[a b] [c d].
  by split => [e|[-> ->]] //; rewrite -c -{2}d e a b.
split => [j hj lt|].
+ have [a b] := item_fits (2 ^ cut) q _ _ hq; first by clear -c0; smt().
  rewrite (item_set _ (2 ^ cut * (k_of s + d_of s))) ?zr ?size_part_nodes //;
    first by clear -a b hj; smt().
  by case (2 ^ cut * q + j = piece) => [/(apart j hj) [-> ->]|ne] //; apply old_roots => //;
    clear -lt ne; smt().
pose own := _ %/ 2 ^ (levels s q - cut); have {apart} apart := apart (own %% 2 ^ cut)
  (mod_pow own cut).
move: old_path; rewrite -/own; case (q = p) => [->>|ne] old_path; last first.
+ rewrite old_path /with_levels; congr; apply fun_ext => l /=.
  by move: (2 ^ cut * q + own %% 2 ^ cut) apart; clear -ne; smt().
rewrite /path old_path /with_levels; apply kept_more => // [l k|l _ /=];
  first by apply size_part_nodes.
have : own = top_of s digest p * 2 ^ cut + own %% 2 ^ cut.
+ rewrite {1}(divz_eq own (2 ^ cut)) {1}/own shift_twice // 2:(: levels s p - cut + cut =
    levels s p) 2:#ring 2:/top_of //.
  by have := high p; clear; smt().
rewrite -/own split_; move: (own %% 2 ^ cut) (top_of s digest p * 2 ^ cut) (2 ^ cut * p) => a b c.
by clear old_path apart; move: own; clear; smt().
qed.

(* What the layers of the hypertree sign. *)
op [opaque smt_opaque] message_of s signer digest (layer : int) =
  if layer = 0 then
    tweakable (key_of signer) (few_of s digest) (public_key_tweak (few_of s digest).`Tree_key_pair)
      (table (n_of s) (k_of s) (root_of s signer digest))
  else root_of s signer digest (k_of s + layer - 1).

(* Every part has its opening and its path. *)
op is_signed s signer digest (sig : int list) =
  size sig = slh_signature_bytes s /\ forall p, 0 <= p < k_of s + d_of s => let place =
    slh_part s digest p in
    path_at sig place = path_of (n_of s) (levels s p) (part_nodes s signer digest p)
      place.`SlhPart_index /\
    opening_at sig place =
      if p < k_of s then fors_secret_at (key_of signer) (secret_seed signer) place.`SlhPart_tree
        place.`SlhPart_index
      else wots_signature (key_of signer) (secret_seed signer) place.`SlhPart_tree
        place.`SlhPart_index
        (message_of s signer digest (p - k_of s)).

lemma slh_sign_finish_is s signer digest sig x roots :
  is_slh_set s => serves s (key_of signer) => size sig = slh_signature_bytes s =>
  has_pieces s signer digest sig (slh_sign_pieces s) x roots =>
  let signed = (slh_sign_finish x roots s signer digest).`1 in
  part signed 0 (n_of s) = part sig 0 (n_of s) /\ is_signed s signer digest signed.
proof.
move=> ^ hs [^ bounds [[n0 n1] _] _] ^ hk [^ wots [plain _] [n [h _]]] zs.
have [# all_ _ most room] := pieces_fit s hs.
move: most room; rewrite all_ /has_pieces /slh_sign_finish /slh_sign_layers pow_4 /=.
have /= [# cut0 high c0 c1 _] := slh_sign_cut_is s hs; move: (slh_sign_cut s) cut0 high c0 c1 =>
  cut cut0 high c0 c1 most room.
move=> [# zx zr same parts]; have zn : max 0 (n_of s) = n_of s by clear -n0; smt().
pose r := loop _ _ _ _.
have : holds (fun count (r : int list * int list * int list * int list) =>
  let (y, rest, scratch, tops) = r in
  size y = slh_signature_bytes s /\ size rest = 6656 /\ size scratch = 512 /\ size tops =
    SLH_MAX_N * SLH_MAX_PARTS /\
  part y 0 (n_of s) = part sig 0 (n_of s) /\
  (forall j, 2 ^ cut * count <= j < 2 ^ cut * (k_of s + d_of s) => item (n_of s) rest j =
    item (n_of s) roots j) /\
  forall p, 0 <= p < k_of s + d_of s => let place = slh_part s digest p in
    if p < count then
      item (n_of s) tops p = root_of s signer digest p /\
      path_at y place = path_of (n_of s) (levels s p) (part_nodes s signer digest p)
        place.`SlhPart_index /\
      (p < k_of s => opening_at y place = fors_secret_at (key_of signer) (secret_seed signer)
        place.`SlhPart_tree place.`SlhPart_index)
    else path_at y place = path_at x place) (k_of s + d_of s) r.
+ apply loop_ind => /=; clear r; first by clear -bounds; smt().
  - by rewrite zx zs zr same /=; do 2! split => //; move=> p hp; rewrite (: !(p < 0)) //; clear -hp;
      smt().
  move=> p [y rest scratch tops] hp /= [# zy zrest zscratch ztops first_ untouched earlier].
  have /= [# i0 i1 length _ _ _ _ secret _] := slh_layout s _ digest p hs hk hp;
    have [low_roots low_path] := parts p hp.
  have hc : 0 <= cut <= levels s p /\ levels s p <= 32 by have := high p; clear -cut0; smt().
  have top_ : is_node (levels s p) (top_of s digest p) by rewrite /top_of ancestor_is_node //;
    clear -hc; smt().
  have [_ [_ t1]] := piece_is_node _ _ cut 0 top_ _ _ => //; first by case: hc.
  have [a b] := item_fits (2 ^ cut) p _ _ hp; first by clear -c0; smt().
  have fit : 0 <= n_of s * (2 ^ cut * p) /\ n_of s <= n_of s * 2 ^ cut <= 512 /\
    n_of s * (2 ^ cut * p + 2 ^ cut) <= 6656.
  - have := mul_le (n_of s) 0 (2 ^ cut * p); have := mul_le (n_of s) 1 (2 ^ cut);
      have := mul_le (n_of s) (2 ^ cut) 16.
    by have := mul_le (n_of s) (2 ^ cut * p + 2 ^ cut) (2 ^ cut * (k_of s + d_of s));
      clear -a b n0 n1 c0 c1 room; smt().
  rewrite !(pmod_small _ 18446744073709551616); 1,2: by clear -fit n0; smt().
  rewrite (: n_of s * (p + 1) * 2 ^ cut - n_of s * p * 2 ^ cut = n_of s * 2 ^ cut) 1:#ring.
  rewrite (slh_top_is s (key_of signer)) //= -/(top_of s digest p) -/(path_at y _);
    pose N := part_nodes s signer digest p.
  have -> : part rest (n_of s * p * 2 ^ cut) (n_of s * 2 ^ cut) =
    row (n_of s) N (levels s p - cut) cut (top_of s digest p).
  - apply is_table => //= [|i hi]; first by clear -fit n0; smt().
    by rewrite (item_part (2 ^ cut * p) (2 ^ cut)) 2:untouched 3:low_roots //; clear -hi n0 b;
      smt().
  have tr : is_tree (key_of signer) (slh_part s digest p).`SlhPart_tree N by rewrite /N /part_nodes
    nodes_of_is_tree.
  have := merkle_reduce_path_is N (levels s p) scratch (path_at y (slh_part s digest p)) _ _
    (levels s p - cut) (levels s p)
    (top_of s digest p) (slh_part s digest p).`SlhPart_index plain tr.
  rewrite (: levels s p - (levels s p - cut) = cut) 1:#ring n (size_path_at s (key_of signer)) //.
  move=> /(_ _ _ _ _ _ _) //; [by clear -hc; smt() | by case: top_ => _ [] | by clear -fit zscratch;
    smt() |].
  move=> [nodes' scratch' [# -> znodes zscratch' root]] /=; pose path := kept _ _ _ _ _ _.
  have whole : path = path_of (n_of s) (levels s p) N (slh_part s digest p).`SlhPart_index.
  - have /= e := earlier p hp;
      rewrite /path e low_path /with_levels (kept_more _ _ _ _ _ _ (fun _ => true)) ?kept_all //.
    * by move=> l k; apply size_part_nodes.
    move=> l hl /=; rewrite /top_of /=; pose own := _ %/ 2 ^ (levels s p - cut);
      have := mod_pow own cut.
    by move: (own %% 2 ^ cut); clear -b hl; smt().
  have /= [r1 written] := write_part s _ digest y p true path hs hk hp zy _.
  - by rewrite length size_kept // (size_path_at s (key_of signer)).
  move: r1 written; pose y1 := set_part y _ _ path; move=> r1 written; have z1 : size y1 =
    slh_signature_bytes s by rewrite /y1.
  pose y2 := if p < k_of s then _ else y1.
  have [# -> -> opened] : size y2 = slh_signature_bytes s /\ part y2 0 (n_of s) =
    part y1 0 (n_of s) /\
    forall q, 0 <= q < k_of s + d_of s => path_at y2 (slh_part s digest q) =
      path_at y1 (slh_part s digest q) /\
      opening_at y2 (slh_part s digest q) = if q = p /\ p < k_of s then
        fors_secret_at (key_of signer) (secret_seed signer)
        (slh_part s digest p).`SlhPart_tree (slh_part s digest p).`SlhPart_index else
          opening_at y1 (slh_part s digest q).
  - rewrite /y2; case (p < k_of s) => //= /secret [one _]; rewrite z1 /fors_secret /= thash_is /=;
      first by clear -one n n0; smt().
    rewrite /fors_secret_at n; pose v := tweakable _ _ _ _;
      have /= := write_part s _ digest y1 p false v hs hk hp z1.
    by apply; rewrite size_tweakable // n one; ring.
  rewrite r1 first_ zrest zscratch' zscratch copy_item_is /= ztops /=; split => [j hj|q hq].
  - rewrite (item_set_part (2 ^ cut * (k_of s + d_of s)) (2 ^ cut * p) (2 ^ cut)) 2:ifF 3:untouched
      //;
      by clear -hj a b c0 n0 room zrest; smt().
  have [-> ->] := opened q hq; have [-> ->] := written q hq; have := earlier q hq.
  rewrite (item_set _ (k_of s + d_of s)) ?size_item //;
    1,2: by have := mul_le (k_of s + d_of s) (n_of s) 32; clear -bounds ztops; smt().
  rewrite ?n; case (q = p) => [->|ne] /=; last by rewrite (: (q < p + 1) = (q < p)) //; clear -ne;
    smt().
  by rewrite ltzS /= whole /item /= root /root_of /N /= => _ ->.
rewrite /holds; case: r => y rest scratch tops /= [# zy _ _ ztops first_ _ done_];
  clear parts high most room.
have {done_} done_ : forall p, 0 <= p < k_of s + d_of s => let place = slh_part s digest p in
  item (n_of s) tops p = root_of s signer digest p /\
  path_at y place = path_of (n_of s) (levels s p) (part_nodes s signer digest p)
    place.`SlhPart_index /\
  (p < k_of s => opening_at y place = fors_secret_at (key_of signer) (secret_seed signer)
    place.`SlhPart_tree place.`SlhPart_index).
+ by move=> p ^ /done_ + [_ lt]; rewrite lt.
have total := slh_signature_bytes_is s _ hs hk; have [# _ o0 ep p0] := ht_sizes _ wots _;
  first by clear -h bounds; smt().
have hk1 : 0 <= k_of s - 1 < k_of s by clear -bounds; smt().
have /= [# _ _ _ a b c d _ _] := slh_layout s _ digest (k_of s - 1) hs hk _; first by clear -bounds;
  smt().
have {a b c d} ends : n_of s <= fors_end s <= slh_signature_bytes s.
+ by move: a b c d; rewrite slh_fors_part //= -/(fors_end s); move: (_ * (k_of s - 1)); clear;
    smt().
rewrite slh_fors_part //= -/(fors_end s) zy (: slh_signature_bytes s - fors_end s =
  ht_part_bytes (key_of signer) * d_of s) 1:total 1:#ring.
rewrite (: n_of s * (k_of s - 1 + d_of s) - n_of s * (k_of s - 1) = n_of s * d_of s) 1:#ring;
  pose messages := part _ _ (n_of s * d_of s).
have signs : forall layer, 0 <= layer < d_of s => item (n_of s) messages layer =
  message_of s signer digest layer.
+ move=> layer hl; rewrite (item_part (k_of s - 1) (d_of s)) 2:copy_item_is
    2:(item_set _ (k_of s + d_of s)) ?size_item //;
    1..5: by have := mul_le (k_of s + d_of s) (n_of s) 32; clear -bounds ztops hl; smt().
  rewrite /message_of; case (layer = 0) => [->|ne] /=; last first.
  - by rewrite ifF 2:(: k_of s - 1 + layer = k_of s + layer - 1); 1,2: (by clear -ne; smt());
      have /= [] := done_ (k_of s + layer - 1) _ => //; clear -hl ne hk1; smt().
  rewrite /item /= /fors_public_key /= thash_is /= 1:zn 1:n // part_written ?size_tweakable //;
    congr.
  apply is_table => //= [|t ht]; first by have := mul_le (n_of s) 0 (k_of s); clear -bounds; smt().
  by rewrite (item_part 0 (k_of s)) /=; [clear -ht n0; smt() | have /= [] := done_ t _ => //;
    clear -ht bounds; smt()].
have zm : size messages = n_of s * d_of s by have := mul_le (n_of s) 0 (d_of s);
  rewrite /messages /=; clear -bounds; smt().
move: messages signs zm => messages signs zm; pose upper := part y _ _.
have /= := ht_sign_is (d_of s) upper signer (few_of s digest) messages wots _ _ _ _;
  1..4: by rewrite ?/upper /=; clear -bounds h n zm total ends; smt().
move: (ht_sign _ _ _ _) => v [_ layers]; rewrite part_outside 4:first_ /=;
  1..3: by clear -ends zy n0; smt().
split => //= p hp; have /= [_ [<- secret]] := done_ p hp; case (p < k_of s) => lt.
+ have /= [# _ _ _ a b c d /(_ lt) [_ e] _] := slh_layout s _ digest p hs hk hp.
  by rewrite -secret // /path_at /opening_at !part_outside //; clear -a b c d e n0 zy; smt().
have [l ->>] : exists l, p = k_of s + l by exists (p - k_of s); ring.
have hl : 0 <= l < d_of s by clear -hp lt; smt().
have /= -> := slh_layer_part s _ digest l hs hk _; first by case: hl.
have [e1 e2] := layers l hl; rewrite /path_at /opening_at /= (: k_of s + l - k_of s =
  l) 1:#ring -signs // -h -{1}n -e2.
have [a b] := item_fits (ht_part_bytes (key_of signer)) l _ _ hl; first by clear -o0 ep p0; smt().
have le : ht_ots_bytes (key_of signer) <= ht_part_bytes (key_of signer) by clear -ep p0; smt().
move: e1; rewrite /upper part_part 3:!part_inside; 1..6: by clear -a b le o0 ends total zy n0;
  smt().
move: (ht_part_bytes _) (ht_ots_bytes _) => m o e1; split; last by congr; ring.
rewrite (: fors_end s + m * (l + 1) - (fors_end s + m * l + o) = m - o) 1:#ring
  -(addzA (fors_end s) (m * l) o) -e1; congr; ring.
qed.
