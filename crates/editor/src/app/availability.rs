//! When each command can run, and which are switched on.

use llk_core::{Cell, Verdict};

use super::EditorApp;
use crate::command::{Choice, Cmd};

impl EditorApp {
    /// This is asked of every command in every frame, so the grid is read only where it matters.
    pub(super) fn is_enabled(&self, command: Cmd) -> bool {
        use Cmd::*;
        let Self { document, analysis, mode, .. } = self;
        let (grid, verdict, is_pack) = (document.grid(), &analysis.verdict, document.is_pack());
        let is_idle = !self.workshop.is_busy();
        match command {
            Deselect | ZoomIn | ZoomOut | Fit => true,
            // A drag holds a copy of the grid, which no command may change beneath it.
            _ if self.tools.is_dragging() => false,

            New | Lessons | Open | Recover | Save | SaveAs | Settings | Quit | Copy | Paste => true,
            Palette | Inspector | Folder | Keys | About => true,
            Start | Search | Rules | AllTools | AllSettings => true,
            Share | PlayTogether | Link | Results => true,
            Undo => match mode.exploration() {
                Some(exploration) => !exploration.played.is_empty(),
                None => document.can_undo(),
            },
            Redo => document.can_redo() && !mode.is_exploring(),
            NewPack | PackFolder | AddLevel | AddFile => true,
            MakePack => !is_pack,
            PackDetails | CopyPackCode | DuplicateLevel => is_pack,
            DeleteLevel => document.parts().len() > 1,
            PreviousLevel | MoveEarlier => document.in_hand() > 0,
            NextLevel | MoveLater => document.in_hand() + 1 < document.parts().len(),

            // The rest need a level that could be read.
            _ if document.part().broken.is_some() => false,
            RenameLevel | SaveLevel => is_pack,
            ApplyToPack => document.parts().len() > 1,
            CopyCode | Export | ExportPage | PlayTest | SelectAll | Faces | StampText | Filled => true,
            Brush | Eraser | Fill | Line | Rectangle | Ellipse | Picker | Pair | Swap | Select | PaintDealt
            | PaintHole | PaintWall | PaintIce | PaintGap | PaintStone | PaintTarget | PaintFuse | PaintFaceDown
            | MirrorLeftRight | MirrorTopBottom | MirrorBoth | MirrorHalfTurn => true,
            FlipLeftRight | FlipTopBottom | RotateRight | RotateLeft | Resize | Crop => true,
            InsertRow | InsertColumn | DeleteRow | DeleteColumn | ShiftUp | ShiftDown | ShiftLeft | ShiftRight => true,
            Cut | Delete => self.tools.selection.is_some(),
            Deal => is_idle && !analysis.has_odd_count() && self.any_chosen(Cell::is_dealt),
            Redeal => is_idle && grid.tile_count().is_multiple_of(2) && self.any_chosen(Cell::is_tile),
            Undeal => self.any_chosen(|cell| cell.kind().is_some()),
            Fix => {
                is_idle && (analysis.has_odd_count() || matches!(verdict, Some(Verdict::Unsolvable | Verdict::Unknown)))
            }
            Generate => grid.tile_count() > 0 && !analysis.has_odd_count(),
            Harden => is_idle && matches!(verdict, Some(Verdict::Solvable(_))) && !self.level().needs_dealing(),
            MoveMap => !matches!(verdict, None | Some(Verdict::Invalid(_))) && !self.level().needs_dealing(),
            Lock => !mode.is_exploring() && grid.iter().any(|(_, cell)| cell.kind().is_some()),
            Watch => analysis.game_to_watch().is_some(),
            KeepSearching => *verdict == Some(Verdict::Unknown),
        }
    }

    pub(super) fn is_checked(&self, command: Cmd) -> bool {
        match command.choice() {
            Some(Choice::Tool(tool)) => self.tools.tool() == tool,
            Some(Choice::Paint(paint)) => self.tools.paint == self.tools.completed(paint),
            Some(Choice::Mirror(mirror)) => self.tools.mirror == mirror,
            None => {
                (command == Cmd::Filled && self.tools.filled)
                    || (command == Cmd::MoveMap && self.mode.is_exploring())
                    || (command == Cmd::AllTools && self.workspace.layout.shows_all_tools)
                    || (command == Cmd::AllSettings && self.workspace.layout.shows_all_settings)
                    || (command == Cmd::Palette && !self.workspace.layout.hides_palette)
                    || (command == Cmd::Inspector && !self.workspace.layout.hides_inspector)
                    || (command == Cmd::Folder && self.workspace.layout.shows_folder)
            }
        }
    }
}
