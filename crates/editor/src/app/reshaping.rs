//! The commands that move cells: in the selection, or in the whole grid.

use llk_core::level::Size;
use llk_core::{Grid, Level};
use llk_ui::{tr, words};

use super::EditorApp;
use crate::model::reshape::{self, Reshape, Splice};
use crate::model::selection::Selection;
use crate::model::shapes::{Area, Spot, spot};

/// The message `spliced` knows these by name.
#[derive(Clone, Copy, Debug)]
pub enum Splicing {
    InsertRow,
    InsertColumn,
    DeleteRow,
    DeleteColumn,
}

impl EditorApp {
    pub(super) fn selection_or_all(&self) -> Selection {
        self.tools.selection.clone().unwrap_or_else(|| Selection::all(self.document.grid()))
    }

    pub(super) fn set_selected(&mut self, (selection, grid): (Selection, Grid)) {
        let old = self.document.grid().size();
        self.document.set_grid(None, grid);
        self.select_after_edit(selection, old);
    }

    /// The same for cells that the selection has carried, and perhaps turned.
    fn set_carried(&mut self, turn: Option<Reshape>, (after, grid): (Selection, Grid)) {
        let (before, old) = (self.selection_or_all(), self.document.grid().size());
        self.document.move_cells(None, |level: &mut Level| level.grid = grid, |pos| before.follow(&after, turn, pos));
        self.select_after_edit(after, old);
    }

    fn select_after_edit(&mut self, selection: Selection, old: Size) {
        self.tools.select(selection);
        let new = self.document.grid().size();
        if new != old {
            self.say(tr!("grid-grew", rows = new.rows(), cols = new.cols()));
        }
    }

    pub(super) fn set_whole_grid(&mut self, grid: Grid) {
        self.document.set_grid(None, grid);
        self.tools.let_go();
    }

    pub(super) fn reshape(&mut self, reshape: Reshape) {
        let old = self.level().rules.gravity;
        self.document.reshape(reshape);
        self.tools.let_go();
        let new = self.level().rules.gravity;
        if new != old {
            self.say(tr!("gravity-followed", way = words::gravity(new)));
        }
    }

    /// A flip or a rotation.
    pub(super) fn transform(&mut self, turn: Reshape) {
        let grid = self.document.grid();
        match &self.tools.selection {
            Some(selection) => self.set_carried(Some(turn), selection.transformed(grid, turn)),
            None => self.reshape(turn),
        }
    }

    pub(super) fn shift(&mut self, by: Spot) {
        match &self.tools.selection {
            Some(selection) => self.set_carried(None, selection.moved(self.document.grid(), by)),
            None => self.reshape(Reshape::Shift(by)),
        }
    }

    pub(super) fn crop(&mut self) {
        match reshape::content(self.document.grid()) {
            Some(area) => self.reshape(Reshape::Frame(area)),
            None => self.say(tr!("nothing-to-crop")),
        }
    }

    /// Acts at the selection, or else at the pointer, or else at the far edge.
    pub(super) fn splice(&mut self, command: Splicing) {
        let size = self.document.grid().size();
        let inserts = matches!(command, Splicing::InsertRow | Splicing::InsertColumn);
        let last = Area::at((0, 0), size).last;
        let at = self.canvas.hovered().map_or((last.0 + i32::from(inserts), last.1 + i32::from(inserts)), spot);
        let area = self.tools.selection.as_ref().map_or(Area::spanning(at, at), Selection::area);
        let ((row, col), (rows, cols)) = (area.first, area.sides());
        let splice = match command {
            Splicing::InsertRow => Reshape::Rows(Splice { first: row, removed: 0, added: 1 }),
            Splicing::InsertColumn => Reshape::Columns(Splice { first: col, removed: 0, added: 1 }),
            Splicing::DeleteRow => Reshape::Rows(Splice { first: row, removed: rows, added: 0 }),
            Splicing::DeleteColumn => Reshape::Columns(Splice { first: col, removed: cols, added: 0 }),
        };
        if splice.fits(size) {
            self.reshape(splice);
            self.say(tr!("spliced", command = format!("{command:?}"), row = row, col = col));
        } else {
            self.say(tr!("size-limit"));
        }
    }
}
