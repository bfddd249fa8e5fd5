//! The moves piece by piece in AVX-512, where each piece floods in a lane of its own, so that none has to be sorted.

use std::arch::x86_64::{
    __m256i, __m512i, _mm_cvtsi32_si128, _mm_srli_si128, _mm512_and_si512, _mm512_bitshuffle_epi64_mask,
    _mm512_castsi512_si128, _mm512_cmpneq_epi64_mask, _mm512_cvtepu8_epi64, _mm512_mask_expand_epi8,
    _mm512_maskz_compress_epi8, _mm512_maskz_rolv_epi64, _mm512_or_si512, _mm512_permutexvar_epi8,
    _mm512_permutexvar_epi64, _mm512_set1_epi64, _mm512_sll_epi64, _mm512_srl_epi64, _mm512_srli_epi64,
    _mm512_test_epi8_mask, _mm512_xor_si512, _mm512_zextsi256_si512,
};
use std::mem::transmute;
use std::sync::LazyLock;

use parlour_core::Seat;

use super::Reach;
use super::avx2::Avx2;
use super::flood::open_landings;
use super::lanes::{JUMP_SHIFTS, Lanes};
use crate::{ChineseCheckers, Corner, Hole, Holes, Turned};

/// The board turned towards one top, with a byte for each place.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Board {
    /// The index of its hole, the byte of a set that holds that, and the bit there.
    holes: [u8; 128],
    bytes: [u8; 128],
    bits: [u8; 128],
    /// All the places of its lattice.
    lattice: [u128; 128],
}

static BOARDS: [Board; 6] = {
    let mut boards = [Board { holes: [0; 128], bytes: [0; 128], bits: [0; 128], lattice: [0; 128] }; 6];
    let mut cell = 0;
    while cell < 6 * Hole::ALL.len() {
        let (board, turned, place) = (&mut boards[cell % 6], Turned::towards(Corner::ALL[cell % 6]), cell / 6);
        let index = turned.hole(place).index() as u8;
        (board.holes[place], board.bytes[place], board.bits[place]) = (index, index / 8, 1 << (index % 8));
        let mut other = 0;
        while other < Hole::ALL.len() {
            board.lattice[place] |= ((turned.hole(other).lattice() == turned.hole(place).lattice()) as u128) << other;
            other += 1;
        }
        cell += 1;
    }
    boards
};

/// The moves of `seat`, if this processor has the instructions and all jumps are short.
#[inline(always)]
pub(super) fn reaches(game: &ChineseCheckers, seat: Seat) -> Option<[Reach; ChineseCheckers::PIECES]> {
    static USABLE: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
    });
    let lanes = Avx2::detect().filter(|_| *USABLE && !game.rules.long_jumps)?;
    // SAFETY: `lanes` proves the first four features, and `USABLE` the others.
    Some(unsafe { compiled(lanes, game, seat) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512vbmi,avx512vbmi2,avx512bitalg")]
fn compiled(lanes: Avx2, game: &ChineseCheckers, seat: Seat) -> [Reach; ChineseCheckers::PIECES] {
    let (board, steps) = (&BOARDS[game.target(seat) as usize], game.ways(seat).steps());
    let (mut pieces, free) = (places(board, game.pieces(seat)), !places(board, game.occupied));
    let holes = halves(&board.holes);
    let low = _mm512_maskz_compress_epi8(pieces as u64, holes[0]);
    let high = _mm512_maskz_compress_epi8((pieces >> 64) as u64, holes[1]);
    let starts = _mm512_castsi512_si128(_mm512_mask_expand_epi8(low, !0 << (pieces as u64).count_ones(), high));
    let starts = [_mm512_cvtepu8_epi64(starts), _mm512_cvtepu8_epi64(_mm_srli_si128::<8>(starts))];
    let jumps = flood(starts, &open_landings(lanes, game, seat));
    let mut reaches = [Reach::default(); ChineseCheckers::PIECES];
    for (reach, jumps) in reaches.iter_mut().zip(jumps) {
        let (from, jumps) = (pieces.trailing_zeros() as usize % 128, _mm512_set1_epi64(jumps));
        let ends = join(_mm512_bitshuffle_epi64_mask(jumps, holes[0]), _mm512_bitshuffle_epi64_mask(jumps, holes[1]));
        *reach = Reach { from, to: steps[from] & free | ends & board.lattice[from] };
        pieces &= pieces - 1;
    }
    reaches
}

/// For each of the ten holes in the lanes of `starts`, those that jumps lead to on its lattice.
#[target_feature(enable = "avx512f")]
#[inline]
fn flood(starts: [__m512i; 2], open: &[Avx2; 6]) -> [i64; 16] {
    let (mut own, mut landings) = (starts, [[starts[0]; 6]; 2]);
    for (half, used) in [0xff, 0b11].into_iter().enumerate() {
        own[half] = _mm512_maskz_rolv_epi64(used, _mm512_set1_epi64(1), starts[half]);
        for (landings, open) in landings[half].iter_mut().zip(open) {
            *landings = _mm512_permutexvar_epi64(_mm512_srli_epi64::<6>(starts[half]), widen(open.holes()));
        }
    }
    let sweep_both = |sets: [__m512i; 2]| [sweep(sets[0], &landings[0]), sweep(sets[1], &landings[1])];
    // A sweep costs less than a mispredicted exit, so the first few are not checked.
    let mut reached = sweep_both(sweep_both(sweep_both(own)));
    loop {
        let before = reached;
        reached = sweep_both(before);
        if _mm512_cmpneq_epi64_mask(before[0], reached[0]) | _mm512_cmpneq_epi64_mask(before[1], reached[1]) == 0 {
            let ends = [_mm512_xor_si512(reached[0], own[0]), _mm512_xor_si512(reached[1], own[1])];
            // SAFETY: both are 128 bytes of plain integers.
            return unsafe { transmute::<[__m512i; 2], [i64; 16]>(ends) };
        }
    }
}

/// Adds a jump either way along each axis in turn.
#[target_feature(enable = "avx512f")]
#[inline]
fn sweep(mut set: __m512i, open: &[__m512i; 6]) -> __m512i {
    for axis in 0..3 {
        let shift = _mm_cvtsi32_si128(JUMP_SHIFTS[axis] as i32);
        let up = _mm512_and_si512(_mm512_sll_epi64(set, shift), open[axis]);
        let down = _mm512_and_si512(_mm512_srl_epi64(set, shift), open[axis + 3]);
        set = _mm512_or_si512(_mm512_or_si512(set, up), down);
    }
    set
}

#[target_feature(enable = "avx512vbmi")]
#[inline]
fn places(board: &Board, holes: Holes) -> u128 {
    let (set, bytes, bits) = (widen(holes), halves(&board.bytes), halves(&board.bits));
    let half = |half: usize| _mm512_test_epi8_mask(_mm512_permutexvar_epi8(bytes[half], set), bits[half]);
    join(half(0), half(1))
}

#[target_feature(enable = "avx512f")]
#[inline]
fn widen(holes: Holes) -> __m512i {
    // SAFETY: both are 32 bytes of plain integers.
    _mm512_zextsi256_si512(unsafe { transmute::<[u64; 4], __m256i>(holes.0) })
}

#[inline(always)]
fn halves(bytes: &[u8; 128]) -> [__m512i; 2] {
    // SAFETY: both are 128 bytes of plain integers.
    unsafe { transmute(*bytes) }
}

#[inline(always)]
fn join(low: u64, high: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}
