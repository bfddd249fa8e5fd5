//! The files that training wrote, each a row of little-endian 16-bit weights.
//!
//! A program has them built in. The browser's module is built with `--cfg networks_apart` and is handed them later, so
//! that a table opens before they have arrived.

/// One of the files.
#[derive(Clone, Copy)]
pub(crate) enum Trained {
    ChineseCheckersTwoSeats,
    ChineseCheckersThreeSeats,
    Barragoon,
    KingsDuel,
}

#[cfg(not(networks_apart))]
static FILES: [&[u8]; 4] = [
    include_bytes!("chinese_checkers/two-seats.bin"),
    include_bytes!("chinese_checkers/three-seats.bin"),
    include_bytes!("barragoon/network.bin"),
    include_bytes!("kings_duel/weights.bin"),
];

#[cfg(networks_apart)]
static FILES: std::sync::OnceLock<Vec<Vec<u8>>> = std::sync::OnceLock::new();

fn files() -> impl Iterator<Item = &'static [u8]> {
    #[cfg(not(networks_apart))]
    return FILES.into_iter();
    #[cfg(networks_apart)]
    FILES.get().expect("the worker hands over the networks before any bot is made").iter().map(Vec::as_slice)
}

impl Trained {
    pub fn bytes(self) -> &'static [u8] {
        files().nth(self as usize).expect("each has a file")
    }
}

/// All the networks as one file that compresses well, for `supply_networks`.
///
/// Each is its number of weights, their low bytes and their high bytes. A weight's sign is moved to its lowest bit, so
/// that nearly all high bytes are zero.
pub fn pack_networks() -> Vec<u8> {
    let pack = |file: &[u8]| {
        let weights = file.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let (low, high): (Vec<u8>, Vec<u8>) =
            weights.map(|weight| <(u8, u8)>::from(((weight << 1) ^ (weight >> 15)).to_le_bytes())).unzip();
        [&(low.len() as u32).to_le_bytes()[..], &low, &high].concat()
    };
    files().flat_map(pack).collect()
}

#[cfg(any(networks_apart, test))]
fn unpack(mut packed: &[u8]) -> Vec<Vec<u8>> {
    let weight = |(&low, &high)| {
        let folded = u16::from_le_bytes([low, high]);
        ((folded >> 1) ^ (folded & 1).wrapping_neg()).to_le_bytes()
    };
    let next = || {
        let (count, rest) = packed.split_first_chunk()?;
        let (low, rest) = rest.split_at(u32::from_le_bytes(*count) as usize);
        let high;
        (high, packed) = rest.split_at(low.len());
        Some(low.iter().zip(high).flat_map(weight).collect())
    };
    std::iter::from_fn(next).collect()
}

/// Takes the networks from what [`pack_networks`] wrote.
#[cfg(networks_apart)]
pub fn supply_networks(packed: &[u8]) {
    FILES.get_or_init(|| unpack(packed));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_loses_nothing() {
        assert!(unpack(&pack_networks()) == FILES);
    }
}
