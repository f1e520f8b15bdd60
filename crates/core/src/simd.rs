//! Chooses the instructions that the inner loops use.

#[cfg(not(all(debug_assertions, target_arch = "x86_64")))]
pub(crate) use fearless_simd::dispatch;

/// A debug build has each loop for SSE2 alone. Four versions take far longer to compile.
#[cfg(all(debug_assertions, target_arch = "x86_64"))]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {{
        let sse2 = $level.as_sse2().expect("every x86-64 has SSE2");
        let $simd = sse2;
        fearless_simd::Simd::vectorize(
            sse2,
            #[inline(always)]
            || $work,
        )
    }};
}
#[cfg(all(debug_assertions, target_arch = "x86_64"))]
pub(crate) use dispatch;
