//! The dialog that gives parts of the level in hand to the whole pack.

use egui::{Checkbox, Context};
use llk_ui::dialogs::{Reply, ask};
use llk_ui::tr;

use crate::model::aspect::Aspect;
use crate::model::document::Document;

struct Offer {
    aspect: Aspect,
    /// How many levels differ in it.
    differing: usize,
    is_chosen: bool,
}

pub struct Spreading(Vec<Offer>);

impl Spreading {
    pub fn new(document: &Document) -> Self {
        let offer = |aspect| Offer { aspect, differing: document.with_aspects(&[aspect]).len(), is_chosen: false };
        Self(Aspect::ALL.map(offer).into())
    }

    pub fn chosen(&self) -> Vec<Aspect> {
        self.0.iter().filter(|offer| offer.is_chosen).map(|offer| offer.aspect).collect()
    }

    pub fn show(&mut self, ctx: &Context) -> Reply {
        ask(ctx, &tr!("spread-title"), 420.0, &[tr!("fix-apply")], |ui| {
            ui.label(tr!("spread-caption"));
            for Offer { aspect, differing, is_chosen } in &mut self.0 {
                ui.horizontal(|ui| {
                    ui.add_enabled(*differing > 0, Checkbox::new(is_chosen, tr!(&format!("aspect-{aspect:?}"))));
                    ui.weak(tr!("spread-differing", count = *differing));
                });
            }
        })
    }
}
