use std::sync::Arc;

use follet::prelude::*;
use proptest::prelude::*;

/// Depends on every input and on their order. The handle counts the copies that exist.
#[derive(Clone, Debug, Default, PartialEq)]
struct Digest(u64, Arc<()>);

impl Replay for Digest {
    type Input = u8;

    fn advance(&mut self, input: &u8) {
        self.0 = state_hash(&(self.0, input));
    }

    fn bytes(&self) -> usize {
        1000
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn rewinds_and_clips_give_the_states_that_were(
        moves in prop::collection::vec((0..90u8, 1..40usize), 1..12),
        max_bytes in 0..20_000usize,
    ) {
        let (mut state, mut history) = (Digest::default(), History::<Digest>::new(100, max_bytes));
        let mut past = vec![0];
        for (forward, back) in moves {
            for input in 0..forward {
                history.record(&state, input);
                state.advance(&input);
                past.push(state.0);
            }
            let reached = back.min(history.ticks());
            let clip: Vec<_> = history.clip(back).map(|state| state.0).collect();
            prop_assert_eq!(clip, past.split_off(past.len() - reached));
            state = history.rewind(back).unwrap_or(state);
            prop_assert_eq!(Some(&state.0), past.last());
            prop_assert!((Arc::strong_count(&state.1) - 1) * 1000 <= max_bytes);
        }
    }
}

#[test]
fn it_keeps_the_ticks_asked_for_and_a_clip_can_leave_the_thread() {
    let (mut state, mut history) = (Digest::default(), History::new(180, usize::MAX));
    for _ in 0..1000 {
        history.record(&state, 7);
        state.advance(&7);
    }
    assert!((180..200).contains(&history.ticks()));
    let clip = history.clip(180);
    drop(history);
    assert_eq!(std::thread::spawn(|| clip.last()).join().unwrap(), Some(state));
}
