//! Bits written out a byte each, as arrays for learning want them.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

const ONES: u64 = 0x0101_0101_0101_0101;
/// Of eight copies of a byte, each keeps the bit that is its own.
const OWN_BITS: u64 = 0x8040_2010_0804_0201;

/// Fills `out` with a flag for each of the first bits of `words`.
#[inline(always)]
pub(crate) fn unpack<T: From<bool>>(words: &[u64], out: &mut [T]) {
    #[cfg(target_arch = "x86_64")]
    if parlour_core::processor::has_avx2() {
        // Processors that have AVX-512 without VBMI2 lower their clock to use it.
        if is_x86_feature_detected!("avx512vbmi2") {
            // SAFETY: the processor has that feature.
            return unsafe { unpack_by_masks(words, out) };
        }
        // SAFETY: the processor has AVX2.
        return unsafe { unpack_by_shuffles(words, out) };
    }
    unpack_portably(words, out);
}

#[inline(never)]
fn unpack_portably<T: From<bool>>(words: &[u64], out: &mut [T]) {
    unpack_with(words, out, |word| {
        let mut bits = [0; 64];
        for (eight, byte) in bits.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
            *eight = ((u64::from(byte) * ONES) & OWN_BITS).to_le_bytes();
        }
        bits
    });
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn unpack_by_shuffles<T: From<bool>>(words: &[u64], out: &mut [T]) {
    use std::arch::x86_64::{__m256i, _mm256_and_si256, _mm256_set1_epi64x, _mm256_setr_epi64x, _mm256_shuffle_epi8};

    let (ones, own_bits) = (ONES as i64, _mm256_set1_epi64x(OWN_BITS as i64));
    let low = _mm256_setr_epi64x(0, ones, 2 * ones, 3 * ones);
    let high = _mm256_setr_epi64x(4 * ones, 5 * ones, 6 * ones, 7 * ones);
    unpack_with(words, out, |word| {
        let half = |bytes| _mm256_and_si256(_mm256_shuffle_epi8(_mm256_set1_epi64x(word as i64), bytes), own_bits);
        // SAFETY: both are 64 bytes of plain integers.
        unsafe { std::mem::transmute::<[__m256i; 2], [u8; 64]>([half(low), half(high)]) }
    });
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512vbmi2")]
fn unpack_by_masks<T: From<bool>>(words: &[u64], out: &mut [T]) {
    use std::arch::x86_64::{__m512i, _mm512_maskz_set1_epi8};

    // SAFETY: both are 64 bytes of plain integers.
    unpack_with(words, out, |word| unsafe {
        std::mem::transmute::<__m512i, [u8; 64]>(_mm512_maskz_set1_epi8(word, 1))
    });
}

/// `spread` gives each bit of a word a byte, which is 0 unless the bit is set.
#[inline(always)]
fn unpack_with<T: From<bool>>(words: &[u64], out: &mut [T], spread: impl Fn(u64) -> [u8; 64]) {
    for (&word, chunk) in words.iter().zip(out.as_chunks_mut::<64>().0) {
        write(spread(word), chunk);
    }
    // The rest is written as one more whole word, which overlaps the one before it.
    let start = out.len().saturating_sub(64);
    let (low, high) = (words[start / 64], words[start.div_ceil(64)]);
    let word = ((u128::from(high) << 64 | u128::from(low)) >> (start % 64)) as u64;
    match out.last_chunk_mut::<64>() {
        Some(chunk) => write(spread(word), chunk),
        None => write(spread(word), out),
    }
}

#[inline(always)]
fn write<T: From<bool>>(bits: [u8; 64], out: &mut [T]) {
    out.iter_mut().zip(bits).for_each(|(flag, bit)| *flag = (bit != 0).into());
}

#[cfg(test)]
mod tests {
    use parlour_core::chance::seeded;
    use rand::RngExt;

    type Unpack = fn(&[u64], &mut [u8]);

    #[test]
    fn every_path_writes_each_bit_at_every_length() {
        let words: [u64; 5] = seeded(1).random();
        let mut paths: Vec<Unpack> = vec![super::unpack, super::unpack_portably];
        #[cfg(target_arch = "x86_64")]
        if parlour_core::processor::has_avx2() {
            // SAFETY: the processor has AVX2.
            paths.push(|words, out| unsafe { super::unpack_by_shuffles(words, out) });
        }
        for length in 0..=256 {
            let expected: Vec<u8> = (0..length).map(|bit| (words[bit / 64] >> (bit % 64) & 1) as u8).collect();
            for unpack in &paths {
                let mut flags = vec![7; length];
                unpack(&words, &mut flags);
                assert_eq!(flags, expected);
            }
        }
    }
}
