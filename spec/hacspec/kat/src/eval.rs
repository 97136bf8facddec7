//! Single functions of the specification, for tests. A request is a JSON object on one line, with
//! `op` and the arguments; the answer is one line too. Byte strings are hex. A request that breaks
//! a function's preconditions ends the program.

use crate::key::{Key, find_set};
use crate::{slh_cases, stateful_sets, tree_eval};
use hashgrove_spec::cff::{cff_rank, cff_unrank};
use hashgrove_spec::chacha20::chacha20;
use hashgrove_spec::instance::{Form, Instance};
use hashgrove_spec::k2sn::{K2SN_TREE, k2sn_instance, k2sn_signer, k2sn_verify};
use hashgrove_spec::k2sn_hash::{K2snType, k2sn_t};
use hashgrove_spec::k2sn_params::{K2SN_NODE_BYTES, K2snSet, KSN_Y_BYTES, ksn_body_bytes};
use hashgrove_spec::ksn::{ksn_public_key, ksn_recover, ksn_sign};
use hashgrove_spec::ltree::ltree;
use hashgrove_spec::merkle::{merkle_climb, merkle_reduce};
use hashgrove_spec::shake256::shake256;
use hashgrove_spec::slh::slh_verify_internal;
use hashgrove_spec::slh_params::SlhSet;
use hashgrove_spec::stateful::stateful_verify;
use hashgrove_spec::swifft::{gswifft, pack9, swifft, unpack9};
use hashgrove_spec::treehash::Signer;
use serde_json::Value;
use std::collections::HashMap;

pub struct Request(pub Value);

impl Request {
    pub fn text(&self, name: &str) -> &str {
        self.0[name].as_str().expect(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        hex::decode(self.text(name)).expect(name)
    }

    fn array<const LENGTH: usize>(&self, name: &str) -> [u8; LENGTH] {
        self.bytes(name).try_into().expect(name)
    }

    pub fn number(&self, name: &str) -> u32 {
        serde_json::from_value(self.0[name].clone()).expect(name)
    }

    fn numbers(&self, name: &str) -> Vec<u16> {
        serde_json::from_value(self.0[name].clone()).expect(name)
    }

    fn set(&self) -> &'static K2snSet {
        find_set(self.text("alg")).expect("alg")
    }

    fn slh_set(&self) -> &'static SlhSet {
        slh_cases::find_set(self.text("alg")).expect("alg")
    }

    /// SLH-DSA's M′. With no `ctx`, that is `msg` itself.
    fn encoded(&self) -> Vec<u8> {
        if self.0["ctx"].is_null() {
            return self.bytes("msg");
        }
        let prehash = slh_cases::prehash_row(self.0["prehash"].as_str());
        slh_cases::encode(&self.bytes("ctx"), prehash, &self.bytes("msg"))
    }

    fn instance(&self) -> Instance {
        k2sn_instance(self.set(), Form::Definition, &self.array("public_seed"))
    }

    fn signer(&self) -> Signer {
        k2sn_signer(self.set(), Form::Definition, &self.array("seed"))
    }
}

pub fn bytes(value: impl AsRef<[u8]>) -> Value {
    hex::encode(value).into()
}

/// The bytes that `fill` leaves in a buffer that starts as `start`.
pub fn filled<T: AsRef<[u8]>>(mut start: T, fill: impl FnOnce(&mut T)) -> Value {
    fill(&mut start);
    bytes(start)
}

/// The keys made so far, by name and seed.
type Keys = HashMap<(&'static str, [u8; 64]), Key>;

fn key<'a>(keys: &'a mut Keys, r: &Request) -> &'a Key {
    keys.entry((r.set().name, r.array("seed")))
        .or_insert_with(|| Key::generate(r.set(), r.array("seed")))
}

fn answer(r: &Request, keys: &mut Keys) -> Option<Value> {
    let index = || r.number("index");
    let output = || vec![0; r.number("length") as usize];
    Some(match r.text("op") {
        "gswifft" => {
            let x: Vec<u8> = serde_json::from_value(r.0["x"].clone()).expect("x");
            gswifft(&r.numbers("key"), &x).to_vec().into()
        }
        "swifft" => swifft(&r.numbers("key"), &r.bytes("input")).to_vec().into(),
        "pack9" => bytes(pack9(&r.numbers("z").try_into().expect("z"))),
        "unpack9" => unpack9(&r.array("packed")).to_vec().into(),
        "cff_unrank" => cff_unrank(&r.array("digest")).to_vec().into(),
        "cff_rank" => bytes(
            cff_rank(&r.numbers("subset").try_into().expect("subset"))
                .map(u32::to_le_bytes)
                .concat(),
        ),
        "chacha20" => filled(output(), |out| {
            chacha20(out, &r.array("key"), r.number("counter"), &r.array("nonce"))
        }),
        "shake256" => filled(output(), |out| shake256(out, &r.bytes("input"))),
        "k2sn_t" => {
            let kind = [K2snType::LTree, K2snType::MainTree][r.number("type") as usize - 3];
            let pair = [r.bytes("left"), r.bytes("right")].concat().try_into().expect("children");
            bytes(k2sn_t(&r.instance(), kind, r.number("l"), r.number("i"), r.number("u"), &pair))
        }
        "ksn_public_key" => filled([0; KSN_Y_BYTES], |y| {
            ksn_public_key(y, &r.signer().instance, &r.signer().sk, index())
        }),
        "ksn_sign" => filled(vec![0; ksn_body_bytes(r.set().mode)], |body| {
            ksn_sign(body, &r.signer().instance, &r.signer().sk, index(), &r.array("digest"));
        }),
        "ksn_recover" => {
            let mut y = [0; KSN_Y_BYTES];
            let holds =
                ksn_recover(&mut y, &r.instance(), index(), &r.array("digest"), &r.bytes("body"));
            if holds { bytes(y) } else { Value::Null }
        }
        "ltree" => filled([0; K2SN_NODE_BYTES], |leaf| {
            ltree(leaf, &r.instance(), index(), &mut r.array("y"))
        }),
        "merkle_climb" => filled(r.bytes("leaf"), |node| {
            merkle_climb(node, &r.instance(), &K2SN_TREE, index(), &r.bytes("path"))
        }),
        "merkle_root" => filled(r.bytes("leaves"), |nodes| {
            let mut scratch = nodes.clone();
            merkle_reduce(nodes, &mut scratch, &r.instance(), &K2SN_TREE, 0, r.set().h.into());
            nodes.truncate(K2SN_NODE_BYTES);
        }),
        "k2sn_keygen" => bytes(key(keys, r).pk),
        "k2sn_sign" => bytes(key(keys, r).sign(index(), &r.bytes("msg"))),
        "k2sn_verify" => {
            k2sn_verify(Form::Definition, &r.bytes("pk"), &r.bytes("msg"), &r.bytes("sig")).into()
        }
        "hash" => {
            bytes(slh_cases::hash(slh_cases::prehash_row(Some(r.text("name"))), &r.bytes("input")))
        }
        "slh_keygen" => bytes(slh_cases::keygen(r.slh_set(), &r.bytes("seed"))),
        "slh_sign" => {
            let addrnd = r.0["addrnd"].is_string().then(|| r.bytes("addrnd"));
            bytes(slh_cases::sign(r.slh_set(), &r.bytes("sk"), addrnd.as_deref(), &r.encoded()))
        }
        "slh_verify" => {
            slh_verify_internal(r.slh_set(), &r.bytes("pk"), &r.encoded(), &r.bytes("sig")).into()
        }
        "stateful_verify" => {
            let scheme = stateful_sets::find_family(r.text("alg"))?;
            let (pk, message, sig) = (r.bytes("pk"), r.bytes("msg"), r.bytes("sig"));
            stateful_verify(scheme, Form::Definition, &pk, &message, &sig).into()
        }
        _ => return tree_eval::answer(r),
    })
}

/// Answers requests until standard input ends.
pub fn serve() -> Result<(), String> {
    let mut keys = Keys::new();
    for line in std::io::stdin().lines() {
        let line = line.map_err(|error| error.to_string())?;
        let request = Request(serde_json::from_str(&line).map_err(|error| error.to_string())?);
        println!("{}", answer(&request, &mut keys).ok_or("unknown op")?);
    }
    Ok(())
}
