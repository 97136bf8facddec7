(* What stateful_sign puts in each layer's part of a signature, whatever the buffer held. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Bytes Batch Treehash Wots Paths Hypertree.
require import BigEndian Stateful Xmss LmsLayout Lms.

op [smt_opaque] has_layout (s : Hypertree) = is_xmss_set s \/ is_lms_set s.

abbrev [-printing] place_at key index l = hypertree_place (set_of key) index l.
abbrev [-printing] start_of key l = (stateful_part (set_of key) l).`Part_start.
abbrev [-printing] length_of key l = (stateful_part (set_of key) l).`Part_end - start_of key l.
abbrev [-printing] path_at key l = (stateful_part (set_of key) l).`Part_path.

(* ---- The layout ---- *)

lemma layout_is_layered s : has_layout s => is_layered s.
proof. by case => [[]|/lms_set_facts []]. qed.

lemma xmss_part_ends s l : is_xmss_set s => 0 <= l < layers_in s => let p = stateful_part s l in
  p.`Part_start = p.`Part_ots /\ p.`Part_end = p.`Part_after_path.
proof. by move=> [_ [xmss _]] _; rewrite /stateful_part xmss /xmss_part. qed.

lemma stateful_layout s l : has_layout s => 0 <= l < layers_in s => let p = stateful_part s l in
  p.`Part_after_path - p.`Part_path = path_bytes (layer_of s l) /\
  0 <= p.`Part_start <= p.`Part_path /\ p.`Part_path < p.`Part_after_path <= p.`Part_end /\
  p.`Part_end <= stateful_signature_bytes s.
proof.
move=> [^ hx [_ [_ [same _]]]|hs] hl /=; last by have [laid [c0 [a [b ->]]]] := lms_layout s l hs hl; clear hs; smt().
have /= [-> ->] := xmss_part_ends s l hx hl; have /= := xmss_part_is s l hx hl.
by have /= [# n0 _ c0 p0 r0 /(_ l hl) within _] := xmss_layout s hx; rewrite (same l) //; clear hx same; smt().
qed.

lemma stateful_parts_apart s l m : has_layout s => 0 <= l < layers_in s => 0 <= m < layers_in s => l <> m =>
  (stateful_part s l).`Part_end <= (stateful_part s m).`Part_start \/
  (stateful_part s m).`Part_end <= (stateful_part s l).`Part_start.
proof.
move=> [hx|hs] hl hm ne.
+ have /= [-> ->] := xmss_part_ends s l hx hl; have /= [-> ->] := xmss_part_ends s m hx hm.
  have /= := xmss_part_is s l hx hl; have /= := xmss_part_is s m hx hm.
  by have /= [# _ _ _ _ _ _ order] := xmss_layout s hx; have := order l m; have := order m l; clear -ne; smt().
have [# _ _ _ _ ->] := lms_layout s l hs hl; have [# _ _ _ _ ->] := lms_layout s m hs hm.
by have := lms_order s l m hs; have := lms_order s m l hs; clear -hl hm ne; smt().
qed.

(* ---- An upper layer's part ---- *)

op lms_randomizer key index l =
  lms_derive (repeat 0 (n_in (set_of key) l)) (stateful_signer key index l) (leaf_at key index l)
    LmsDerived_Randomizer [].

op before_path key index l = let own = layer_of (set_of key) l in
  if hypertree_is_xmss (set_of key) then layer_signature key index l (layer_root key index (l - 1)) else
  let q = to_bytes 4 (leaf_at key index l) in let c = lms_randomizer key index l in
  let message = finished own.`Layer_n (foldl hash_absorb (hash_start own.`Layer_hash)
    [identifier key index l; q; repeat D_MESG 2; c; key_at key index (l - 1)]) in
  q ++ to_bytes 4 own.`Layer_ots_code ++ c ++ layer_signature key index l message ++ to_bytes 4 own.`Layer_code.

op after_path key index l = if hypertree_is_xmss (set_of key) then [] else key_at key index (l - 1).

op [opaque smt_opaque] true_part key index l =
  before_path key index l ++ layer_path key index l ++ after_path key index l.

(* A StatefulNode that starts with the root of layer l. *)
op holds_root key index l (node : int list) = size node = 64 /\
  part node 0 (n_in (set_of key) l) = layer_root key index l.

(* y is x, with all of an upper layer's part but its path. *)
op is_upper key index l (x y : int list) = let p = stateful_part (set_of key) l in
  size (before_path key index l) = p.`Part_path - p.`Part_start /\
  size (after_path key index l) = p.`Part_end - p.`Part_after_path /\
  y = set_part (set_part x p.`Part_start (p.`Part_path - p.`Part_start) (before_path key index l))
    p.`Part_after_path (p.`Part_end - p.`Part_after_path) (after_path key index l).

lemma xmss_upper_is key index l x below : is_xmss_set (set_of key) => is_signing key index =>
  0 < l < layers_in (set_of key) => holds_root key index (l - 1) below =>
  is_upper key index l x (stateful_sign_upper x key index l below).
proof.
move=> ^ hx [_ [xmss [same _]]] ok upper [_]; pose s := set_of key.
have [hl hb] : 0 <= l < layers_in s /\ 0 <= l - 1 < layers_in s by clear -upper; smt().
rewrite (same _ hb) => root; rewrite /stateful_sign_upper /= -/s ifF.
+ by move: xmss; rewrite /hypertree_is_xmss; clear; smt().
rewrite xmss_sign_layer_is // root /is_upper /before_path /after_path xmss /=.
have /= [-> ->] := xmss_part_ends s l hx hl; have /= [# -> _ -> _] := xmss_part_is s l hx hl.
have [# _ _ -> _] := layer_lengths key index l (layer_root key index (l - 1)) ok hl.
rewrite (same l) // -/s (: forall (a b : int), a + b - a = b) /=; first by move=> a b; ring.
by move: (set_part x _ _ _) => y; clear; apply same_items; smt(@Get).
qed.

lemma lms_derive_is (old : int list) at n signer q what : 0 <= n =>
  lms_derive (part old at n) signer q what [] = lms_derive (repeat 0 n) signer q what [].
proof. by rewrite /lms_derive /= !hash_finish_is. qed.

(* The six fields of an HSS part, in the order in which they are written. *)
lemma fields_written (x q o c v t k : int list) a n m b z :
  size q = 4 => size o = 4 => size c = n => size v = m => a + 8 + n + m + 4 <= b =>
  set_part (set_part (set_part (set_part (set_part (set_part x a 4 q) (a + 4) 4 o) (a + 8 + n + m) 4 t)
    (a + 8) n c) b z k) (a + 8 + n) m v =
  set_part (set_part x a (a + 8 + n + m + 4 - a) (q ++ o ++ c ++ v ++ t)) b z k.
proof.
move=> zq zo zc zv le; have := size_ge0 c; have := size_ge0 v; rewrite zc zv => m0 n0.
by apply same_items => //= j hj; rewrite !get_set_part //= !get_join !size_cat zq zo zc zv; smt().
qed.

lemma lms_upper_is key index l (x : int list) below : is_lms_set (set_of key) => is_signing key index =>
  0 < l < layers_in (set_of key) => size x = stateful_signature_bytes (set_of key) =>
  holds_root key index (l - 1) below => is_upper key index l x (stateful_sign_upper x key index l below).
proof.
move=> ^ hs ^ /lms_set_facts [_ [no _]] [scheme [each _]] ok upper zx [zb root]; pose s := set_of key.
have [hl hb] : 0 <= l < layers_in s /\ 0 <= l - 1 < layers_in s by clear -upper; smt().
have [laid [c0 [a [b same]]]] := lms_layout s l hs hl; have [# zi zr zk _] := lms_lengths key index _ hs ok hb.
have id : forall j, part (key_of (stateful_signer key index j)).`Instance_public_seed 0 16 = identifier key index j.
+ by move=> j; rewrite /identifier /seed_bytes no.
have /= [# _ n _ _ _ layer _ _ l0 l1 _ _] := signer_facts key index l ok hl.
have /= [# k0 k1 o0 o1 _ _ _ _ _ _] := lms_layer_is _ (each l hl).
have zc : size (lms_randomizer key index l) = n_in s l.
+ by rewrite /lms_randomizer /lms_derive /= hash_finish_is /= size_finished; clear -laid; smt().
rewrite /stateful_sign_upper /= -/s (: s.`Hypertree_scheme = Scheme_Hss) /=; first by clear -scheme upper; smt().
rewrite /lms_write_frame /= layer !store_be32_is //; first by clear -k0 k1; smt().
rewrite (: part below 0 0 = []); first by rewrite -size_eq0.
rewrite (: (lms_part s l).`Part_ots - ((lms_part s l).`Part_start + 8) = n_in s l); first by clear -laid; smt().
rewrite lms_derive_is 2:-/(lms_randomizer key index l); first by clear -laid; smt().
have /= [_ [-> _]] := signer_facts key index _ ok hb; rewrite root id.
have child : (lms_part s l).`Part_end - (lms_part s l).`Part_after_path = child_bytes s l by clear -laid; smt().
rewrite child lms_write_key_is 1:each //= 2:-/(key_at key index (l - 1)); first by clear -laid upper zr; smt().
pose z := set_part _ _ (child_bytes s l) _; have zz : size z = stateful_signature_bytes s by rewrite /z.
have /= message := lms_layer_message_is key index z l below _ hs ok upper zz _ root n (id l).
+ by rewrite part_written //=; clear -laid c0 a b zx zk upper; smt().
have /= -> := lms_sign_layer_is key index z l below _ hs ok hl message;
  have [# _ _ _ zh] := lms_lengths key index l hs ok hl.
rewrite part_written ?zh //; first by clear -laid zb; smt().
rewrite /hashed /is_upper /before_path /after_path no /= -/s same child.
have -> : part z (lms_part s l).`Part_start 4 = to_bytes 4 (leaf_at key index l).
+ by do 4! (rewrite part_outside /=; 1..3: by clear -laid c0 a b zx; smt()); rewrite part_written //=;
    clear -laid c0 a b zx; smt().
have -> : part z ((lms_part s l).`Part_start + 8) (n_in s l) = lms_randomizer key index l.
+ by rewrite part_outside 4:part_written //=; clear -laid c0 a b zx; smt().
pose signed := finished _ _; have [# _ _ zv _] := layer_lengths key index l signed ok hl.
split; first by rewrite !size_cat zc zv /=; clear -laid; smt().
split; first by clear -laid zk upper; smt().
have [e1 [e2 [e3 _]]] := laid; rewrite /z e3 e2 e1; apply fields_written => //.
by clear -laid; smt().
qed.

(* The definition writes the path last, and the cached signer first. *)
lemma stateful_sign_upper_is key index l (x : int list) below :
  let with_path = fun y => set_part y (path_at key l) (path_bytes (layer_of (set_of key) l)) (layer_path key index l) in
  let whole = set_part x (start_of key l) (length_of key l) (true_part key index l) in
  has_layout (set_of key) => is_signing key index => 0 < l < layers_in (set_of key) =>
  size x = stateful_signature_bytes (set_of key) => holds_root key index (l - 1) below =>
  with_path (stateful_sign_upper x key index l below) = whole /\
  stateful_sign_upper (with_path x) key index l below = whole /\ size (true_part key index l) = length_of key l /\
  part whole (path_at key l) (path_bytes (layer_of (set_of key) l)) = layer_path key index l.
proof.
move=> /= laid ok upper zx root; have hl : 0 <= l < layers_in (set_of key) by clear -upper; smt().
have any : forall (y : int list), size y = size x => is_upper key index l y (stateful_sign_upper y key index l below).
+ by move=> y; rewrite zx => zy; case: laid => known; [apply xmss_upper_is | apply lms_upper_is].
pose y := set_part x (path_at key l) _ _; have := any y _; [by rewrite /y | have := any x _ => //].
rewrite /is_upper /= => -[za [zb ->]] [_ [_ ->]].
have [# _ zp _ _] := layer_lengths key index l [] ok hl; have /= := stateful_layout _ l laid hl.
rewrite /y /true_part !size_cat; move: za zb zp; rewrite -zx.
move: (before_path _ _ _) (layer_path _ _ _) (after_path _ _ _) (path_bytes _) (stateful_part _ _) => u v w m p; clear.
move=> zu zw zv within; split; [| split; [| split; first by smt()]].
+ by apply same_items => //= j hj; rewrite !get_set_part //= !get_join size_cat; smt().
+ by apply same_items => //= j hj; rewrite !get_set_part //= !get_join size_cat; smt().
by apply same_items => /= [/#|j hj]; rewrite get_part 2:get_set_part 3:!get_join 3:size_cat; smt().
qed.

(* The check that a new part must pass. *)
lemma stateful_upper_is_valid key index l (x : int list) below root : let y = stateful_sign_upper x key index l below in
  has_layout (set_of key) => is_signing key index => 0 < l < layers_in (set_of key) =>
  size x = stateful_signature_bytes (set_of key) => holds_root key index (l - 1) below => holds_root key index l root =>
  part y (path_at key l) (path_bytes (layer_of (set_of key) l)) = layer_path key index l =>
  stateful_upper_valid (set_of key) (stateful_signer key index l) index below root y.
proof.
move=> y laid ^ ok [layered _] upper zx [zb lower] [_ own] path; pose s := set_of key;
  pose signer := stateful_signer key index l.
have [hl hb] : 0 <= l < layers_in s /\ 0 <= l - 1 < layers_in s by clear -upper; smt().
have /= [# wots n _ _ tree layer l0 l1 _ _ h0 h1] := signer_facts key index l ok hl.
have [# n0 n1 _ _] := layer_sizes s l layered hl.
have [node [# message zn ots]] : exists node, stateful_layer_message below s (key_of signer) l y = (node, true) /\
  size node = 64 /\ part y (stateful_part s l).`Part_ots
  ((stateful_part s l).`Part_after_ots - (stateful_part s l).`Part_ots) =
    layer_signature key index l (part node 0 (n_in s l)).
+ case: laid => [^ hx [_ [xmss [same _]]]|^ hs /lms_set_facts [_ [no _]]].
  - exists below; rewrite /stateful_layer_message xmss zb /= /y /stateful_sign_upper /= ifF.
    * by move: xmss; rewrite /hypertree_is_xmss; clear; smt().
    have /= [# -> -> _ _] := xmss_part_is s l hx hl; have /= [# _ _ _ p0 r0 /(_ l hl) within _] := xmss_layout s hx.
    have [# _ _ + _] := layer_lengths key index l (part below 0 (n_in s 0)) ok hl; move: n0;
      rewrite /s (same l) // => n0 z.
    by rewrite xmss_sign_layer_is // part_written //; clear -within n0 p0 r0 zx; smt().
  have /= [[_ [signed child]] [zy _]] := lms_sign_upper_is key index x l below hs ok upper zx zb lower.
  have [fields [_ [_ [_ ->]]]] := lms_layout s l hs hl; have [# _ _ _ zh] := lms_lengths key index l hs ok hl.
  have /= -> := lms_layer_message_is key index y l below (key_of signer) hs ok upper _ _ lower n _.
  - by rewrite zy.
  - by apply child; case: upper.
  - by rewrite /identifier /seed_bytes no.
  pose node := set_part below _ _ _; exists node; rewrite /node /= zb part_written ?zh ?zb //= -signed.
  by congr; clear -fields; smt().
have /= [length _] := stateful_layout s l laid hl.
rewrite /stateful_upper_valid /stateful_layer_root /= layer -tree layer message /= n length path ots own.
rewrite /layer_signature /layer_path /layer_nodes /= -/signer -/s -n hypertree_climb_is //=.
+ by rewrite tree /hypertree_place.
+ by clear -n n0; smt().
have [plain _] := wots; rewrite part_written ?size_nodes_of //; first by clear -n n1 zn; smt().
by rewrite /layer_root /layer_nodes /= bytes_equal_same.
qed.

(* ---- The whole signature ---- *)

(* A buffer with the lowest path, and the parts of the other layers below `count`. *)
op assembled key index (sig : int list) count =
  loop 1 count (set_part sig (path_at key 0) (path_bytes (layer_of (set_of key) 0)) (layer_path key index 0))
    (fun x l => set_part x (start_of key l) (length_of key l) (true_part key index l)).

lemma size_assembled key index sig count : size (assembled key index sig count) = size sig.
proof. by apply (loop_keeps (fun (x : int list) => size x = size sig)). qed.

lemma root_is_held key index l (node : int list) : is_signing key index => 0 <= l < layers_in (set_of key) =>
  size node = 64 => holds_root key index l (set_part node 0 (n_in (set_of key) l) (layer_root key index l)).
proof.
move=> ^ ok [layered _] hl zn; have [# _ n1 _ _] := layer_sizes _ l layered hl.
by have [# z _ _ _] := layer_lengths key index l [] ok hl; rewrite /holds_root /= part_written ?zn.
qed.

lemma stateful_public_key_is pk key index root : is_signing key index =>
  holds_root key index (layers_in (set_of key) - 1) root => stateful_public_key pk key root = stateful_keygen pk key.
proof.
move=> ^ ok [[hd _] _] [_ e]; have /= -> := stateful_keygen_is pk key index ok; apply stateful_public_key_root.
by have [_ ->] // := root_is_held key index (layers_in (set_of key) - 1) (repeat 0 64) ok _ _; clear -hd; smt().
qed.

lemma stateful_sign_is (sig : int list) pk key index fresh message :
  has_layout (set_of key) => is_signing key index => size sig = stateful_signature_bytes (set_of key) =>
  let s = set_of key in let bottom = stateful_signer key index 0 in
  let started = stateful_sign_start (assembled key index sig (layers_in s)) key bottom index fresh false in
  (stateful_sign sig pk key index fresh message).`1 =
    stateful_sign_layer started s bottom index (stateful_digest s (stateful_keygen pk key) started message).
proof.
move=> laid ^ ok [^ layered [[d0 _] _] _] zs; rewrite /stateful_sign /=; pose r := loop 0 _ _ _.
suff : holds (fun k (r : int list * int list) => size r.`2 = 64 /\
  if k = 0 then r.`1 = sig else r.`1 = assembled key index sig k /\ holds_root key index (k - 1) r.`2)
  (layers_in (set_of key)) r.
+ rewrite /holds /= ifF; first by clear -d0; smt().
  by case: r => x root /= [_ [-> /(stateful_public_key_is pk _ _ _ ok) ->]].
apply loop_ind => //=; first by apply ltzW.
move=> {r} k [x root] hk /= [zr before]; have /= [# _ -> -> _ _ _ _ _ _ _ _ _] := signer_facts key index k ok hk.
have /= [-> _] := stateful_layout _ k laid hk; have [# n0 _ _ p0] := layer_sizes _ k layered hk.
rewrite layer_treehash //=; 1,2: by clear -n0 p0; smt().
rewrite zr (: k + 1 <> 0) /= 2:root_is_held //=; first by clear -hk; smt().
move: before; case (k = 0) => [-> -> /=|ne [-> below]]; first by rewrite /assembled loop_empty.
have upper : 0 < k < layers_in (set_of key) by clear -hk ne; smt().
have [-> _] /= := upper; have /= [-> _] :=
  stateful_sign_upper_is key index k (assembled key index sig k) root laid ok upper _ below.
+ by rewrite size_assembled.
by rewrite /assembled loop_last //; clear -upper; smt().
qed.
