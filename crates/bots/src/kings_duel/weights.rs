//! All that training has taught the bots, and its file.

use std::sync::{Arc, LazyLock};

use parlour_kings_duel::Table;

use super::layer::Row;
use super::policy::{self, Outlook};
use super::{tells, value};
use crate::trained::Trained;

/// A file holds rows as little-endian 16-bit numbers, in units of one over this.
const SCALE: f32 = 2048.0;
/// The bytes of a file.
const BYTES: usize =
    2 * (4 * policy::ROWS * policy::HIDDEN + 3 * (value::ROWS * value::HIDDEN + tells::ROWS * tells::HIDDEN));

pub static TRAINED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
    Arc::new(Weights::from_bytes(Trained::KingsDuel.bytes()).expect("the embedded weights fit the networks"))
});

/// The networks for one kind of table.
#[derive(Clone, Debug, PartialEq)]
pub struct Networks {
    pub policy: policy::Network,
    pub value: value::Network,
    pub tells: tells::Network,
}

/// The weights of the Kings' Duel bots.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// For a table of two, for the last two of a larger table, and for three or four.
    pub tables: [Networks; 3],
    /// The policy of a seat that is patient.
    pub patient: policy::Network,
}

/// Bytes that are not the weights of these bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("weights for Kings' Duel take {BYTES} bytes, not {found}: make them with `tune kings-duel`")]
pub struct WrongSize {
    found: usize,
}

impl Weights {
    /// Reads a file that training wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WrongSize> {
        if bytes.len() != BYTES {
            return Err(WrongSize { found: bytes.len() });
        }
        let mut rest = bytes;
        let networks = |_| Networks {
            policy: read(&mut rest, policy::ROWS),
            value: read(&mut rest, value::ROWS),
            tells: read(&mut rest, tells::ROWS),
        };
        Ok(Self { tables: std::array::from_fn(networks), patient: read(&mut rest, policy::ROWS) })
    }

    /// The inverse of [`Weights::from_bytes`], but for rounding.
    pub fn to_bytes(&self) -> Vec<u8> {
        let tables = self
            .tables
            .iter()
            .flat_map(|networks| write(&networks.policy).chain(write(&networks.value)).chain(write(&networks.tells)));
        tables.chain(write(&self.patient)).collect()
    }

    /// Which of the three applies at `table`.
    pub fn place(table: &Table) -> usize {
        usize::from(table.rules().colours().len() > 2) + usize::from(table.survivors().count() > 2)
    }

    pub fn at(&self, table: &Table) -> &Networks {
        &self.tables[Self::place(table)]
    }

    /// The policy of the seat with this `outlook`.
    pub fn policy(&self, outlook: &Outlook<'_>) -> &policy::Network {
        if outlook.is_patient { &self.patient } else { &self.at(outlook.table).policy }
    }
}

/// Takes so many `rows` from the front of `bytes`.
fn read<const N: usize>(bytes: &mut &[u8], rows: usize) -> Vec<Row<N>> {
    let (own, rest) = bytes.split_at(2 * N * rows);
    *bytes = rest;
    let row = |pairs: &[[u8; 2]; N]| Row(pairs.map(|pair| f32::from(i16::from_le_bytes(pair)) / SCALE));
    own.as_chunks().0.as_chunks().0.iter().map(row).collect()
}

fn write<const N: usize>(rows: &[Row<N>]) -> impl Iterator<Item = u8> {
    rows.iter().flat_map(|row| row.0).flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes())
}
