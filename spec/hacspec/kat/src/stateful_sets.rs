//! The names of the sets of XMSS, XMSS^MT, K-XMSS, LMS and HSS.

use hashgrove_spec::hypertree::{
    HSS_MAX_LEVELS, Hypertree, Layer, Scheme, hypertree_height, hypertree_none,
};
use hashgrove_spec::lms::{LMS_HASHES, LMS_PAIR_COUNT, lms_hash_row, lms_pair};
use hashgrove_spec::xmss::{XMSS_HASHES, xmss_hash_row, xmss_set};

fn with_levels(scheme: Scheme, from_top: &[Layer]) -> Hypertree {
    let mut set = hypertree_none(scheme);
    set.d = from_top.len();
    set.layers[..set.d].copy_from_slice(from_top);
    set.layers[..set.d].reverse();
    set
}

/// Every set of a scheme; of HSS, those of one level.
pub fn all(scheme: Scheme) -> Vec<Hypertree> {
    match scheme {
        Scheme::Xmss | Scheme::XmssMt | Scheme::KXmss => {
            (1..).map(|code| xmss_set(scheme, code)).take_while(|set| set.d > 0).collect()
        }
        _ => (0..LMS_PAIR_COUNT).map(|number| with_levels(scheme, &[lms_pair(number)])).collect(),
    }
}

fn level_name(level: &Layer, above: Option<&Layer>) -> String {
    let row = lms_hash_row(level.code);
    let shape = format!("H{}_W{}", level.height, level.log_w);
    let alike = above.is_some_and(|above| lms_hash_row(above.code) == row);
    if alike { shape } else { format!("{}_{shape}", LMS_HASHES[row].name) }
}

pub fn name(set: &Hypertree) -> String {
    let layers = &set.layers[..set.d];
    let (h, bits) = (hypertree_height(set, set.d), 8 * layers[0].n);
    let hash = || XMSS_HASHES[xmss_hash_row(set.scheme, layers[0].code)].name;
    let levels = || {
        let names = (0..set.d).rev().map(|k| level_name(&layers[k], layers.get(k + 1)));
        names.collect::<Vec<_>>().join("+")
    };
    match set.scheme {
        Scheme::Xmss => format!("XMSS-{}_{h}_{bits}", hash()),
        Scheme::XmssMt => format!("XMSSMT-{}_{h}/{}_{bits}", hash(), set.d),
        Scheme::KXmss => format!("K-XMSS-{}_{h}_{bits}", hash()),
        Scheme::Lms => format!("LMS-{}", levels()),
        Scheme::Hss => format!("HSS-{}", levels()),
    }
}

pub fn find_family(name: &str) -> Option<Scheme> {
    match name.split('-').next()?.to_uppercase().as_str() {
        "XMSS" => Some(Scheme::Xmss),
        "XMSSMT" => Some(Scheme::XmssMt),
        "LMS" => Some(Scheme::Lms),
        "HSS" => Some(Scheme::Hss),
        _ => None,
    }
}

pub fn find(wanted: &str) -> Option<Hypertree> {
    // The keys of K-XMSS name no set, so it is no family in that sense.
    let scheme = find_family(wanted).unwrap_or(Scheme::KXmss);
    if scheme != Scheme::Hss {
        return all(scheme).into_iter().find(|set| name(set).eq_ignore_ascii_case(wanted));
    }
    let mut levels = Vec::new();
    for text in wanted.split_once('-')?.1.split('+') {
        let spelled = |level: &Layer| level_name(level, levels.last()).eq_ignore_ascii_case(text);
        let level = (0..LMS_PAIR_COUNT).map(lms_pair).find(spelled)?;
        levels.push(level);
    }
    (levels.len() <= HSS_MAX_LEVELS).then(|| with_levels(scheme, &levels))
}
