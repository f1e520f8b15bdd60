//! The rectangles of the `pairs` workloads, which `peers/broccoli` shares.

/// Each is its left, top, width and height.
pub fn of(name: &str) -> Vec<[f32; 4]> {
    let mut state = 1u32;
    let mut draw = |limit: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((state >> 8) % limit) as f32
    };
    if name == "pairs-clumps" {
        // Twenty crowds of 250, in which one in fifty is large.
        let centers: Vec<_> = (0..20).map(|_| [draw(10_000), draw(10_000)]).collect();
        let rect = |index: usize| {
            let ([x, y], most) = (centers[index % 20], if index % 50 == 7 { 200 } else { 24 });
            [
                x + draw(300) + draw(300),
                y + draw(300) + draw(300),
                4.0 + draw(most),
                4.0 + draw(most),
            ]
        };
        return (0..5000).map(rect).collect();
    }
    let (count, side) = if name == "pairs-1k" { (1000, 1265) } else { (10_000, 4000) };
    (0..count).map(|_| [draw(side), draw(side), 16.0, 16.0]).collect()
}
