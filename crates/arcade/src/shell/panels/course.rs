//! The choice of a random, daily or typed course, or of a friend's run.

use follet::code;
use follet::prelude::*;
use follet_games::kit::SharedRun;

use super::Panel;
use crate::balls::lab::SceneList;
use crate::balls::scene::Scene;
use crate::shell::{Arcade, Course};

impl Arcade {
    pub(super) fn list_courses(&mut self) {
        self.panels.title("COURSE");
        self.panels.abreast(2);
        for (label, course) in [("Random", Course::Random), ("Daily", self.today)] {
            if self.panels.tab(label, self.course == course) {
                self.choose_course(course);
            }
        }
        if self.panels.tab("Type a seed", matches!(self.course, Course::Seed(_))) {
            let seed =
                if let Course::Seed(seed) = self.course { seed.to_string() } else { String::new() };
            (self.drafts.seed, self.drafts.complaint) = (seed, String::new());
            self.panels.open(Panel::Seed);
        }
        if self.panels.button("A friend's run") {
            (self.drafts.code, self.drafts.complaint) = Default::default();
            self.panels.open(Panel::Code);
        }
        self.panels.back_button("Back");
        self.panels.text(
            "The daily course is the same for everyone until midnight UTC, and has its own best.",
        );
    }

    pub(super) fn list_seed(&mut self) {
        self.panels.title("SEED");
        let is_entered = self.panels.number_field("", &mut self.drafts.seed);
        if self.list_form_foot("Use it", "") || is_entered {
            match self.drafts.seed.parse() {
                Ok(seed) => self.choose_course(Course::Seed(seed)),
                Err(_) => self.drafts.complaint = "Type a whole number of up to 19 digits.".into(),
            }
        }
    }

    pub(super) fn list_code(&mut self, tick: &mut Tick) {
        self.panels.title("A FRIEND'S RUN");
        let is_entered = self.panels.text_field("", &mut self.drafts.code, code::MAX_LENGTH);
        if self.list_form_foot(
            "Open it",
            "Paste its code or its link. That of a scene for the lab works too.",
        ) || is_entered
        {
            if let Ok(scene) = Scene::from_code(&self.drafts.code) {
                return self.open_scenes(SceneList::of(scene), tick);
            }
            match SharedRun::open(&self.drafts.code) {
                Ok(run) => {
                    self.panels.close();
                    self.offer_shared(run);
                }
                Err(error) => self.drafts.complaint = error.to_string(),
            }
        }
    }

    /// Returns whether the form is sent.
    fn list_form_foot(&mut self, label: &str, hint: &str) -> bool {
        let is_sent = self.panels.abreast(2).button(label);
        self.panels.back_button("Back");
        self.panels.text(if self.drafts.complaint.is_empty() {
            hint
        } else {
            &self.drafts.complaint
        });
        is_sent
    }

    fn choose_course(&mut self, course: Course) {
        self.course = course;
        self.panels.close();
    }
}
