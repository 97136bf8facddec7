(* An honest signature of LMS or HSS verifies. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Bytes Batch Treehash BigEndian Stateful
  LmsLayout.

(* H(I ‖ q ‖ D_MESG ‖ C ‖ data), with q and C from layer l of a signature. *)
op hashed key index (sig : int list) l data = let s = set_of key in let at =
  (lms_part s l).`Part_start in
  finished (n_in s l) (foldl hash_absorb (hash_start (layer_of s l).`Layer_hash)
    [identifier key index l; part sig at 4; repeat D_MESG 2; part sig (at + 8) (n_in s l); data]).

op key_at key index l = lms_key (layer_of (set_of key) l) (identifier key index l)
  (layer_root key index l).

(* All of a layer but its path. *)
op opened key index (sig : int list) l data = let s = set_of key in let p = lms_part s l in
  framed s sig l (leaf_at key index l) /\
  part sig p.`Part_ots (chains_bytes (layer_of s l)) =
    layer_signature key index l (hashed key index sig l data) /\
  (0 < l => part sig p.`Part_after_path (child_bytes s l) = data).

op has_path key index (sig : int list) l =
  part sig (lms_part (set_of key) l).`Part_path (path_bytes (layer_of (set_of key) l)) =
    layer_path key index l.

(* y is x, but from lo to hi. *)
op differs (x y : int list) (lo hi : int) =
  size y = size x /\ forall a m, 0 <= a => a + m <= size x => a + m <= lo \/ hi <= a => part y a m =
    part x a m.

lemma differs_set (x : int list) at n v : differs x (set_part x at n v) at (at + n).
proof. by split => //= a m *; apply part_outside. qed.

lemma opened_kept key index x y l data : is_lms_set (set_of key) =>
  0 <= l < layers_in (set_of key) =>
  let p = lms_part (set_of key) l in
  (forall a m, p.`Part_start <= a => a + m <= p.`Part_end => a + m <= p.`Part_path \/
    p.`Part_after_path <= a => part y a m = part x a m) =>
  opened key index x l data => opened key index y l data.
proof.
move=> hs hl /= same; have [laid _] := lms_part_is _ l hs hl.
by rewrite /opened /framed /hashed /= !same //; clear -laid; smt().
qed.

(* A change within one layer's part, or before all of them, leaves the other layers alone. *)
lemma layer_kept key index x y lo hi l data : is_lms_set (set_of key) =>
  0 <= l < layers_in (set_of key) =>
  size x = stateful_signature_bytes (set_of key) => differs x y lo hi =>
  (lms_part (set_of key) l).`Part_end <= lo \/ hi <= (lms_part (set_of key) l).`Part_start =>
  (opened key index x l data => opened key index y l data) /\ (has_path key index x l =>
    has_path key index y l).
proof.
move=> hs hl zx [_ same] apart; have [laid [c0 [a [b _]]]] := lms_layout _ l hs hl; split.
+ by apply (opened_kept key index x y l data hs hl) => at m h1 h2 _; apply same;
    clear -h1 h2 c0 a b zx apart; smt().
by rewrite /has_path same //; clear -laid c0 a b zx apart; smt().
qed.

lemma lms_digest_is key index (sig : int list) l id data output : is_lms_set (set_of key) =>
  0 <= l < layers_in (set_of key) =>
  let s = set_of key in let at = (lms_part s l).`Part_start in
  size sig = stateful_signature_bytes s => part id 0 16 = identifier key index l => size output =
    n_in s l =>
  exists rest, hash_finish output (hash_absorb (lms_digest_start (layer_of s l) id
    (part sig at (size sig - at))) data) =
    (hashed key index sig l data, rest).
proof.
move=> hs hl /= zs e zo; have [laid [_ [_ [b _]]]] := lms_layout _ l hs hl.
rewrite hash_finish_is /lms_digest_start /hashed /= e zo !part_part //=; 1,2: by clear -laid b zs;
  smt().
by pose rest := (hash_finish' _ _).`2; exists rest.
qed.

lemma lms_lengths key index l : is_lms_set (set_of key) => is_signing key index =>
  0 <= l < layers_in (set_of key) =>
  size (identifier key index l) = 16 /\ size (layer_root key index l) = n_in (set_of key) l /\
  size (key_at key index l) = 24 + n_in (set_of key) l /\ forall sig data,
    size (hashed key index sig l data) = n_in (set_of key) l.
proof.
move=> /lms_set_facts [hs [no _]] ok hl; have [# z _ _] := layer_lengths key index l [] ok hl;
  rewrite /seed_bytes no /= => zi.
have [[n0 _] _] := layer_sizes _ l hs hl; rewrite /key_at /lms_key !size_cat zi z /=.
by split => [|sig data]; rewrite ?/hashed /= ?size_finished; clear -n0; smt().
qed.

(* What an upper layer's one-time key signs. *)
lemma lms_layer_message_is key index sig l node (own : Instance) : let s = set_of key in
  is_lms_set s => is_signing key index => 0 < l < layers_in s => size sig =
    stateful_signature_bytes s =>
  part sig (lms_part s l).`Part_after_path (child_bytes s l) = key_at key index (l - 1) =>
  part node 0 (n_in s (l - 1)) = layer_root key index (l - 1) =>
  node_bytes own = n_in s l => part own.`Instance_public_seed 0 16 = identifier key index l =>
  stateful_layer_message node s own l sig =
    (set_part node 0 (n_in s l) (hashed key index sig l (key_at key index (l - 1))), true).
proof.
move=> s ^ hs ^ /lms_set_facts [_ [no _]] [_ [each _]] ok upper zs child root n id.
have [hl hb] : 0 <= l < layers_in s /\ 0 <= l - 1 < layers_in s by clear -upper; smt().
have [laid _] := lms_part_is s l hs hl; have [# zi zr zk _] := lms_lengths key index _ hs ok hb.
rewrite /stateful_layer_message no ifF /=; first by clear -upper; smt().
rewrite (: (lms_part s l).`Part_end - (lms_part s l).`Part_after_path = child_bytes s l);
  first by clear -laid; smt().
rewrite child n; have /= [rest ->] /= := lms_digest_is key index sig l _ (key_at key index (l - 1))
  (part node 0 (n_in s l)) hs hl zs id _.
+ by rewrite /=; clear -laid; smt().
have /= [_ [_ e]] := lms_key_read (key_at key index (l - 1)) 0 _ _ (layer_root key index (l - 1))
  (each _ hb) zi _.
+ by rewrite part_all // zk zr.
rewrite root (: max 0 (child_bytes s l) - 24 = size (layer_root key index (l - 1))) 2:e
  2:bytes_equal_same //.
by clear -laid upper zr; smt().
qed.

(* ---- Signing ---- *)

lemma lms_write_frame_is key index (x : int list) l fresh : let s = set_of key in let p =
  lms_part s l in
  let y = lms_write_frame x s (stateful_signer key index l) index fresh in
  is_lms_set s => is_signing key index => 0 <= l < layers_in s => size x =
    stateful_signature_bytes s =>
  framed s y l (leaf_at key index l) /\ differs x y p.`Part_start p.`Part_path.
proof.
move=> s /= ^ hs [_ [each _]] ok hl zx; have [laid [c0 [a [b _]]]] := lms_layout s l hs hl.
have /= [# _ _ _ _ _ layer _ _ l0 l1 _ _] := signer_facts key index l ok hl.
have /= [# k0 k1 o0 o1 _ _ _ _ _ _] := lms_layer_is _ (each l hl).
rewrite /lms_write_frame /= layer !store_be32_is //; first by clear -k0 k1; smt().
move: (lms_derive _ _ _ _ _) => c; rewrite /framed /differs /=; clear -laid c0 a b zx; split.
+ split; first by rewrite part_outside 4:part_outside 7:part_outside 10:part_written //= /#.
  by split; [rewrite part_outside 4:part_outside 7:part_written //= /# | rewrite part_outside
    4:part_written //= /#].
by move=> at m *; rewrite !part_outside //= /#.
qed.

(* Once the frame and the key below stand there, the chains' values complete a layer. *)
lemma lms_opens key index (x : int list) l data : let s = set_of key in let p = lms_part s l in
  let y = set_part x p.`Part_ots (chains_bytes (layer_of s l)) (layer_signature key index l
    (hashed key index x l data)) in
  is_lms_set s => is_signing key index => 0 <= l < layers_in s => size x =
    stateful_signature_bytes s =>
  framed s x l (leaf_at key index l) => (0 < l => part x p.`Part_after_path (child_bytes s l) =
    data) => opened key index y l data.
proof.
move=> s /= hs ok hl zx; have [laid [c0 [a [b _]]]] := lms_layout s l hs hl.
have [# _ _ z _] := layer_lengths key index l (hashed key index x l data) ok hl.
rewrite /opened /framed /= -/s part_written //; 1,2: by clear -laid c0 a b zx; smt().
by rewrite /hashed /= -/s !part_outside //; clear -laid c0 a b zx; smt().
qed.

lemma lms_sign_layer_is key index (x : int list) l node message : let s = set_of key in
  is_lms_set s => is_signing key index => 0 <= l < layers_in s =>
  stateful_layer_message node s (key_of (stateful_signer key index l)) l x = (message, true) =>
  stateful_sign_layer x s (stateful_signer key index l) index node =
  set_part x (lms_part s l).`Part_ots (chains_bytes (layer_of s l)) (layer_signature key index l
    (part message 0 (n_in s l))).
proof.
move=> s hs ok hl e; have [laid [_ [_ [_ same]]]] := lms_layout s l hs hl.
have /= [# _ n _ _ _ layer _ _ _ _ _ _] := signer_facts key index l ok hl.
rewrite /stateful_sign_layer /= layer e same n /= (: (lms_part s l).`Part_after_ots
  - (lms_part s l).`Part_ots = chains_bytes (layer_of s l)).
+ by clear -laid; smt().
by have /= -> := layer_wots_sign key index l => //=; clear -laid; smt().
qed.

lemma lms_sign_upper_is key index (x : int list) l root : let s = set_of key in let y =
  stateful_sign_upper x key index l root in
  is_lms_set s => is_signing key index => 0 < l < layers_in s => size x =
    stateful_signature_bytes s =>
  size root = 64 => part root 0 (n_in s (l - 1)) = layer_root key index (l - 1) =>
  opened key index y l (key_at key index (l - 1)) /\ differs x y (lms_part s l).`Part_start
    (lms_part s l).`Part_end.
proof.
move=> s /= ^ hs ^ /lms_set_facts [_ [no _]] [scheme [each _]] ok upper zx zr below.
have [hl hb] : 0 <= l < layers_in s /\ 0 <= l - 1 < layers_in s by clear -upper; smt().
have [laid [c0 [a [b _]]]] := lms_layout s l hs hl; have [# zi zroot zk _] := lms_lengths key index
  _ hs ok hb.
have id : forall l, part (key_of (stateful_signer key index l)).`Instance_public_seed 0 16 =
  identifier key index l.
+ by move=> j; rewrite /identifier /seed_bytes no.
rewrite /stateful_sign_upper /= -/s (: s.`Hypertree_scheme = Scheme_Hss) /=;
  first by clear -scheme upper; smt().
have /= := lms_write_frame_is key index x l (part root 0 0) hs ok hl zx; rewrite -/s;
  move: (lms_write_frame _ _ _ _ _) => y [frame [zy same]].
have /= [_ [-> _]] := signer_facts key index _ ok hb; rewrite below id.
rewrite (: (lms_part s l).`Part_end - (lms_part s l).`Part_after_path = child_bytes s l);
  first by clear -laid; smt().
rewrite lms_write_key_is 1:each //= 2:-/(key_at key index (l - 1));
  first by clear -laid upper zroot; smt().
pose z := set_part y _ _ _; have zz : size z = stateful_signature_bytes s by rewrite /z /= zy.
have child : part z (lms_part s l).`Part_after_path (child_bytes s l) = key_at key index (l - 1).
+ by rewrite part_written //; clear -laid c0 a b zx zy zk upper; smt().
have /= [_ [n _]] := signer_facts key index l ok hl; have [# _ _ _ zh] := lms_lengths key index l hs
  ok hl.
have /= message := lms_layer_message_is key index z l root _ hs ok upper zz child below n (id l).
have /= -> := lms_sign_layer_is key index z l root _ hs ok hl message; rewrite part_written ?zh //;
  first by clear -laid zr; smt().
split.
+ apply (lms_opens key index z l) => //; move: frame; rewrite /framed /= -/s !(part_outside y) //;
    by clear -laid c0 a b zx zy; smt().
split => /= [|at m h0 h1 h2]; first by rewrite zz zx.
by rewrite !part_outside 7:same //; clear -laid h0 h1 h2 zx zy zz; smt().
qed.

op lms_signed key index message (sig : int list) = let s = set_of key in
  size sig = stateful_signature_bytes s /\ part sig 0 (count_bytes s) =
    to_bytes (count_bytes s) (layers_in s - 1) /\
  forall l, 0 <= l < layers_in s =>
    has_path key index sig l /\ opened key index sig l (if l = 0 then message else
      key_at key index (l - 1)).

lemma lms_keygen_is pk key index : let s = set_of key in let public_key = stateful_keygen pk key in
  is_lms_set s => is_signing key index => size pk = stateful_key_bytes s =>
  size public_key = count_bytes s + (24 + n_in s (layers_in s - 1)) /\
  part public_key 0 (count_bytes s) = to_bytes (count_bytes s) (layers_in s) /\
  part public_key (count_bytes s) (24 + n_in s (layers_in s - 1)) =
    key_at key index (layers_in s - 1).
proof.
move=> s /= ^ hs ^ /lms_set_facts [layered [no hd]] [_ [each _]] ^ ok [_ [form _]].
have ht : 0 <= layers_in s - 1 < layers_in s by clear -hd; smt().
have [# zi zr zk _] := lms_lengths key index _ hs ok ht; have [laid [c0 _]] := lms_layout s _ hs ht.
have /= [_ [_ [+ _]]] := stateful_signer_is key index _ layered form ht.
rewrite /stateful_seed_bytes /seed_bytes -/s no /= => id;
  have /= -> := stateful_keygen_is pk key index ok.
rewrite /stateful_public_key /stateful_key_bytes /lms_key_bytes /= -/s no /= store_be_is -id /= =>
  zp; rewrite zp.
rewrite (: count_bytes s + (24 + n_in s (layers_in s - 1)) - count_bytes s =
  24 + n_in s (layers_in s - 1)) 1:#ring.
rewrite (part_written (repeat 0 64)) // 2:lms_write_key_is 2:each //= 3:-/(key_at key index _);
  1,2: by clear -laid zr; smt().
by split; [rewrite part_outside 4:part_written | rewrite part_written] => //=; clear -laid c0 zp zk;
  smt().
qed.

(* The verifier finds each layer's I in the public key, or in the key that the layer above signs. *)
lemma lms_identifier_is (pk sig : int list) key index l : let s = set_of key in
  is_lms_set s => is_signing key index => size pk = stateful_key_bytes s => 0 <= l < layers_in s =>
  (l + 1 < layers_in s => opened key index sig (l + 1) (key_at key index l)) =>
  stateful_identifier s (stateful_keygen pk key) sig l = identifier key index l.
proof.
move=> s ^ hs [_ [each _]] ok zp hl above; have [# zi zr _ _] := lms_lengths key index l hs ok hl.
have read : forall x at, part x at (24 + n_in s l) = key_at key index l =>
  part x (at + 8) (at + 24 - (at + 8)) = identifier key index l.
+ move=> x at e; have [_ [<- _]] := lms_key_read x at _ _ (layer_root key index l) (each l hl) zi _;
    first by rewrite zr.
  by congr; ring.
rewrite /stateful_identifier /=; case (l = layers_in s - 1) => top_; apply read.
+ by have /= [_ [_ +]] := lms_keygen_is pk key index hs ok zp; rewrite top_.
have [_ [_ <-]] := above _; 1,2: by clear -hl top_; smt().
by rewrite /child_bytes ifT //; clear -hl; smt().
qed.

lemma lms_message_digest_is (pk sig : int list) key index message : let s = set_of key in
  let digest = stateful_digest s (stateful_keygen pk key) sig message in
  is_lms_set s => is_signing key index => size pk = stateful_key_bytes s => size sig =
    stateful_signature_bytes s =>
  (1 < layers_in s => opened key index sig 1 (key_at key index 0)) =>
  size digest = 64 /\ part digest 0 (n_in s 0) = hashed key index sig 0 message.
proof.
move=> s /= ^ hs /lms_set_facts [_ [no hd]] ok zp zs above; have h0 :
  0 <= 0 < layers_in s by clear -hd; smt().
have [# zi _ _ zh] := lms_lengths key index 0 hs ok h0; have [laid _] := lms_part_is s 0 hs h0.
rewrite /stateful_digest /stateful_digest_start /stateful_digest_finish no /=;
  have /= -> // := lms_identifier_is pk sig key index 0.
have /= [rest ->] /= := lms_digest_is key index sig 0 (identifier key index 0) message
  (part (repeat 0 64) 0 (n_in s 0)) hs h0 zs _ _.
+ by apply part_all.
+ by rewrite /=; clear -laid; smt().
by rewrite part_written ?zh //=; clear -laid; smt().
qed.

lemma lms_sign_is sig pk key index fresh message : let s = set_of key in
  is_lms_set s => is_signing key index => size pk = stateful_key_bytes s => size sig =
    stateful_signature_bytes s =>
  exists signed, stateful_sign sig pk key index fresh message = (signed, stateful_keygen pk key) /\
    lms_signed key index message signed.
proof.
move=> s ^ hs /lms_set_facts [_ [no hd]] ok zp zs; rewrite /stateful_sign /= -/s;
  pose r := loop _ _ _ _.
have : holds (fun count (r : int list * int list) => size r.`1 = stateful_signature_bytes s /\
  size r.`2 = 64 /\
  (0 < count => part r.`2 0 (n_in s (count - 1)) = layer_root key index (count - 1)) /\
  forall l, 0 <= l < count => has_path key index r.`1 l /\
    (0 < l => opened key index r.`1 l (key_at key index (l - 1)))) (layers_in s) r.
+ apply loop_ind => /=; clear r; [by clear -hd; smt() | by rewrite zs /=; split => // l;
    rewrite lez_lt_asym |].
  move=> k [x root] hk /= [# zx zr below earlier];
    have /= [# _ n h _ _ _ _ _ _ _ _ _] := signer_facts key index k ok hk.
  have [laid [c0 [a [b ->]]]] := lms_layout s k hs hk; have [# z1 z2 _ _] := layer_lengths key index
    k [] ok hk.
  pose y := if 0 < k then _ else x.
  have [opens ^ changed [zy _]] : (0 < k => opened key index y k (key_at key index (k - 1))) /\
    differs x y (lms_part s k).`Part_start (lms_part s k).`Part_end.
  - by rewrite /y; case (0 < k) => //= lt; apply (lms_sign_upper_is key index x k root) => //;
      [clear -hk lt; smt() | apply below].
  move: y opens changed zy => y opens changed zy.
  rewrite (: (lms_part s k).`Part_after_path - (lms_part s k).`Part_path =
    path_bytes (layer_of s k)) 2:n 2:h 2:layer_treehash //=;
    1..3: by clear -laid; smt().
  rewrite zy zx zr part_written //=; first by clear -laid zr; smt().
  have last_ := differs_set y (lms_part s k).`Part_path (path_bytes (layer_of s k))
    (layer_path key index k).
  move=> l hl; case (l = k) => [->|ne].
  - split; first by rewrite /has_path part_written //; clear -laid c0 a b zx zy; smt().
    move=> /opens; apply (opened_kept key index y) => // at m h1 h2 h3.
    by apply part_outside; clear -laid c0 a b zx zy h1 h2 h3; smt().
  have [there lower] : 0 <= l < layers_in s /\ 0 <= l < k by clear -hl hk ne; smt().
  have apart := lms_order s l k hs lower _; first by case: hk.
  have [o1 p1] := layer_kept key index x y _ _ l (key_at key index (l - 1)) hs there zx changed _;
    first by right.
  have [o2 p2] := layer_kept key index y _ _ _ l (key_at key index (l - 1)) hs there _ last_ _;
    1,2: by clear -zx zy laid apart; smt().
  by have [/p1 /p2 -> o] := earlier l lower => /= /o /o1 /o2.
rewrite /holds; case: r => x root /= [# zx zr top_ layers].
have [h0 ht] : 0 <= 0 < layers_in s /\ 0 <= layers_in s - 1 < layers_in s by clear -hd; smt().
have -> : stateful_public_key pk key root = stateful_keygen pk key.
+ have /= -> := stateful_keygen_is pk key index ok; apply stateful_public_key_root.
  have [# _ z _ _] := lms_lengths key index _ hs ok ht; have [laid _] := lms_part_is s _ hs ht.
  by rewrite /= top_ 2:part_written //=; clear -hd laid; smt().
have [laid [c0 [a [b _]]]] := lms_layout s 0 hs h0;
  rewrite /stateful_sign_start /= -/s no /= store_be_is /=.
rewrite (: max 0 (count_bytes s) = count_bytes s); first by clear -c0; smt().
have /= first_ := differs_set x 0 (count_bytes s) (to_bytes (count_bytes s) (layers_in s - 1)).
have count : part (set_part x 0 (count_bytes s) (to_bytes (count_bytes s) (layers_in s - 1))) 0
  (count_bytes s) =
  to_bytes (count_bytes s) (layers_in s - 1) by rewrite part_written //=; clear -laid c0 a b zx;
    smt().
move: (set_part x _ _ _) first_ count => x1 ^ first_ [z1 _] count; rewrite zx in z1.
have /= := lms_write_frame_is key index x1 0 fresh hs ok h0 z1; rewrite -/s;
  move: (lms_write_frame _ _ _ _ _) => x2 [frame ^ second [z2 same]].
rewrite z1 in z2; have upper : forall l, 0 < l < layers_in s => has_path key index x2 l /\
  opened key index x2 l (key_at key index (l - 1)).
+ move=> l hl; have there : 0 <= l < layers_in s by clear -hl; smt().
  have [_ [_ [after _]]] := lms_layout s l hs there; have apart := lms_order s 0 l hs _ _;
    1,2: by clear -hl; smt().
  have [o1 p1] := layer_kept key index x x1 _ _ l (key_at key index (l - 1)) hs there zx first_ _;
    first by right.
  have [o2 p2] := layer_kept key index x1 x2 _ _ l (key_at key index (l - 1)) hs there z1 second _;
    first by left.
  by have [/p1 /p2 -> o] := layers l there; apply/o2/o1/o; case: hl.
have /= [_ digest] := lms_message_digest_is pk x2 key index message hs ok zp z2 _; first by move=>
  lt; have /= [] := upper 1 _.
have /= -> := lms_sign_layer_is key index x2 0 (stateful_digest s (stateful_keygen pk key) x2
  message)
  (stateful_digest s (stateful_keygen pk key) x2 message) hs ok h0 _;
    first by rewrite /stateful_layer_message.
rewrite digest; have /= bottom := lms_opens key index x2 0 message hs ok h0 z2 frame.
have third := differs_set x2 (lms_part s 0).`Part_ots (chains_bytes (layer_of s 0))
  (layer_signature key index 0 (hashed key index x2 0 message)).
move: bottom third; rewrite -/s; move: (set_part x2 _ _ _) => signed bottom ^ third [z3 rest];
  exists signed.
rewrite /lms_signed /= -/s z3 z2 rest 4:same 7:count //=; 1..4: by clear -laid c0 a b z1 z2; smt().
move=> l hl; case (l = 0) => [->|ne].
+ have [path _] := layers 0 h0; have [_ /(_ path)] := layer_kept key index x x1 _ _ 0 [] hs h0 zx
    first_ _; first by right.
  by rewrite bottom /has_path -/s rest 4:same //; clear -laid c0 a b z1 z2; smt().
have apart := lms_order s 0 l hs _ _; 1,2: by clear -hl ne; smt().
have [o p] := layer_kept key index x2 signed _ _ l (key_at key index (l - 1)) hs hl z2 third _;
  first by clear -laid apart; smt().
by have [/p -> /o] // := upper l _; clear -hl ne; smt().
qed.

(* ---- Verifying ---- *)

lemma lms_verifies (pk : int list) key index message signed : let s = set_of key in
  is_lms_set s => is_signing key index => size pk = stateful_key_bytes s =>
    lms_signed key index message signed =>
  stateful_verify s.`Hypertree_scheme Form_Definition (stateful_keygen pk key) message signed.
proof.
move=> s ^ hs ^ /lms_set_facts [layered [no hd]] [_ [each _]] ok zp; rewrite /lms_signed /= -/s =>
  -[# zs count layers].
have ht : 0 <= layers_in s - 1 < layers_in s by clear -hd; smt().
have /= [# zk levels top_] := lms_keygen_is pk key index hs ok zp;
  have [# zi zr _ _] := lms_lengths key index _ hs ok ht.
have above : forall l, 0 <= l => l + 1 < layers_in s =>
  opened key index signed (l + 1) (key_at key index l).
+ by move=> l l0 lt; have [_] := layers (l + 1) _; [| rewrite ifF //]; clear -l0 lt; smt().
rewrite /stateful_verify /=; have /= -> := lms_key_set_is s (stateful_keygen pk key) _ _ hs zi zr _
  levels _; rewrite ?zr //.
rewrite /stateful_verify_under /= (lms_signature_set_is s signed (fun l => leaf_at key index l)
  (identifier key index) (layer_root key index)) //.
+ move=> l hl /=; have [# -> -> _ _] := lms_lengths key index l hs ok hl;
    have [_ [-> [_ child]]] := layers l hl.
  have /= [# _ _ _ _ _ _ -> -> _ _ _ _] /= := signer_facts key index l ok hl.
  by split => // lt; rewrite child // ifF //; clear -lt; smt().
rewrite /top_alone /= (: layers_in s <> 0) /=; first by clear -hd; smt().
have /= := lms_message_digest_is pk signed key index message hs ok zp zs (above 0 _) => //;
  rewrite -/s.
move: (stateful_digest _ _ _ _) => digest [zd first_]; rewrite /stateful_verify_digest /= no /=.
apply (leavable_loop_gives (fun l (r : Instance * int list) => size r.`2 = 64 /\
  if l = 0 then r.`2 = digest else part r.`2 0 (n_in s (l - 1)) = layer_root key index (l - 1))
    (fun valid => valid)) => //=.
+ by clear -hd; smt().
+ move=> l [other node] next hl /= [zn before] go; have /= -> // := lms_identifier_is pk signed key
    index l; first by apply above; case: hl.
  have [path [[q _] [ots child]]] := layers l hl; have [laid [_ [_ [_ same]]]] := lms_layout s l hs
    hl.
  have /= [# _ _ _ _ _ _ _ _ l0 l1 _ _] := signer_facts key index l ok hl;
    have [# zid z _ zh] := lms_lengths key index l hs ok hl.
  have /= [# _ n _ _ id _] := instance_at_is s l (identifier key index l) layered hl; move: id;
    rewrite /seed_bytes no /= (part_all (identifier _ _ _)) // => id.
  have [_ tree] := hypertree_place_is s 0 l layered _ hl => //.
  rewrite -/(instance_at s l _) /stateful_layer_root /stateful_place no /= (load_be32_is _ _ _ q) //
    (: (hypertree_place s 0 l).`Place_tree.`Tree_layer = l) 1:tree // same n.
  have [signs [-> [zsigns e]]] /= : exists signs,
    stateful_layer_message node s (instance_at s l (identifier key index l)) l signed =
    (signs, true) /\
    size signs = 64 /\ part signs 0 (n_in s l) = hashed key index signed l (if l = 0 then
      message else key_at key index (l - 1)).
  - move: before child; case (l = 0) => [-> -> _|ne before child]; first by exists digest;
      rewrite /stateful_layer_message.
    have upper : 0 < l < layers_in s by clear -hl ne; smt().
    have /= -> := lms_layer_message_is key index signed l node _ hs ok upper zs _ before n id;
      first by apply child; case: upper.
    by pose signs := set_part _ _ _ _; exists signs; rewrite /signs /= part_written ?zh //;
      clear -laid zn; smt().
  rewrite (: (lms_part s l).`Part_after_ots - (lms_part s l).`Part_ots =
    chains_bytes (layer_of s l)); first by clear -laid; smt().
  rewrite (: (lms_part s l).`Part_after_path - (lms_part s l).`Part_path =
    path_bytes (layer_of s l)); first by clear -laid; smt().
  rewrite e ots path (layer_climbs key index 0) ?no ?zh //; apply go => /=.
  by rewrite ifF 2:part_written //; clear -hl laid zsigns; smt().
move=> [other node] /= [_]; rewrite ifF; first by clear -hd; smt().
have [_ [_]] := lms_key_read (stateful_keygen pk key) (count_bytes s) _ _ (layer_root key index
  (layers_in s - 1)) (each _ ht) zi _; first by rewrite zr.
rewrite zr zk -/s => root ->; rewrite (: count_bytes s + (24 + n_in s (layers_in s - 1)) - n_in s
  (layers_in s - 1) = count_bytes s + 24) 1:#ring.
by rewrite root bytes_equal_same.
qed.

(* ---- The theorem ---- *)

lemma lms_honest_signature_verifies s seed index fresh message (pk sig : int list) :
  is_lms_set s => 0 <= index < hypertree_indices s => size pk = stateful_key_bytes s => size sig =
    stateful_signature_bytes s =>
  let key = stateful_key s Form_Definition seed in
  stateful_verify s.`Hypertree_scheme Form_Definition (stateful_keygen pk key) message
    (stateful_sign sig pk key index fresh message).`1.
proof.
have [] := stateful_key_is s Form_Definition seed; rewrite /=; move: (stateful_key _ _ _) =>
  key <- form ^ hs /lms_set_facts [layered _] hi zp zs.
have ok : is_signing key index by done.
have /= [signed [-> honest]] := lms_sign_is sig pk key index fresh message hs ok zp zs.
by apply (lms_verifies pk key index message signed).
qed.

(* Any of the 80 pairs of type codes makes such a set: alone for LMS, or in each of up to eight levels
   for HSS. It has an index. *)
lemma lms_instance scheme d (pair : int -> int) :
  scheme = Scheme_Lms /\ d = 1 \/ scheme = Scheme_Hss /\ 0 < d <= 8 =>
  (forall l, 0 <= pair l < LMS_PAIR_COUNT) =>
  let s = {| Hypertree_scheme = scheme; Hypertree_d = d;
    Hypertree_layers = mkseq (fun l => if l < d then lms_pair (pair l) else OPEN_LAYER) MAX_LAYERS
      |} in
  is_lms_set s /\ 0 < hypertree_indices s.
proof.
move=> which pairs s; have hd : 0 < d <= 8 by clear -which; smt().
suff hs : is_lms_set s by have [layered _] := lms_set_facts s hs;
  rewrite hs some_index.
rewrite /is_lms_set /s /= which /=; split => [l hl|]; last by apply eq_in_mkseq => l hl /=;
  rewrite get_mkseq //=; case (l < d).
rewrite get_mkseq /= 2:ifT; 1,2: by clear -hl hd; smt().
have /= := pairs l; move: (pair l) => k hk; rewrite /lms_pair !(pmod_small _ 4294967296);
  1,2: by clear -hk; smt().
exists (5 + k %/ 4) (1 + k %/ 20 * 4 + k %% 4);
  rewrite /= /lms_layer /lms_hash_row /= ifF /OPEN_LAYER /=; by clear -hk; smt().
qed.
