(* hasher_start gives a hasher that works, for each suite and role. *)
require import AllCore IntDiv List Rust Slices Bits Laned LanedBytes LanedSchedule LanedHash
  LanedKernels LanedRows LanedMessages.
require import LanedAddress LanedKeys LanedThash LanedSizes LanedHasher LanedPlain LanedMasked.

abbrev [-printing] laid (hash : Hash) (first_ : int list) (length : int) (shut : bool) (n : int) =
  {| base = hash; lead = first_; own = length; closed = shut; wanted = n |}.

(* What an address has after its fields: keyAndMask for XMSS, and else nothing. *)
op trail (a : Address) = part a.`Address_bytes (a.`Address_key_pair_at + field_bytes a)
  (tail_bytes a - field_bytes a).

lemma tail_is a : is_address a => part a.`Address_bytes a.`Address_key_pair_at (tail_bytes a) =
  fields a a.`Address_bytes ++ trail a.
proof. by move=> [_ [_ [h _]]]; rewrite /fields /trail -part_split; [| | congr; ring]; move: h;
  rewrite /field_bytes /tail_bytes; clear; smt(). qed.

lemma near_is a address : is_address a => is_near a address =>
  part a.`Address_bytes 0 a.`Address_key_pair_at ++ (fields a address ++ trail a) =
    part address 0 a.`Address_length.
proof.
move=> [_ [k0 [k1 _]]] [_ e]; rewrite /fields /trail /tail_bytes; have :
  0 <= field_bytes a <= a.`Address_length - a.`Address_key_pair_at by move: k1;
  rewrite /field_bytes; clear; smt().
move: (field_bytes a) (a.`Address_length) (a.`Address_key_pair_at) (a.`Address_bytes) k0 k1 e;
  clear => t length k x *.
by apply same_items => /= [|j]; rewrite !size_cat ?get_join /=; smt(get_part).
qed.

lemma no_trail a : tail_bytes a <= 12 => field_bytes a = tail_bytes a /\ trail a = [].
proof. by move=> h; rewrite /trail (: field_bytes a = tail_bytes a) /= ?part_none //; move: h;
  rewrite /field_bytes /tail_bytes; clear; smt(). qed.

lemma is_start_of hash row at n : is_hash hash row at => 0 < n <= digest_bytes (row_kind row) =>
  ((row_kind row).`1 = HashFamily_Shake => at < (row_kind row).`2) =>
  is_start hash n /\ hash.`Hash_filled = at %% (row_kind row).`2.
proof. by move=> [^ s [_ [_ [e _]]] [<- [_ <-]]] /=; rewrite /is_start s. qed.

lemma padded_bytes_of hash row at length : is_hash hash row at =>
  padded_bytes hash length = at %% (row_kind row).`2 + length + padding_bytes (row_kind row)
    (row < 15) (at + length).
proof. by move=> [[_ [_ [e _]]] [<- [<- <-]]]; rewrite /padded_bytes e. qed.

lemma put_all l (text : int list) m at n v : carries l (fun _ => text) m => 0 <= at => 0 <= n =>
  at + n <= l.`own =>
  carries l (fun _ => set_part text at n (part v 0 n)) (messages_put m (size l.`lead + at) n v 0
    m.`Messages_lanes).
proof.
move=> ^ c /carries_shape [_ [/geometry_is [_ [[/ltzW l0 _] _]] [[_ [-> _]] _]]] a0 n0 a1.
apply (carries_same _ _ _ _ (messages_put_is _ _ _ at n v 0 (lanes_of (kind_in l)) c a0 n0 a1 _ _))
  => // lane [_ hl].
by rewrite /edited hl.
qed.

lemma messages_addressed_is hash row at (before : int list) (a : Address) n :
  let place = a.`Address_key_pair_at in let length = a.`Address_length in
  is_hash hash row at => is_address a => can_start row at (size before) place length n =>
  let r = messages_addressed messages_empty hash before a n in
  exists start first_, r.`2 = size first_ + tail_bytes a /\ kind_of start = row_kind row /\
    start.`Hash_filled + size first_ = spent row at (size before) place length /\
    (forall extra, padded_bytes start (size first_ + (tail_bytes a + extra)) =
      total row at (size before) place length extra) /\
    (forall text m, digest start (first_ ++ text) m =
      digest hash (before ++ part a.`Address_bytes 0 place ++ text) m) /\
    (length <= (row_kind row).`2 => size first_ = size before + place) /\
    forall extra, 0 <= extra => spent row at (size before) place length + (tail_bytes a + extra)
      <= room_of (row_kind row) =>
      carries (laid start first_ (tail_bytes a + extra) false n) (fun _ =>
        fields a a.`Address_bytes ++ (trail a ++ repeat 0 extra)) r.`1.
proof.
move=> place length ^ h [s [ek _]] ^ ok [_ [k0 [k1 _]]] [hn [shake _]]; have zb := size_ge0 before.
have [t0 len0] : 0 <= tail_bytes a /\ 0 <= length by move: k0 k1; rewrite /tail_bytes /length;
  clear; smt().
rewrite /messages_addressed /total /spent -/place -/length (: hash.`Hash_block_bytes =
  (row_kind row).`2) 1:-ek //.
pose upper := part a.`Address_bytes 0 place; have zu : size upper = place by rewrite size_part_is.
case ((row_kind row).`2 < length) => short; rewrite /= ?short /=.
+ have := is_hash_absorb _ _ _ upper (is_hash_absorb _ _ _ before h); rewrite zu;
    pose longer := hash_absorb _ upper; move=> h2.
  have [st ef] := is_start_of _ _ _ n h2 hn _; first by move: short k1; rewrite /row_kind /length;
    clear; smt().
  have [_ [ek2 _]] := h2; exists longer []; rewrite /= -/(tail_bytes a) max_0 // ef ek2 /= -ek2 /=;
    split => [extra|].
  + by rewrite (padded_bytes_of _ _ _ _ h2) -ek2 /= /tail_bytes; congr; congr;
      rewrite /place /length; ring.
  split => [text m|]; first by rewrite /longer digest_absorb 1:sound_absorb // digest_absorb //
    catA.
  split => [|extra e0 fits]; first by move: short; rewrite -ek2 /=; clear; smt().
  have /= c := messages_start_is longer n (tail_bytes a + extra) _;
    first by rewrite /is_layout /origin /= st addz_ge0 //= ef -ek2.
  have /= /carries_same := put_all _ _ _ 0 (tail_bytes a) (part a.`Address_bytes place
    (tail_bytes a)) c _ t0 _; [done | by rewrite /= StdOrder.IntOrder.ler_addl |].
  apply => lane _ /=; rewrite catA -tail_is // part_part //= -/place; move: (tail_bytes a) t0 e0;
    clear => t *.
  by apply same_items => /= [|j]; rewrite ?size_cat /=; smt(@Get).
have [st ef] := is_start_of _ _ _ n h hn shake; exists hash (before ++ upper);
  rewrite size_cat zu ef -ek /=.
do 2! (split; first by rewrite /tail_bytes /length /place; ring).
split => [extra|extra e0 fits].
+ by rewrite (padded_bytes_of _ _ _ _ h) -ek /= /tail_bytes /place /length; congr;
    [ring | congr; ring].
have whole_ : size before + place + (tail_bytes a + extra) =
  size before + length + extra by rewrite /tail_bytes /place /length; ring.
apply carries_lead; first by apply addz_ge0.
rewrite size_cat zu whole_.
have /= c := messages_start_is hash n (size before + length + extra) _;
  first by rewrite /is_layout /origin /= st ef -ek /=; move: fits whole_ zb len0 e0;
  move: (room_of _) (tail_bytes a) (at %% _) (length) (place); clear; smt().
have /= c1 := put_all _ _ _ 0 (size before) before c _ zb _;
  [done | by rewrite /= -addzA StdOrder.IntOrder.ler_addl addz_ge0 |].
have /= := put_all _ _ _ (size before) length a.`Address_bytes c1 zb len0 _;
  first by rewrite /= StdOrder.IntOrder.ler_addl.
have [_ [_ [[_ [-> _]] _]]] := carries_shape _ _ _ c1;
  have [_ [_ [[_ [/= <- _]] _]]] := carries_shape _ _ _ c.
move=> /carries_same; apply => lane _ /=; rewrite (catA (fields _ _)) -tail_is // /upper
  /tail_bytes.
move: k0 k1 zb e0; rewrite /place /length; move: (a.`Address_bytes) (a.`Address_length)
  (a.`Address_key_pair_at); clear => x length k *.
by apply same_items => /= [|j]; rewrite ?size_cat ?get_join ?size_cat /=;
  smt(get_part get_set_part get_repeat size_set_part size_repeat).
qed.

lemma closes_has_room row at before place length extra : has_kernel (row_kind row) =>
  closes row at before place length extra =>
  spent row at before place length + (length - place + extra) <= room_of (row_kind row).
proof.
move=> hk [_]; rewrite /total; have [_] := size_padding _ (row < 15) (at + before + length + extra)
  hk.
by move: (padding_bytes _ _ _) (spent _ _ _ _ _) (room_of _); clear; smt().
qed.

lemma hash_has_kernel hash row at : is_hash hash row at => has_kernel (row_kind row) by move=>
  [[[? _] _] [<- _]].

lemma pad_laid start first_ length n text m end_ : carries (laid start first_ length false n) text m
  => end_ = size first_ + length =>
  can_close start (size first_ + length) => exists m', messages_pad m end_ = (m', true) /\
    carries (laid start first_ length true n) text m'.
proof.
move=> c -> can; have /= := messages_pad_is _ _ _ c _ can => //; rewrite /=.
by case: (messages_pad _ _) => m' fit /= [-> ?]; exists m'.
qed.

(* Messages whose addresses are followed by `extra` zeros, and then closed. *)
lemma addressed_closed hash row at (before : int list) (a : Address) n extra :
  let place = a.`Address_key_pair_at in let length = a.`Address_length in
  is_hash hash row at => is_address a => can_start row at (size before) place length n =>
    closes row at (size before) place length extra => 0 <= extra =>
  exists start first_ m, messages_addressed messages_empty hash before a n =
    (m, size first_ + tail_bytes a) /\ kind_of start = row_kind row /\
    (forall own_ shut, is_aligned a (laid start first_ own_ shut n)) /\
      can_close start (size first_ + (tail_bytes a + extra)) /\
    (forall text m, digest start (first_ ++ text) m =
      digest hash (before ++ part a.`Address_bytes 0 place ++ text) m) /\
    carries (laid start first_ (tail_bytes a + extra) false n) (fun _ =>
      fields a a.`Address_bytes ++ (trail a ++ repeat 0 extra)) m.
proof.
move=> place length h ok ^ can [_ [_ [aligned _]]] fits e0;
  have := messages_addressed_is _ _ _ before a n h ok can.
case: (messages_addressed _ _ _ _ _) => m end_ [start first_ [ee [ek [eo [totals [law [_ c]]]]]]];
  exists start first_ m.
have eb : start.`Hash_block_bytes = (row_kind row).`2 by rewrite -ek.
rewrite -ee ek (c extra e0 (closes_has_room _ _ _ _ _ _ (hash_has_kernel _ _ _ h) fits)) /=
  /is_aligned /origin /can_close /= eo totals ?ek ?eb.
by split; [apply aligned | split; [apply fits | apply law]].
qed.

lemma no_zeros : repeat 0 0 = [] by rewrite -size_eq0.

op model_address key tree (first_ : Tweak) = thash_address key tree {| first_ with Tweak_position =
  0 |}.

(* SPHINCS-256 lists masks for fifteen steps. *)
op is_usable (key : Instance) (role : Role) (address : int list) =
  key.`Instance_suite = Suite_Sphincs256 => role = Role_Chain => 0 <= get address 31 < 15.

op [smt_opaque] starts_working (key : Instance) tree (first_ : Tweak) (length : int) (seed :
  int list) = let secret = first_.`Tweak_role = Role_Secret in
  works (model_address key tree first_) (hasher_start hasher_empty key tree first_ length seed)
    secret key.`Instance_node_bytes length
    (is_usable key first_.`Tweak_role)
    (fun address input => lane_hash key tree first_.`Tweak_role first_.`Tweak_level address
      (if secret then seed else input)).

lemma secret_starts key tree (first_ : Tweak) seed : is_key key => first_.`Tweak_role =
  Role_Secret => key.`Instance_suite <> Suite_Sphincs256 =>
  size seed = key.`Instance_node_bytes => starts_working key tree first_ key.`Instance_node_bytes
    seed.
proof.
move=> ^ /key_facts [hr [hn [_ [_ [_ [_ [r2 _]]]]]]] [^ known /secret_sizes_hold sizes [narrow _]]
  role other zs; have /= [can fits] := sizes other.
have /= [ok [ep [el _]]] := address_shape key tree {| first_ with Tweak_position = 0 |};
  move: ok ep el.
have secret : (first_.`Tweak_role = Role_Secret) = true by rewrite role.
rewrite /starts_working /hasher_start /hasher_start_addressed /hasher_empty secret other /=
  -/(model_address key tree first_) /lane_hash role /= other /= zs /b2i /= part_none.
move: (model_address _ _ _) => a ok ep el; move: can fits; rewrite -ep -el;
  pose n := key.`Instance_node_bytes.
have [n1 n0] : 0 < n /\ 0 <= n by move: hn; rewrite /n; clear; smt().
have zp : size (part key.`Instance_public_seed 0 n) = n by rewrite size_part_is.
case (key.`Instance_suite = Suite_Xmss) => [xmss|xmss] /=;
  last (case (key.`Instance_suite = Suite_KSphincs) => [ks|ks] /= can fits).
+ have := is_hash_keyed _ n XmssFunction_PrfKeygen seed hr n0 _ => //;
    rewrite /seeded_bytes xmss zs /= => h can fits.
  have := addressed_closed _ _ _ (part key.`Instance_public_seed 0 n) a n 0 h ok; rewrite zp =>
    /(_ can fits _) //.
  move=> [start lead_ m [-> [_ [aligned [shut [law c]]]]]] /=.
  have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a) c _ shut => //; move: c';
    rewrite no_zeros cats0 /= => c'.
  apply (secret_works a (laid start lead_ (tail_bytes a) true n) n n (trail a)) => //;
    first by rewrite /is_addressed /is_placed /= ok aligned c'.
  by move=> address input near; rewrite /= law -catA near_is.
+ have := is_hash_seeded _ seed hr _; first by rewrite zs; case: hn.
  rewrite (: (if key.`Instance_hash = 0 then 64 else if key.`Instance_hash = 2 then 128 else
    size seed) = seeded_bytes key.`Instance_suite key.`Instance_hash n).
  + by move: r2 ks zs; rewrite /seeded_bytes /n; clear; smt().
  move=> h; have [start lead_ m [-> [_ [aligned [shut [law c]]]]]] /= := addressed_closed _ _ _ [] a
    n 0 h ok can fits _ => //.
  have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a) c _ shut => //; move: c';
    rewrite no_zeros cats0 /= => c'.
  apply (secret_works a (laid start lead_ (tail_bytes a) true n) n n (trail a)) => //;
    first by rewrite /is_addressed /is_placed /= ok aligned c'.
  by move=> address input near; rewrite /= law /= near_is.
have [start lead_ m [-> [_ [aligned [shut [law c]]]]]] /= := addressed_closed _ _ _ [] a n n narrow
  ok can fits n0.
have t0 : 0 <= tail_bytes a by have [_ [_ [+ _]]] := ok; rewrite /tail_bytes; clear; smt().
have := put_all _ _ _ (tail_bytes a) n seed c t0 n0 _; first by done.
rewrite /= catA -tail_is // (part_all seed) //.
have := set_second (part a.`Address_bytes a.`Address_key_pair_at (tail_bytes a)) (repeat 0 n) seed;
  rewrite size_part_is //= max_0 // => -> //.
rewrite tail_is // -catA /= => c1.
have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a + n) c1 _ shut;
  first by ring.
apply (secret_works a (laid start lead_ (tail_bytes a + n) true n) n n (trail a ++ seed)) => //;
  first by rewrite /is_addressed /is_placed /= ok aligned c'.
by move=> address input near; rewrite /= law /= (catA (fields _ _)) catA near_is.
qed.

lemma plain_starts key tree (first_ : Tweak) length seed : is_key key =>
  first_.`Tweak_role <> Role_Secret =>
  key.`Instance_suite <> Suite_Xmss => key.`Instance_suite <> Suite_Sphincs256 =>
    !key.`Instance_robust =>
  key.`Instance_node_bytes <= length => length %% key.`Instance_node_bytes = 0 =>
    starts_working key tree first_ length seed.
proof.
move=> ^ ^ /key_facts [_ [hn _]] /(seeded_is _ length) /= [row at [h which]]
  [/(plain_sizes_hold first_.`Tweak_role) sizes _] role xmss s256 simple.
have /= [ok [ep [el _]]] := address_shape key tree {| first_ with Tweak_position = 0 |};
  have /= := sizes xmss s256; rewrite -ep -el; move: ok h which => {ep el sizes}.
rewrite /starts_working /hasher_start /hasher_start_addressed /hasher_empty /lane_hash role xmss
  s256 simple /= xmss s256 ?role /= -/(model_address key tree first_) part_none.
have /= [_ [_ [<- _]]] := address_shape key tree {| first_ with Tweak_position = 0 |};
  rewrite -/(model_address key tree first_).
move: (model_address _ _ _) hn => a; move: (key.`Instance_node_bytes) =>
  n hn ok h which [/no_trail [et etrail] [narrow [wide fused]]] long whole_.
have [n1 [l0 t0]] : 0 < n /\ 0 <= length /\ 0 <= a.`Address_key_pair_at <= a.`Address_length
  by have [_ [k0 [k1 _]]] := ok; move: hn long k0 k1; clear; smt().
have any : takes_any row at a.`Address_key_pair_at a.`Address_length n by case: which =>
  [[# -> ->]|[# /wide ? _ _ -> ->]].
have [^ can [_ [_ [aligned _]]] [one [spare _]]] := any; have hk := hash_has_kernel _ _ _ h;
  have [[b0 _] _] := geometry_is _ hk.
have := messages_addressed_is _ _ _ [] a n h ok can; case: (messages_addressed _ _ _ _ _) =>
  m end_ [start lead_ [/= -> [ek [eo [totals [law [zl c]]]]]]].
have eb : start.`Hash_block_bytes = (row_kind row).`2 by rewrite -ek.
have {aligned} aligned : forall own_ shut, is_aligned a (laid start lead_ own_ shut n) by move=> *;
  rewrite /is_aligned /origin /= eo eb.
have {law} law : forall address input, is_near a address => size input = length =>
  digest start (lead_ ++ (fields a address ++ input)) n = digest (seeded key (b2i (n < size input)))
    (part address 0 a.`Address_length ++ input) n.
+ by move=> address input near ->; rewrite law -(near_is a) // etrail cats0 catA.
case: (fits_or_is_long _ _ _ _ _ length hk any t0 l0 whole_) => fits.
+ have := c length l0 (closes_has_room _ _ _ _ _ _ hk fits); rewrite etrail /= => {c} c.
  have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a + length) c _ _;
    [by ring | by rewrite /can_close totals ek eb; apply fits |].
  have /= := plain_works a (laid start lead_ (tail_bytes a + length) true n) n (repeat 0 length);
    rewrite max_0 // /= et; apply => //.
  + by rewrite /is_addressed /is_placed /= ok c' aligned.
  move=> en sha _; have same : row = key.`Instance_hash /\ at =
    seeded_bytes key.`Instance_suite key.`Instance_hash n.
  + by case: which => [[# e ->]|[# _ _]]; [rewrite e | rewrite en].
  have er : row_kind row = (HashFamily_Sha2, 64) by rewrite -ek.
  case: same fused => <- <- /(_ er) [# a0 two]; rewrite -totals addzA => -> /=; move: eo zl;
    rewrite /spent /tail_bytes er /= a0.
  by move: two; clear; smt().
have := c 0 _ _ => //; first by move: spare b0; rewrite /tail_bytes;
  move: (spent _ _ _ _ _) (room_of _); clear; smt().
rewrite etrail no_zeros /= => {c} c; have t1 : 0 <= size lead_ + tail_bytes a + length by move: t0
  l0; rewrite /tail_bytes; clear; smt(size_ge0).
have /= := messages_pad_long _ _ _ _ c _ t1 _; [done | by rewrite /= -addzA totals ek eb;
  apply fits |].
case: (messages_pad _ _) => m' fit /= [big c']; have [_ [_ room]] := geometry_is _ hk.
have lt : n < length.
+ case (n = length) => [e|]; last by move: long; clear; smt().
  by move: one fits b0; rewrite /closes e; move: (total _ _ _ _ _ _) (room_of _); clear; smt().
have some : (row_kind row).`2 <= padded_bytes start (size lead_ + tail_bytes a + length).
+ by rewrite -addzA totals; move: fits room; move: (total _ _ _ _ _ _) (room_of _); clear; smt().
have /= := long_works a (laid start lead_ (tail_bytes a) false n) n length;
  rewrite /origin /= et eo ek eb; apply; last by apply law.
+ by rewrite /is_addressed /is_placed /= ok c' aligned.
+ by apply lt.
+ by apply big.
+ by done.
+ by apply spare.
by apply some.
qed.

(* Messages without an address. *)
lemma bare_closed hash row at length n : is_hash hash row at =>
  0 < n <= digest_bytes (row_kind row) =>
  ((row_kind row).`1 = HashFamily_Shake => at < (row_kind row).`2) => closes row at 0 0 0 length =>
    0 <= length =>
  exists m, messages_pad (messages_start messages_empty hash n) length = (m, true) /\
    carries (laid hash [] length true n) (fun _ => repeat 0 length) m.
proof.
move=> ^ h [_ [ek _]] hn shake fits l0; have hk := hash_has_kernel _ _ _ h;
  have [st ef] := is_start_of _ _ _ _ h hn shake; have [[b0 _] _] := geometry_is _ hk.
have := closes_has_room _ _ _ _ _ _ hk fits; move: fits.
have es : spent row at 0 0 0 = at %% (row_kind row).`2 by rewrite /spent /=;
  move: (row_kind row) b0; clear; smt().
rewrite /closes /total es /= => fits room.
have /= c := messages_start_is hash n length _; first by rewrite /is_layout /origin /= st l0 ef ek.
by apply (pad_laid _ _ _ _ _ _ _ c) => //; rewrite /can_close (padded_bytes_of _ _ _ _ h) /=;
  move: fits; rewrite -ek.
qed.

lemma keyed_starts key tree (first_ : Tweak) length seed : is_key key =>
  first_.`Tweak_role <> Role_Secret => key.`Instance_suite = Suite_Xmss =>
  length = key.`Instance_node_bytes \/ length = 2 * key.`Instance_node_bytes =>
    starts_working key tree first_ length seed.
proof.
move=> ^ ^ /key_facts [hr [hn [room _]]] /(seeded_is _ length) /= [row at [h +]]
  [/keyed_sizes_hold sizes [narrow [_ wide]]] role xmss.
have /= [# can fits shake one two] := sizes xmss; move: wide; rewrite {1 2}xmss /= =>
  wide _ {h sizes}.
have /= [ok [ep [el _]]] := address_shape key tree {| first_ with Tweak_position = 0 |};
  move: ok ep el.
rewrite /starts_working /hasher_start /hasher_start_addressed /hasher_empty /lane_hash /keyed_text
  /key_or_mask role xmss.
rewrite /key_pair_place /address_bytes /= ?xmss ?role /= -/(model_address key tree first_) part_none
  (: seeded key (b2i (key.`Instance_node_bytes < length)) = seeded key 0); first by rewrite /b2i;
  case (_ < length)%Int.
move: (model_address _ _ _) hn room narrow can fits shake one two => a;
  move: (key.`Instance_node_bytes) => n hn room narrow can fits shake one two ok ep el lengths.
have [# n1 n0 l0] : 0 < n /\ 0 <= n /\ 0 <= n + length by move: hn lengths; clear; smt().
have := addressed_closed _ _ _ [] a n 0 narrow ok; rewrite ep el =>
  /(_ can fits _) // [start lead_ m [-> [ek [aligned [shut [law c]]]]]] /=.
have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a) c _ shut => //; move: c';
  rewrite no_zeros cats0 /= => c'.
have /= h := is_hash_keyed _ n (xmss_function first_.`Tweak_role) [] hr n0 _;
  first by rewrite /xmss_function; case (_ = Role_Chain).
have [outer [-> co]] /= := bare_closed _ _ _ (n + length) n h _ shake _ l0;
  [done | by case: lengths => -> |].
have [t12 t16] : field_bytes a = 12 /\ tail_bytes a = 16 by rewrite /field_bytes /tail_bytes ep el.
have [_ [ek' _]] := h; apply (keyed_works a (laid start lead_ (tail_bytes a) true n)
  (laid (xmss_keyed key.`Instance_hash n (xmss_function first_.`Tweak_role) []) [] (n + length) true
  n)
  n length (trail a) (repeat 0 (n + length))) => //.
+ by rewrite /is_addressed /is_placed /= ok aligned c' ep el.
+ by rewrite /trail t12 t16.
+ by have := messages_place_own _ _ _ 15 c _ => //; rewrite /place /origin t16.
+ by apply (eq_trans _ (row_kind key.`Instance_hash)); [apply ek' | rewrite -ek].
move=> address input [z near] zi; rewrite /= zi !law /=.
suff e : forall which, part a.`Address_bytes 0 16 ++ (fields a address ++ set (trail a) 3 which) =
  set address 31 which by rewrite !e.
move=> which; move: near; rewrite /fields /trail t12 t16 ep /=; move: (a.`Address_bytes) z; clear =>
  x *.
by apply same_items => /= [|j]; rewrite !size_cat ?get_join /=; smt(get_part get_set size_part).
qed.

op next_word m outer (end_ head : int) (words : int list) w =
  set (set words w (messages_place m (end_ + 4 * w - 12))) (3 + w) (messages_place outer
    (head + 4 * w - 12)).

lemma words_loop (h : Hasher) (end_ head : int) :
  loop 0 3 h (fun (h : Hasher) w => {| h with Hasher_words_at =
    set (set h.`Hasher_words_at w (messages_place h.`Hasher_addressed (end_ + 4 * w - 12))) (3 + w)
      (messages_place h.`Hasher_outer (head + 4 * w - 12)) |}) =
  {| h with Hasher_words_at = loop 0 3 h.`Hasher_words_at (next_word h.`Hasher_addressed
    h.`Hasher_outer end_ head) |}.
proof.
apply (loop_eq (fun k => {| h with Hasher_words_at =
  loop 0 k h.`Hasher_words_at (next_word h.`Hasher_addressed h.`Hasher_outer end_ head) |})) => //=.
+ by rewrite loop_empty //; case: (h).
by move=> k [k0 _]; rewrite loop_last.
qed.

lemma robust_starts key tree (first_ : Tweak) length seed : is_key key =>
  first_.`Tweak_role <> Role_Secret => key.`Instance_robust =>
  length = key.`Instance_node_bytes \/ length = 2 * key.`Instance_node_bytes =>
    starts_working key tree first_ length seed.
proof.
move=> ^ ^ good /key_facts [_ [hn [_ [_ [_ [_ [_ suite]]]]]]] [/robust_sizes_hold sizes _] role
  robust lengths.
have [# xmss s256 lms] : key.`Instance_suite <> Suite_Xmss /\
  key.`Instance_suite <> Suite_Sphincs256 /\ key.`Instance_suite <> Suite_Lms.
+ by have [_ [->|[[] -> _]]] := suite robust.
have stream := mask_start_is key length good robust.
have h : is_hash (seeded key (b2i (key.`Instance_node_bytes < length))) (mask_row key length)
  (if key.`Instance_suite = Suite_SlhSha2 /\ 16 < key.`Instance_node_bytes /\
    key.`Instance_node_bytes < length then 128
   else seeded_bytes key.`Instance_suite key.`Instance_hash key.`Instance_node_bytes).
+ by have /= [row at [+ which]] := seeded_is key length good; move: which robust; rewrite /mask_row;
    move: (seeded _ _); clear; smt().
have : takes_mask key.`Instance_suite key.`Instance_hash (seeded_bytes key.`Instance_suite
  key.`Instance_hash key.`Instance_node_bytes)
  (key_pair_place key.`Instance_suite) (address_bytes key.`Instance_suite first_.`Tweak_role)
    key.`Instance_node_bytes length.
+ by have /= := sizes robust; rewrite /address_bytes lms /=; case: lengths => -> [].
have /= [ok [ep [el _]]] := address_shape key tree {| first_ with Tweak_position = 0 |};
  move: ok h => {sizes suite}.
rewrite /takes_mask /starts_working /hasher_start /hasher_start_addressed /hasher_empty /lane_hash
  -ep -el role xmss s256 robust /= xmss s256 ?role /= -el -/(model_address key tree first_)
  -/(mask_row key length) part_none => {ep el}.
move: (model_address _ _ _) (mask_row _ _) hn lengths stream => a row;
  move: (if _ then 128 else _) => at; move: (key.`Instance_node_bytes) => n hn lengths stream ok h.
have : 0 <= 4 * b2i (key.`Instance_suite = Suite_SlhSha2) by clear; smt().
move: (4 * b2i _) => counter c0 [can [fits [can' [fits' t12]]]]; have [et etrail] := no_trail a _;
  first by rewrite /tail_bytes t12.
have [# n1 n2 l0] : 0 < n /\ n <= length /\ 0 <= length by move: hn lengths; clear; smt().
have [start lead_ m [-> [ek [aligned [shut [law c]]]]]] /= := addressed_closed _ _ _ [] a length
  counter stream ok can fits c0.
have [start' lead' outer [-> [ek' [aligned' [shut' [law' co]]]]]] /= := addressed_closed _ _ _ [] a
  n length h ok can' fits' l0.
rewrite (words_loop _ (size lead_ + tail_bytes a) (size lead' + tail_bytes a)) /=.
have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a + counter) c _ shut;
  first by ring.
have [outer' [-> co']] /= := pad_laid _ _ _ _ _ _ (size lead' + tail_bytes a + length) co _ shut';
  first by ring.
have e12 : tail_bytes a = 12 by done.
move: c' co'; rewrite etrail /= => c' co'.
apply (robust_works a (laid start lead_ (tail_bytes a + counter) true length)
  (laid start' lead' (tail_bytes a + length) true n)
  n length (repeat 0 counter) (fields a a.`Address_bytes ++ repeat 0 length)) => //;
    rewrite ?aligned' ?et ?e12 //.
+ by rewrite /is_addressed /is_placed /= -e12 ok aligned c' n1 n2.
+ move=> w hw; have w0 : 0 <= 4 * w by move: hw; clear; smt().
  have := messages_place_own _ _ _ _ c w0; have := messages_place_own _ _ _ _ co w0;
    rewrite /place /origin /= => <- <-.
  rewrite (loop_last 0 2) // (loop_last 0 1) // (loop_last 0 0) // loop_empty // /next_word /=.
  have : w = 0 \/ w = 1 \/ w = 2 by move: hw; clear; smt().
  by move=> [|[|]] -> /=; rewrite !get_set //=; split; congr; ring.
+ by apply (eq_trans _ (row_kind row)); [apply ek' | rewrite -ek].
by move=> address input near zi; rewrite /= zi law law' -(near_is a address) // etrail cats0 /=
  !catA.
qed.

lemma listed_starts key tree (first_ : Tweak) length seed : is_key key =>
  first_.`Tweak_role <> Role_Secret => key.`Instance_suite = Suite_Sphincs256 =>
  length = key.`Instance_node_bytes \/ length = 2 * key.`Instance_node_bytes =>
    starts_working key tree first_ length seed.
proof.
move=> ^ /key_facts [_ [_ [_ [_ [_ [s256 [_ suite]]]]]]] [_ [narrow [_ wide]]] role e;
  have [er en] := s256 e.
have simple : !key.`Instance_robust by move: suite; rewrite e /=; case key.`Instance_robust.
move: wide narrow; rewrite e er en /seeded_bytes /= => wide narrow lengths {s256 suite}.
have /= [ok [ep [el [es _]]]] := address_shape key tree {| first_ with Tweak_position = 0 |};
  move: ok ep el es.
rewrite /starts_working /hasher_start /hasher_start_addressed /hasher_empty /lane_hash /is_usable
  role e simple en.
rewrite /key_pair_place /address_bytes /= ?e ?role /= -/(model_address key tree first_) part_none
  (: seeded key (b2i (32 < length)) = seeded key 0); first by rewrite /b2i; case (32 < length).
move: (model_address _ _ _) => a ok ep el es; have l0 : 0 <= length by case: lengths => ->.
have := addressed_closed _ _ _ [] a 32 0 narrow ok; rewrite ep el => /(_ _ _ _); 1..3: by cbv delta.
move=> [start lead_ m [-> [ek [aligned [shut [_ c]]]]]] /=; have [t12 t] : field_bytes a = 12 /\
  tail_bytes a = 12 by rewrite /field_bytes /tail_bytes ep el.
have [m' [-> c']] /= := pad_laid _ _ _ _ _ _ (size lead_ + tail_bytes a) c _ shut => //;
  have [_ etrail] := no_trail a _; first by rewrite t.
have [outer [-> co]] /= := bare_closed _ _ _ length 32 narrow _ _ _ l0; 1..3: by case: lengths =>
  e'; rewrite ?e'; cbv delta.
move: c'; rewrite no_zeros etrail /= => c'; have [_ [ek' _]] := narrow;
  have [_ ef] := is_start_of _ _ _ 32 narrow _ _; 1,2: by cbv delta.
apply (listed_works a (laid start lead_ (tail_bytes a) true 32) (laid (seeded key 0) [] length true
  32) length (repeat 0 length)) => //.
+ by rewrite /is_addressed /is_placed /= ok aligned c' ep el.
+ by apply (eq_trans _ (row_kind 19)); [apply ek' | rewrite -ek].
move=> address input /= use zi; rewrite /= zi /listed_at /sphincs256_mask_at /=; move: use;
  case (first_.`Tweak_role = Role_Chain) => _ /=.
+ move: (get address 31) => step hs; rewrite (: step %% 16 = step); first by move: hs; clear; smt().
  rewrite part_inside /= 3:part_part; 1..4: by move: hs lengths; clear; smt().
  by split => //; move: hs; clear; smt().
by rewrite part_written //= ?max_0 //; case: lengths => ->.
qed.

lemma hasher_starts_working key tree (first_ : Tweak) length seed : is_key key =>
  is_input key first_.`Tweak_role length =>
  (first_.`Tweak_role = Role_Secret => key.`Instance_suite <> Suite_Sphincs256 /\ size seed =
    length) => starts_working key tree first_ length seed.
proof.
move=> good; rewrite /is_input /=; case (first_.`Tweak_role = Role_Secret) => role /=;
  first by move=> -> [? ?]; apply secret_starts.
case (key.`Instance_suite = Suite_Xmss) => xmss /=; first by apply keyed_starts.
case (key.`Instance_suite = Suite_Sphincs256) => s256 /=; first by apply listed_starts.
by case key.`Instance_robust => robust; [apply robust_starts | move=> [? ?]; apply plain_starts].
qed.
