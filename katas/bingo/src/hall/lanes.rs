//! Operations on 32 bytes at once, for each kind of processor. All the crate's `unsafe` is here.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instruction set")]

use std::array;

use super::kernel::{Job, Scores};

pub(super) const LANES: usize = 32;

/// Bytes that are worked on side by side.
pub(super) trait Lanes: Copy {
    fn load(bytes: &[u8; LANES]) -> Self;
    fn bytes(self) -> [u8; LANES];
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;

    /// A bit for each lane that is at most `limit`.
    fn at_most(self, limit: Self) -> u32;

    /// `table[byte]` for a byte below 16, and 0 for 255. On x86, the bytes between give anything.
    fn look_up(self, table: &[u8; 16]) -> Self;

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::load(&[byte; LANES])
    }

    /// The lowest lane.
    #[inline(always)]
    fn lowest(self) -> u8 {
        self.bytes().into_iter().fold(u8::MAX, u8::min)
    }

    /// `table[byte - from]`, or 0 where there is no such entry.
    #[inline(always)]
    fn look_up_from(self, from: u8, table: &[u8; 16]) -> Self {
        self.add(Self::splat(from.wrapping_neg())).look_up(table)
    }

    /// Hints that these bytes will soon be read.
    #[inline(always)]
    fn prefetch(_: &[u8]) {}
}

/// Which instructions to use. It holds only what this processor can run.
#[derive(Clone, Copy)]
pub(super) struct Instructions(fn(&Job, &mut Scores));

impl Instructions {
    pub(super) const PORTABLE: Self = Self(run_portably);

    pub(super) fn best() -> Self {
        vectors::detect().unwrap_or(Self::PORTABLE)
    }

    pub(super) fn run(self, job: &Job, scores: &mut Scores) {
        self.0(job, scores)
    }
}

fn run_portably(job: &Job, scores: &mut Scores) {
    job.run::<[u8; LANES]>(scores)
}

impl Lanes for [u8; LANES] {
    fn load(bytes: &Self) -> Self {
        *bytes
    }

    fn bytes(self) -> Self {
        self
    }

    fn min(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane].min(other[lane]))
    }

    fn max(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane].max(other[lane]))
    }

    fn add(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane].wrapping_add(other[lane]))
    }

    fn at_most(self, limit: Self) -> u32 {
        (0..LANES).fold(0, |bits, lane| bits | u32::from(self[lane] <= limit[lane]) << lane)
    }

    fn look_up(self, table: &[u8; 16]) -> Self {
        // With an entry for every byte, no lane needs a test.
        let mut whole = [0; 256];
        whole[..16].copy_from_slice(table);
        array::from_fn(|lane| whole[usize::from(self[lane])])
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, clippy::wildcard_imports)]
mod vectors {
    //! Safety: `Avx2` is private, and only `run` uses it, which `detect` hands out only where AVX2
    //! is present. The transmutes are between plain bytes of equal size.

    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Instructions, Job, LANES, Lanes, Scores};

    pub(super) fn detect() -> Option<Instructions> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
            .then_some(Instructions(|job, scores| unsafe { run(job, scores) }))
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn run(job: &Job, scores: &mut Scores) {
        job.run::<Avx2>(scores)
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    impl Lanes for Avx2 {
        #[inline(always)]
        fn load(bytes: &[u8; LANES]) -> Self {
            Self(unsafe { transmute::<[u8; LANES], __m256i>(*bytes) })
        }

        #[inline(always)]
        fn bytes(self) -> [u8; LANES] {
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        fn min(self, other: Self) -> Self {
            Self(unsafe { _mm256_min_epu8(self.0, other.0) })
        }

        #[inline(always)]
        fn max(self, other: Self) -> Self {
            Self(unsafe { _mm256_max_epu8(self.0, other.0) })
        }

        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi8(self.0, other.0) })
        }

        #[inline(always)]
        fn at_most(self, limit: Self) -> u32 {
            let limited = self.min(limit);
            unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.0, limited.0)) }.cast_unsigned()
        }

        #[inline(always)]
        fn look_up(self, table: &[u8; 16]) -> Self {
            let table = unsafe { transmute::<[u8; 16], __m128i>(*table) };
            Self(unsafe { _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), self.0) })
        }

        #[inline(always)]
        fn look_up_from(self, from: u8, table: &[u8; 16]) -> Self {
            // The shuffle gives 0 only where the top bit is set. Adding 112 sets it from 16 up.
            let index = self.add(Self::splat(from.wrapping_neg()));
            Self(unsafe { _mm256_adds_epu8(index.0, Self::splat(112).0) }).look_up(table)
        }

        #[inline(always)]
        fn prefetch(bytes: &[u8]) {
            for line in bytes.as_chunks::<64>().0 {
                unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().cast()) }
            }
        }
    }
}

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
#[allow(unsafe_code, clippy::wildcard_imports)]
mod vectors {
    //! Safety: `Neon` is private, and only `run` uses it, which `detect` hands out only where NEON
    //! is present. The transmutes are between plain bytes of equal size.

    use std::arch::aarch64::*;
    use std::arch::is_aarch64_feature_detected;
    use std::mem::transmute;

    use super::{Instructions, Job, LANES, Lanes, Scores};

    pub(super) fn detect() -> Option<Instructions> {
        is_aarch64_feature_detected!("neon")
            .then_some(Instructions(|job, scores| unsafe { run(job, scores) }))
    }

    #[target_feature(enable = "neon")]
    fn run(job: &Job, scores: &mut Scores) {
        job.run::<Neon>(scores)
    }

    #[derive(Clone, Copy)]
    #[repr(C)]
    struct Neon(uint8x16_t, uint8x16_t);

    impl Lanes for Neon {
        #[inline(always)]
        fn load(bytes: &[u8; LANES]) -> Self {
            unsafe { transmute(*bytes) }
        }

        #[inline(always)]
        fn bytes(self) -> [u8; LANES] {
            unsafe { transmute(self) }
        }

        #[inline(always)]
        fn min(self, other: Self) -> Self {
            unsafe { Self(vminq_u8(self.0, other.0), vminq_u8(self.1, other.1)) }
        }

        #[inline(always)]
        fn max(self, other: Self) -> Self {
            unsafe { Self(vmaxq_u8(self.0, other.0), vmaxq_u8(self.1, other.1)) }
        }

        #[inline(always)]
        fn add(self, other: Self) -> Self {
            unsafe { Self(vaddq_u8(self.0, other.0), vaddq_u8(self.1, other.1)) }
        }

        #[inline(always)]
        fn at_most(self, limit: Self) -> u32 {
            // Each lane keeps its bit of a byte, and three rounds of adding pairs gather the bytes.
            unsafe {
                let bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
                let pairs = vpaddq_u8(
                    vandq_u8(vcleq_u8(self.0, limit.0), bits),
                    vandq_u8(vcleq_u8(self.1, limit.1), bits),
                );
                let fours = vpaddq_u8(pairs, pairs);
                vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
            }
        }

        #[inline(always)]
        fn look_up(self, table: &[u8; 16]) -> Self {
            let table = unsafe { transmute::<[u8; 16], uint8x16_t>(*table) };
            unsafe { Self(vqtbl1q_u8(table, self.0), vqtbl1q_u8(table, self.1)) }
        }
    }
}

#[cfg(not(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little"))))]
mod vectors {
    pub(super) fn detect() -> Option<super::Instructions> {
        None
    }
}
