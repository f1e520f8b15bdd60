//! What a run leaves behind: its record, its ghost and its recording.

use follet::prelude::*;

use super::Session;
use crate::shell::records::{self, Record, Records};
use crate::shell::saves::{Entry, Receipt};
use crate::shell::{Course, Saves};

impl Session {
    pub(super) fn follow_records(&mut self, records: &Records) {
        let own = self.receipt.as_ref().map(|receipt| &receipt.entry.record);
        let others = self.launch.rivals(records).filter(|&record| Some(record) != own);
        self.standing.best = others.map(|record| record.score).fold(self.standing.best, u64::max);
    }

    /// Puts what the run has earned so far in the records, in place of any earlier entry of its own.
    pub fn enter_run(&mut self, tick: &mut Tick, saves: &mut Saves) {
        let score = self.standing.earned(self.play());
        let entered = self.receipt.as_ref().map_or(0, |receipt| receipt.entry.record.score);
        if !self.is_open || score == entered {
            return;
        }
        if let Some(receipt) = self.receipt.take() {
            saves.take_back(receipt, tick);
        }
        if score > 0 {
            let record = Record::new(&self.shared());
            let entry = Entry { game: self.info().name, table: self.launch.table(), record };
            self.receipt = Some(saves.enter(entry, tick));
        }
    }

    /// Saves what the run has earned, whether it ended or is being left.
    pub fn close_run(&mut self, tick: &mut Tick, saves: &mut Saves) {
        self.enter_run(tick, saves);
        self.controls.touch.release(tick);
        if let (Some(Receipt { entry, .. }), Course::Seed(_), true) =
            (&self.receipt, self.launch.course, self.is_open)
        {
            saves.enter(
                Entry { table: records::seeds(self.launch.mode_name()), ..entry.clone() },
                tick,
            );
        }
        if std::mem::take(&mut self.is_open)
            && let Some(path) = self.launch.record_to.take()
        {
            let (info, mode) = (self.info(), self.launch.mode_name());
            let mut recording = std::mem::take(&mut self.recording);
            (recording.game, recording.mode) = (Some(info.name.into()), Some(mode.into()));
            (recording.seed, recording.rules) = (Some(self.seed()), Some(info.rules_version));
            (recording.ticks, recording.hash) =
                (Some(self.play().ticks()), Some(self.play().hash()));
            saves.add_recording(path, recording, tick);
        }
    }
}
