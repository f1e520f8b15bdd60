//! Sorting whole numbers by counting, which beats comparing them when few of their bits matter.

use std::ops::Range;

/// Fewer numbers than this are sorted sooner by comparing.
const FEW: usize = 64;
/// The counts of a wider digit would not stay in the nearest cache.
const WIDEST_DIGIT: u32 = 11;

/// In the order of these `bits`. No number may have a higher one set.
pub fn sorted(mut numbers: Vec<u64>, bits: Range<u32>) -> Vec<u64> {
    if numbers.len() < FEW || bits.is_empty() {
        numbers.sort_unstable();
        return numbers;
    }
    let passes = (bits.len() as u32).div_ceil(WIDEST_DIGIT.min(numbers.len().ilog2()));
    let width = (bits.len() as u32).div_ceil(passes);
    let mut spare = vec![0; numbers.len()];
    for shift in bits.step_by(width as usize) {
        let mut places = vec![0u32; 1 << width];
        let digit = |number: u64| (number >> shift) as usize & ((1 << width) - 1);
        numbers.iter().for_each(|&number| places[digit(number)] += 1);
        let mut total = 0;
        for place in &mut places {
            (*place, total) = (total, total + *place);
        }
        for &number in &numbers {
            let place = &mut places[digit(number)];
            spare[*place as usize] = number;
            *place += 1;
        }
        std::mem::swap(&mut numbers, &mut spare);
    }
    numbers
}
