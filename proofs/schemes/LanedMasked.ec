(* A hasher that masks its inputs: as XMSS does, as robust SPHINCS+ does, or as SPHINCS-256 does. *)
require import AllCore IntDiv List Rust Slices Bits Laned LanedBytes LanedSchedule LanedHash
  LanedKernels LanedRows LanedMessages.
require import LanedAddress LanedHasher LanedPlain.

lemma within_lanes (lane count lanes : int) : 0 <= lane < count => count <= lanes =>
  0 <= lane < lanes by smt().

lemma hasher_mask_is (o : layout) text start (m : Messages) outer masks inputs stride count at
  length :
  let pitch = digest_pitch_of (kind_in o) in
  carries o text outer => m.`Messages_digest_pitch = pitch => size masks = 800 =>
    0 <= count <= lanes_of (kind_in o) =>
  0 < length <= digest_bytes (kind_in o) => 0 <= at => at + length <= o.`own =>
  exists outer' masks', hasher_mask (changed start m outer masks) inputs stride count
    (size o.`lead + at) length = changed start m outer' masks' /\
    size masks' = 800 /\
    carries o (edited text at length count (fun lane => xor_bytes (part masks (pitch * lane) length)
      (part inputs (stride * lane) length))) outer'.
proof.
move=> pitch c ep z ^ hc [c0 c1] hl a0 a1;
  have [_ [/digests_have_room /(_ _ hl) [_ [[n0 n1] room]] _]] := carries_shape _ _ _ c.
pose f lane := xor_bytes (part masks (pitch * lane) length) (part inputs (stride * lane) length).
have p0 : 0 <= pitch by apply (lez_trans length) => //; apply ltzW.
have fits : pitch * count <= 800 by apply (lez_trans _ _ _ _ room); apply mul_le.
rewrite /hasher_mask /= (: (changed start m outer masks).`Hasher_addressed.`Messages_digest_pitch =
  pitch) 1:/changed //.
rewrite (loop_eq (fun k => changed start m outer (scatter masks 0 pitch length k f))) //=;
  first by rewrite /scatter loop_empty.
+ move=> k ^ hk [k0 _]; rewrite /changed /= {3}/scatter loop_last //=; congr;
    first by rewrite /scatter.
  rewrite /f; congr; apply same_items => //= j hj; rewrite !get_part 1,2:/#.
  have /= -> // := get_scatter masks 0 pitch length k f k j _;
    have := item_fits pitch k count p0 hk.
  by move: hj n1 k0 z fits n0; rewrite -/pitch; move: (pitch * k) (pitch * count); move: (pitch);
    clear; smt().
pose new := scatter _ _ _ _ _ _;
  exists (messages_put outer (size o.`lead + at) length new pitch count) new;
  rewrite /changed /new /= z /=.
apply (carries_same _ _ _ _ (messages_put_is _ _ _ at length _ pitch count c a0 (ltzW _ _ n0) a1 p0
  hc)) => lane [lo _]; rewrite /edited /=.
by case (lane < count) => // hi; rewrite part_scatter ?z ?(ltzW _ _ n0) // part_all // /f /= max_0
  // ltzW.
qed.

(* All three end in the digests of `outer`. *)
lemma masked_runs a l (o : layout) others (start : Hasher) n length usable f :
  start.`Hasher_masking <> Masking_Plain => start.`Hasher_fits => kind_in o = kind_in l =>
    o.`closed => o.`wanted = n =>
  (forall after outer outer' masks, others after outer masks =>
    (exists text, carries o text outer') => others after outer' masks) =>
  (forall address h inputs stride count, has_addresses a l others start address h =>
    0 <= count <= lanes_of (kind_in l) => 0 <= stride =>
    let loaded = hasher_load h inputs stride count in has_addresses a l others start address loaded
      /\
    exists text, carries o text loaded.`Hasher_outer /\ forall lane, 0 <= lane < count =>
      is_near a (address lane) => usable (address lane) =>
      digest o.`base (o.`lead ++ text lane) n =
        f (address lane) (part inputs (stride * lane) length)) =>
  runs a l others start false n length usable f.
proof.
move=> masked fits ek shut en free load address h d inputs stride count has1 zd ^ hc [_ c1] s0 _.
have [_ [_ [_ [_ same]]]] := has_addresses_shape _ _ _ _ _ _ has1; rewrite /hash_group /= ifT;
  first by rewrite same /changed.
have /= [] := load _ _ inputs _ _ has1 hc s0; rewrite {1}/has_addresses =>
  -[x m outer masks [-> [c side_]]] [text []]; rewrite {1}/changed /= => co law.
rewrite /hasher_run /changed /= masked /=; have /= := messages_hash_is _ _ d outer co shut zd.
case: (messages_hash _ _) => d' outer' /= [co' [-> gives]] /=; split.
+ by rewrite /has_addresses; exists x m outer' masks; rewrite c /changed /=;
    apply (free _ _ _ _ side_); exists text.
by move=> lane hl near use; rewrite -law // -ek -en gives // ek (within_lanes _ _ _ hl c1).
qed.

lemma keyed_works a l (o : layout) n length (trail text0 : int list) (start : Hasher) usable f :
  let prf = fun address which => digest l.`base (l.`lead ++ (fields a address ++ set trail 3 which))
    n in
  is_addressed a l n length trail start => size trail = 4 => field_bytes a = 12 => l.`closed =>
    l.`wanted = n => length = n \/ length = 2 * n =>
  start.`Hasher_masking = Masking_Keyed => start.`Hasher_fits => start.`Hasher_key_and_mask_at =
    place l 15 => size start.`Hasher_masks = 800 =>
  carries o (fun _ => text0) start.`Hasher_outer => kind_in o = kind_in l => o.`closed =>
    o.`wanted = n => o.`lead = [] => o.`own = n + length =>
  (forall address input, is_near a address => size input = length =>
    digest o.`base (prf address 0 ++ xor_bytes (prf address 1) (part input 0 n)
      ++ (if n < length then xor_bytes (prf address 2) (part input n n) else [])) n =
    f address input) =>
  works a start false n length usable f.
proof.
move=> prf /addressed_is_set [^ set_ [ok [_ [_ [e_n [es _]]]]] [^ hn [^ n1 /ltzW n0 _] [own has0]]]
  zt t12 shut en two keyed fits ekm zm co ek oshut oen olead oown law.
pose others (after : int -> int list) outer (masks : int list) := size masks = 800 /\
  (exists text, carries o text outer) /\ exists which, after = fun lane => set trail 3 (which lane).
exists l others; rewrite set_ hn fits keyed has0 /=.
+ rewrite /others zm /=; split; first by exists (fun _ => text0).
  by exists (fun _ => get trail 3); apply fun_ext => lane /=; apply same_items => //= j hj;
    rewrite get_set //; case (j = 3).
apply (masked_runs _ _ o) => //; [by rewrite keyed | by move=>
  after outer outer' masks [z [_ ?]] ? |].
move=> address h inputs stride count; rewrite {1}/has_addresses =>
  -[x m outer masks [-> [c [z [[text ct] [which ex]]]]]] ^ hc [c0 c1] s0.
have [_ [/geometry_is [[/= b0 _] _] [[_ [_ [ep _]]] [ed _]]]] := carries_shape _ _ _ c.
rewrite /hasher_load /= (: (changed start m outer masks).`Hasher_masking = Masking_Keyed) 1:/changed
  //= /hasher_load_keyed /=.
have [# -> -> -> ->] : (changed start m outer masks).`Hasher_n = n /\
  (changed start m outer masks).`Hasher_size = length /\
  (changed start m outer masks).`Hasher_addressed = m /\
    (changed start m outer masks).`Hasher_key_and_mask_at = place l 15 by rewrite /changed.
rewrite ep ed; pose parts := if n < length then 3 else 2; have [hp eown] : 2 <= parts <= 3 /\
  o.`own = n * parts by move: two n1; rewrite oown /parts; clear; smt().
pose piece lane w := if w = 0 then prf (address lane) 0 else
  xor_bytes (prf (address lane) w) (part inputs (n * (w - 1) + stride * lane) n).
have zp : forall lane w, size (piece lane w) = n by move=> lane w; rewrite /piece /prf;
  case (w = 0) => /=; rewrite max_0.
pose r := loop 0 parts _ _.
suff : holds (fun k h => exists which m outer masks text, h = changed start m outer masks /\
  size masks = 800 /\ carries o text outer /\
  carries l (fun lane => fields a (address lane) ++ set trail 3 (which lane)) m /\
  forall lane w, 0 <= lane < count => 0 <= w < k => item n (text lane) w = piece lane w) parts r.
+ move=> [which' m' outer' masks' text' [# -> z' ct' c' e]] {r}; split.
  + rewrite /has_addresses; exists (fun lane => set trail 3 (which' lane)) m' outer' masks';
      rewrite c' /others z' /=.
    by split; [exists text' | exists which'].
  exists text'; split; first by rewrite /changed.
  move=> lane hl near _; rewrite olead /= -law // 1:size_part_is // 1:/#; congr.
  have := carries_size _ _ _ lane ct' _; first by rewrite ek (within_lanes _ _ _ hl c1).
  rewrite eown => zt'; rewrite -(part_all _ _ zt'); have /= := e lane 0 hl _;
    2: have /= := e lane 1 hl _; 1,2: by move: hp; clear; smt().
  have /= := e lane 2 hl; rewrite /item /piece /parts /=; case: two => ->.
  + by rewrite /= (: n * 2 = n + n) 1:#ring part_split //= => -> ->; rewrite cats0 part_part.
  rewrite (: n < 2 * n) /=; first by move: n1; clear; smt().
  rewrite (: n * 3 = n + n + n) 1:#ring (: n * 2 = n + n) 1:#ring !part_split ?addz_ge0 //= =>
    -> -> ->.
  by rewrite !part_part //= 1,2:/# (addzC n).
apply loop_ind => /= [| |k h1 hk [which' m' outer' masks' text' [# -> z' ct' c' e]] {r}];
  first by move: hp; clear; smt().
+ by exists which m outer masks text; move: c; rewrite ex z ct /= => -> /=; clear; smt().
have [_ [_ [[_ [_ [ep' _]]] _]]] := carries_shape _ _ _ c'; have k256 : k %% 256 = k by move: hk hp;
  clear; smt().
rewrite (loop_pokes _ (place l 15) 1 count (fun _ => [k])) //=; first by move=> rows lane;
  rewrite /changed /= ep' set_one k256.
rewrite /poked /changed /= ep'; pose which2 lane := if lane < count then k else which' lane;
  pose m1 := with_rows _ _.
have c1' : carries l (fun lane => fields a (address lane) ++ set trail 3 (which2 lane)) m1.
+ apply (carries_same _ _ _ _ (carries_poke _ _ _ 15 1 count (fun _ => [k]) c' _ hc)).
  + by rewrite /in_one_block own t12 zt /= -ltzE ltz_pmod.
  move=> lane _; rewrite /edited /which2 /=; case (lane < count) => // _; rewrite -set_one;
    have [] := size_fields a (address lane) ok; rewrite t12.
  by move: (fields _ _) (which' lane) zt; clear => y w zt zy _; apply same_items => /= [|j];
    rewrite !size_cat //=; smt(@Get).
have /= := messages_hash_is _ _ masks' _ c1' shut z'; case: (messages_hash _ _) =>
  keys m2 /= [c2 [zk gives]] {m1 c1'}.
have [_ [_ [_ [ed2 _]]]] := carries_shape _ _ _ c2; have [lo hi] := item_fits n k parts n0 hk.
have [outer2 masks2 [-> [z2 ct2]]] : exists outer2 masks2,
  (if k = 0 then changed start m2 (messages_put outer' 0 n keys (digest_pitch_of (kind_in l)) count)
    keys
   else hasher_mask (changed start m2 outer' keys) (part inputs (n * (k - 1))
     (size inputs - n * (k - 1))) stride count (n * k) n) = changed start m2 outer2 masks2 /\
  size masks2 = 800 /\ carries o (edited text' (n * k) n count (fun lane => piece lane k)) outer2.
+ have key : forall lane, 0 <= lane < lanes_of (kind_in o) => lane < count =>
    part keys (digest_pitch_of (kind_in l) * lane) n = prf (address lane) k.
  + by move=> lane; rewrite ek => /gives; rewrite en /which2 => + lt; rewrite lt.
  case (k = 0) => k0.
  + exists (messages_put outer' 0 n keys (digest_pitch_of (kind_in l)) count) keys; rewrite zk /=.
    have := messages_put_is _ _ _ (n * k) n keys (digest_pitch_of (kind_in l)) count ct' lo n0 _ _
      _; rewrite ?eown ?ek //.
    + by have [_ [/digests_have_room /(_ _ hn) [_ [+ _]] _]] := carries_shape _ _ _ c2;
        move: (digest_pitch_of _); clear; smt().
    rewrite olead {2}k0 /= => /carries_same; apply => lane hl; rewrite /edited /piece /=.
    by case (lane < count) => // lt; rewrite key // k0.
  have /= := hasher_mask_is o text' start m2 outer' keys (part inputs (n * (k - 1))
    (size inputs - n * (k - 1))) stride count (n * k) n ct'.
  rewrite ek eown olead /= => /(_ ed2 zk hc hn lo hi) [outer2 masks2 [-> [z2 c3]]];
    exists outer2 masks2; rewrite z2 /=.
  apply (carries_same _ _ _ _ c3) => lane ^ hl [l0 _]; rewrite /edited /piece /= k0 /=;
    case (lane < count) => // lt.
  by rewrite key // part_rest //= !StdOrder.IntOrder.mulr_ge0 //; move: hk k0; clear; smt().
exists which2 m2 outer2 masks2 (edited text' (n * k) n count (fun lane => piece lane k));
  rewrite z2 ct2 c2 /= => lane w ^ hl [_ lt] hw.
have := carries_size _ _ _ lane ct' _; first by rewrite ek (within_lanes _ _ _ hl c1).
rewrite eown /edited lt /= => zl; rewrite (item_set n parts) ?zl ?zp //; first by move: hw hk;
  clear; smt().
by case (w = k) => // ne; apply e => //; move: hw ne; clear; smt().
qed.

lemma robust_works a l (o : layout) n length (counter text0 : int list) (start : Hasher) usable f :
  is_addressed a l n length counter start => field_bytes a = 12 => l.`closed => l.`wanted =
    length =>
  start.`Hasher_masking = Masking_Robust => start.`Hasher_fits => start.`Hasher_head =
    size o.`lead + 12 => size start.`Hasher_masks = 800 =>
  (forall w, 0 <= w < 3 => get start.`Hasher_words_at w = place l (4 * w) /\
    get start.`Hasher_words_at (3 + w) = place o (4 * w)) =>
  carries o (fun _ => text0) start.`Hasher_outer => is_aligned a o => kind_in o = kind_in l =>
    o.`closed => o.`wanted = n => o.`own = 12 + length =>
  (forall address input, is_near a address => size input = length =>
    digest o.`base (o.`lead ++ (fields a address ++ xor_bytes
      (digest l.`base (l.`lead ++ (fields a address ++ counter)) length) input)) n =
      f address input) =>
  works a start false n length usable f.
proof.
move=> /addressed_is_set [^ set_ [ok [aligned [room [_ [es _]]]]] [hn [own has0]]] t12 shut en
  robust fits eh zm words co oaligned ek oshut oen oown law.
pose others (after : int -> int list) outer (masks : int list) := size masks = 800 /\
  (exists text, carries o text outer) /\ after = fun _ => counter.
exists l others; rewrite set_ hn fits robust has0 /=; first by rewrite /others zm /=;
  exists (fun _ => text0).
apply (masked_runs _ _ o) => //; [by rewrite robust | by move=>
  after outer outer' masks [z [_ ?]] ? |].
move=> address h inputs stride count; rewrite {1}/has_addresses =>
  -[x m outer masks [-> [c [z [[text ct] ex]]]]] ^ hc [c0 c1] s0.
have [^ lok [[_ [+ _]] _] [/geometry_is [[/= b0 b1] [[/ltzW l0 _] _]] [[_ [_ [ep _]]] [_ [_ zr]]]]]
  := carries_shape _ _ _ c; rewrite en => hl.
have p0 : 0 <= pitch_of (kind_in l) by apply (lez_trans _ _ _ _ b1); apply ltzW.
have [ook _] := carries_shape _ _ _ co; have [/ltzW length0 _] := hl.
have placed : forall l' at, is_layout l' => kind_in l' = kind_in l => 0 <= at => 0 <= place l' at.
+ move=> l' at /origin_nonnegative o0 e a0;
    rewrite /place e /= addz_ge0 2:modz_ge0 2:StdOrder.IntOrder.gtr_eqF //.
  by rewrite !StdOrder.IntOrder.mulr_ge0 // divz_ge0 // addz_ge0.
rewrite /hasher_load /= (: (changed start m outer masks).`Hasher_masking = Masking_Robust)
  1:/changed //= /hasher_load_robust /=.
have [# -> -> ->] : (changed start m outer masks).`Hasher_head = size o.`lead + 12 /\
  (changed start m outer masks).`Hasher_size = length /\
  (changed start m outer masks).`Hasher_addressed = m by rewrite /changed.
rewrite ep; pose r := loop 0 3 _ _.
have : holds (fun k h => exists outer text, h = changed start m outer masks /\
  carries o text outer /\
  forall lane j, 0 <= lane < count => 0 <= j < 4 * k => get (text lane) j =
    get (fields a (address lane)) j) 3 r.
+ apply loop_ind => //= [|k h1 hk [outer1 text1 [-> [ct1 e]]] {r}]; first by exists outer text;
    rewrite ct /=; clear; smt().
  have [# k0 k1 k2] : 0 <= 4 * k /\ 4 * k %% 4 + 4 <= 4 /\
    4 * k + 4 <= field_bytes a by rewrite t12; move: hk; clear; smt().
  have [_ [_ [_ [_ [_ zo]]]]] := carries_shape _ _ _ ct1; rewrite /changed /=;
    have [-> ->] := words k hk; rewrite copy_items_from; first by rewrite zo placed.
  pose g lane := part (part m.`Messages_rows _ _) (pitch_of (kind_in l) * lane) 4.
  have := carries_poke _ _ _ (4 * k) 4 count g ct1 (aligned_field _ _ _ _ ook oaligned _ k0 _ k1 k2)
    _; rewrite ?ek ?oown ?t12 ?StdOrder.IntOrder.ler_addl //.
  pose outer2 := with_rows _ _; move=> ct2; exists outer2 (edited text1 (4 * k) 4 count g);
    rewrite ct2 /outer2 /with_rows /= => lane j ^ within [lo hi] hj.
  have hlane := within_lanes _ _ _ within c1; have := carries_size _ _ _ lane ct1;
    rewrite ek oown => /(_ hlane) zl.
  rewrite /edited hi /= get_set_part; first by rewrite zl; move: hj hk length0; clear; smt().
  case (4 * k <= j < 4 * k + 4) => inside; last by apply e => //; move: hj inside; clear; smt().
  have h4 : 0 <= j - 4 * k < 4 by move: inside; clear; smt().
  rewrite /g part_rest 1:zr 1:placed //= 1:StdOrder.IntOrder.mulr_ge0 // get_part //.
  rewrite (carries_peek _ _ _ _ 4 _ _ c (aligned_field _ _ _ _ lok aligned room k0 _ k1 k2)) //=
    (: 4 * k + (j - 4 * k) = j) 1:#ring get_join.
  by have [-> _] := size_fields a (address lane) ok; rewrite t12 ifT //; move: hj hk; clear; smt().
move=> [outer1 text1 [-> [ct1 e]]] {r}; rewrite {1 2 3 4}/changed /=.
have /= := messages_hash_is _ _ masks _ c shut z; rewrite /changed /=; case: (messages_hash _ _) =>
  stream m2 /= [c2 [zs gives]].
have [_ [_ [_ [ed2 _]]]] := carries_shape _ _ _ c2.
have /= := hasher_mask_is o text1 start m2 outer1 stream inputs stride count 12 length ct1;
  rewrite ek oown /changed /= => /(_ ed2 zs hc hl) [outer2 masks2 [-> [z2 c3]]] /=.
split; first by rewrite /has_addresses; exists x m2 outer2 masks2;
  rewrite c2 /others z2 ex /changed /=; move: c3; move: (edited _ _ _ _ _) => t ?; exists t.
move: c3; pose t := edited _ _ _ _ _; move=> c3; exists t; split => // lane ^ within [_ hi] near _;
  have hlane := within_lanes _ _ _ within c1.
rewrite -law // 1:size_part_is //; congr; congr; have := gives lane hlane;
  rewrite en ex /t /edited hi /= => <-.
have := carries_size _ _ _ lane ct1; rewrite ek oown => /(_ hlane); have := e lane;
  have [] := size_fields a (address lane) ok; rewrite t12 within.
pose v := xor_bytes _ _; have : size v = length by rewrite /v /= max_0.
by move: (v) (fields _ _) (text1 lane) length0; clear => v y t *; apply same_items => /= [|j];
  rewrite ?size_cat; smt(@Get).
qed.

lemma listed_block_is block node mask : size block = 32 => listed_block block node mask =
  mkseq (fun j => bit_xor (get node j) (get mask j)) 32.
proof. by move=> z; rewrite /listed_block /= (loop_set (fun j => bit_xor (get node j) (get mask j)))
  ?z // set_all // size_mkseq. qed.

lemma get_rest (s : int list) at rest j : 0 <= at => rest = size s - at => 0 <= j =>
  get (part s at rest) j = get s (at + j).
proof. by move=> *; have /= <- := get_part (part s at rest) j 1 0 _ => //;
  rewrite part_rest // get_part. qed.

lemma listed_works a l (o : layout) length (text0 : int list) (start : Hasher) usable f :
  let pitch = start.`Hasher_mask_pitch in
  is_addressed a l 32 length [] start => field_bytes a = 12 => a.`Address_key_pair_at = 20 =>
    a.`Address_step_at = 31 => length = 32 \/ length = 64 =>
  start.`Hasher_masking = Masking_Listed => start.`Hasher_fits => size start.`Hasher_masks = 800 =>
    kind_in l = (HashFamily_ChaCha12, 32) =>
  carries o (fun _ => text0) start.`Hasher_outer => kind_in o = kind_in l => o.`closed =>
    o.`wanted = 32 => origin o = 0 => o.`own = length =>
  (forall address input, usable address => size input = length =>
    0 <= pitch * (get address 31 %% 16) /\
    digest o.`base (o.`lead ++ xor_bytes input (part start.`Hasher_masks
      (pitch * (get address 31 %% 16)) length)) 32 = f address input) =>
  works a start false 32 length usable f.
proof.
move=> pitch /addressed_is_set [^ set_ [ok [_ [_ [_ [es [_ [_ [+ _]]]]]]]] [hn [own has0]]] t12 k20
  s31 two listed fits zm el co ek oshut oen o0 oown law.
rewrite /= in own.
rewrite k20 s31 /= => estep; pose others (_ : int -> int list) outer masks := masks =
  start.`Hasher_masks /\ exists text, carries o text outer.
exists l others; rewrite set_ fits listed has0 /=; first by exists (fun _ => text0).
split; first by case: hn.
apply (masked_runs _ _ o) => //; [by rewrite listed | by move=> after outer outer' masks [z _] ? |].
move=> address h inputs stride count; rewrite {1}/has_addresses =>
  -[x m outer masks [-> [c [-> [text ct]]]]] ^ hc [c0 c1] s0.
rewrite /hasher_load /= (: (changed start m outer start.`Hasher_masks).`Hasher_masking =
  Masking_Listed) 1:/changed //= /hasher_load_listed /=.
have [# -> -> ->] : (changed start m outer start.`Hasher_masks).`Hasher_step_at = place l 11 /\
  (changed start m outer start.`Hasher_masks).`Hasher_size = length /\
  (changed start m outer start.`Hasher_masks).`Hasher_mask_pitch = pitch by rewrite /changed.
pose r := loop 0 (length %/ 32) _ _; pose masked lane j := bit_xor (get inputs (stride * lane + j))
  (get start.`Hasher_masks (pitch * (get (address lane) 31 %% 16) + j)).
suff : holds (fun k h => exists outer text, h = changed start m outer start.`Hasher_masks /\
  carries o text outer /\
  forall lane j, 0 <= lane < count => 0 <= pitch * (get (address lane) 31 %% 16) =>
    0 <= j < 32 * k => get (text lane) j = masked lane j) (length %/ 32) r.
+ move=> [outer1 text1 [-> [ct1 e]]] {r}; split; first by rewrite /has_addresses;
    exists x m outer1 start.`Hasher_masks; rewrite c /=; exists text1.
  exists text1; split; first by rewrite /changed.
  move=> lane hl _ use; have zi : size (part inputs (stride * lane) length) = length by case: two =>
    ->.
  have [p0 <-] := law _ _ use zi; congr; congr; have := carries_size _ _ _ lane ct1 _;
    first by rewrite ek (within_lanes _ _ _ hl c1).
  rewrite oown => z; apply same_items; rewrite z ?size_xor ?zi // => j hj.
  by rewrite get_xor ?zi // !get_part // e //; move: hj two; clear; smt().
apply loop_ind => /= [| |k h1 hk [outer1 text1 [-> [ct1 e]]] {r}];
  [by case: two => -> | by exists outer text; rewrite ct /=; clear; smt() |].
pose g lane := let step = get m.`Messages_rows (place l 11 + 32 * lane) %% 16 in mkseq (fun j =>
  bit_xor (get (part inputs (stride * lane + 32 * k) (size inputs - (stride * lane + 32 * k))) j)
    (get (part start.`Hasher_masks (pitch * step + 32 * k) (800 - (pitch * step + 32 * k))) j)) 32.
have eo : place o (32 * k) = 256 * k by rewrite /place ek el o0 /lanes_of /pitch_of /=; clear;
  smt().
have := carries_poke _ _ _ (32 * k) 32 count g ct1 _ _; rewrite ?ek //.
+ by rewrite /in_one_block oown o0; move: ek hk; rewrite el /= => -[_ ->]; clear; smt().
rewrite eo {1}el /pitch_of /= => ct2.
rewrite (loop_eq (fun c =>
  changed start m (with_rows outer1 (scatter outer1.`Messages_rows (256 * k) 32 32 c g))
  start.`Hasher_masks)) //=.
+ by rewrite /changed /with_rows /scatter loop_empty //=; case: (outer1).
+ move=> lane [lo _]; rewrite /changed /with_rows /= listed_block_is // /scatter loop_last //=.
  by rewrite (: 32 * (8 * k + lane) = 256 * k + 32 * lane) 1:#ring.
move: ct2; move: (with_rows _ _) => outer2 ct2; exists outer2 (edited text1 (32 * k) 32 count g);
  rewrite ct2 /= => lane j ^ within [lo hi] p0 hj.
have hlane := within_lanes _ _ _ within c1; have := carries_size _ _ _ lane ct1; rewrite ek oown =>
  /(_ hlane) zl.
rewrite /edited hi /= get_set_part; first by rewrite zl; move: hj hk; clear; smt().
case (32 * k <= j < 32 * k + 32) => inside; last by apply e => //; move: hj inside; clear; smt().
have step : get m.`Messages_rows (place l 11 + 32 * lane) = get (address lane) 31.
+ have := carries_peek _ _ _ 11 1 lane 0 c _ hlane _ => //; first by rewrite /in_one_block own t12;
    move: el => /= [_ ->]; move: (origin l); clear; smt().
  by rewrite el /pitch_of /= => ->; rewrite get_join /fields t12 k20 /= get_part.
have s1 : 0 <= stride * lane by apply StdOrder.IntOrder.mulr_ge0.
rewrite /g /masked /= step; move: (stride * lane) (pitch * _) s1 p0 inside hk zm; clear => u v *.
by rewrite get_mkseq 1:/# /= !get_rest /#.
qed.
