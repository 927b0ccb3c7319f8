//! Every command of the editor, and the menus that hold them.

use llk_core::Cell;
use llk_core::level::Fuse;
use llk_ui::command::Command;
use llk_ui::commands;

use crate::model::paint::{Mark, Paint};
use crate::model::shapes::Mirror;
use crate::model::tools::Tool;

commands! {
    pub enum Cmd {
        Start => "start", House, [CTRL + H];
        New => "new", FilePlus, [CTRL + N];
        Open => "open", FolderOpen, [CTRL + O];
        Lessons => "lessons", GraduationCap, [CTRL_SHIFT + I];
        Recover => "recover", History, [];
        Save => "save", Save, [CTRL + S];
        SaveAs => "save-as", SaveAll, [CTRL_SHIFT + S];
        Share => "share", Share2, [PLAIN + F3];
        PlayTogether => "play-together", Users, [CTRL + T];
        Link => "link", Link, [CTRL_SHIFT + K];
        Results => "results", Table, [CTRL + I];
        CopyCode => "copy-code", Copy, [CTRL + G];
        Export => "export", ImageDown, [CTRL + E];
        ExportPage => "export-page", Globe, [CTRL_SHIFT + W];
        Settings => "settings", Settings, [CTRL + Comma];
        Quit => "quit", LogOut, [CTRL + Q];

        Undo => "undo", Undo2, [CTRL + Z], repeats;
        Redo => "redo", Redo2, [CTRL + Y, CTRL_SHIFT + Z], repeats;
        Cut => "cut", Scissors, [CTRL + X];
        Copy => "copy", Copy, [CTRL + C];
        Paste => "paste", ClipboardPaste, [CTRL + V];
        Delete => "delete", Trash2, [PLAIN + Delete, PLAIN + Backspace];
        SelectAll => "select-all", Scan, [CTRL + A];
        Deselect => "deselect", X, [PLAIN + Escape];
        FlipLeftRight => "flip-left-right", FlipVertical2, [PLAIN + X];
        FlipTopBottom => "flip-top-bottom", FlipHorizontal2, [PLAIN + Y];
        RotateRight => "rotate-right", RotateCw, [PLAIN + Z];
        RotateLeft => "rotate-left", RotateCcw, [SHIFT + Z];

        Brush => "brush", Paintbrush, [PLAIN + B];
        Eraser => "eraser", Eraser, [PLAIN + E];
        Fill => "fill", PaintBucket, [PLAIN + F];
        Line => "line", Slash, [PLAIN + L];
        Rectangle => "rectangle", Square, [PLAIN + R];
        Ellipse => "ellipse", Circle, [PLAIN + O];
        Picker => "picker", Pipette, [PLAIN + I];
        Pair => "pair", Link2, [PLAIN + P];
        Swap => "swap", ArrowLeftRight, [PLAIN + W];
        Select => "select", SquareDashed, [PLAIN + S];
        Faces => "faces", ImagePlus, [PLAIN + A];
        StampText => "stamp-text", Type, [PLAIN + T];
        Filled => "filled", PaintRoller, [SHIFT + F];
        PaintDealt => "paint-dealt", CircleQuestionMark, [PLAIN + Num1];
        PaintHole => "paint-hole", Dot, [PLAIN + Num2];
        PaintWall => "paint-wall", BrickWall, [PLAIN + Num3];
        PaintIce => "paint-ice", Snowflake, [PLAIN + Num4];
        PaintGap => "paint-gap", SquareDashedBottom, [PLAIN + Num5];
        PaintStone => "paint-stone", Stone, [PLAIN + Num6];
        PaintTarget => "paint-target", Star, [PLAIN + Num7];
        PaintFuse => "paint-fuse", Bomb, [PLAIN + Num8];
        PaintFaceDown => "paint-face-down", EyeOff, [PLAIN + Num9];
        MirrorLeftRight => "mirror-left-right", Columns2, [PLAIN + M];
        MirrorTopBottom => "mirror-top-bottom", Rows2, [SHIFT + M];
        MirrorBoth => "mirror-both", Grid2x2, [PLAIN + N];
        MirrorHalfTurn => "mirror-half-turn", RefreshCw, [SHIFT + N];

        Resize => "resize", Scaling, [CTRL + R];
        Crop => "crop", Crop, [CTRL + K];
        InsertRow => "insert-row", BetweenHorizontalStart, [CTRL + J];
        InsertColumn => "insert-column", BetweenVerticalStart, [CTRL + L];
        DeleteRow => "delete-row", FoldVertical, [CTRL_SHIFT + J];
        DeleteColumn => "delete-column", FoldHorizontal, [CTRL_SHIFT + L];
        ShiftUp => "shift-up", ArrowUp, [CTRL + ArrowUp], repeats;
        ShiftDown => "shift-down", ArrowDown, [CTRL + ArrowDown], repeats;
        ShiftLeft => "shift-left", ArrowLeft, [CTRL + ArrowLeft], repeats;
        ShiftRight => "shift-right", ArrowRight, [CTRL + ArrowRight], repeats;

        Deal => "deal", Dices, [PLAIN + D];
        Redeal => "redeal", Shuffle, [CTRL + D];
        Undeal => "undeal", CircleDashed, [SHIFT + D];
        Fix => "fix", Wrench, [PLAIN + F7];
        Harden => "harden", Flame, [PLAIN + H];
        Generate => "generate", Sparkles, [PLAIN + G];
        Lock => "lock", Lock, [PLAIN + K];
        MoveMap => "move-map", Route, [PLAIN + F4];
        KeepSearching => "keep-searching", Search, [PLAIN + F8];
        Watch => "watch", MonitorPlay, [PLAIN + F6];
        PlayTest => "play-test", Play, [PLAIN + F5];

        NewPack => "new-pack", PackagePlus, [CTRL_SHIFT + N];
        MakePack => "make-pack", PackageOpen, [CTRL_SHIFT + P];
        PackFolder => "pack-folder", FolderInput, [CTRL_SHIFT + O];
        PackDetails => "pack-details", Package, [SHIFT + F2];
        ApplyToPack => "apply-to-pack", Layers, [CTRL_SHIFT + A];
        AddLevel => "add-level", Plus, [CTRL + M];
        AddFile => "add-file", FileInput, [CTRL_SHIFT + M];
        DuplicateLevel => "duplicate-level", CopyPlus, [CTRL_SHIFT + D];
        RenameLevel => "rename-level", TextCursorInput, [PLAIN + F2];
        DeleteLevel => "delete-level", Trash2, [CTRL + Delete];
        PreviousLevel => "previous-level", ChevronLeft, [PLAIN + PageUp], repeats;
        NextLevel => "next-level", ChevronRight, [PLAIN + PageDown], repeats;
        MoveEarlier => "move-earlier", ArrowLeftToLine, [CTRL + PageUp], repeats;
        MoveLater => "move-later", ArrowRightToLine, [CTRL + PageDown], repeats;
        CopyPackCode => "copy-pack-code", Copy, [CTRL_SHIFT + G];
        SaveLevel => "save-level", FileOutput, [CTRL_SHIFT + E];

        ZoomIn => "zoom-in", ZoomIn, [PLAIN + Equals, PLAIN + Plus, SHIFT + Plus], repeats;
        ZoomOut => "zoom-out", ZoomOut, [PLAIN + Minus], repeats;
        Fit => "fit", Maximize, [PLAIN + Num0];

        AllTools => "all-tools", Ellipsis, [CTRL_SHIFT + T];
        AllSettings => "all-settings", SlidersHorizontal, [CTRL + U];
        Palette => "palette", PanelLeft, [CTRL + OpenBracket];
        Inspector => "inspector", PanelRight, [CTRL + CloseBracket];
        Folder => "folder", FolderTree, [PLAIN + F9];

        Search => "search", Search, [CTRL + P];
        Rules => "rules", BookOpen, [SHIFT + F1];
        Keys => "keys", Keyboard, [PLAIN + F1];
        About => "about", Info, [];
    }
}

/// Each menu's message, and its commands in groups.
pub const MENUS: &[(&str, &[&[Cmd]])] = {
    use Cmd::*;
    &[
        (
            "menu-file",
            &[
                &[Start, New, Lessons, Open, Recover],
                &[Save, SaveAs],
                &[Share, PlayTogether, Link, CopyCode, Export, ExportPage],
                &[Results],
                &[Settings, Quit],
            ],
        ),
        (
            "menu-edit",
            &[
                &[Undo, Redo],
                &[Cut, Copy, Paste, Delete],
                &[SelectAll, Deselect],
                &[FlipLeftRight, FlipTopBottom, RotateRight, RotateLeft],
                &[Resize, Crop],
                &[InsertRow, InsertColumn, DeleteRow, DeleteColumn],
                &[ShiftUp, ShiftDown, ShiftLeft, ShiftRight],
            ],
        ),
        ("menu-tools", &[&[Faces, StampText], TOOLS, &[Filled], PAINTS, MIRRORS]),
        (
            "menu-puzzle",
            &[&[PlayTest, Watch, MoveMap], &[Fix, KeepSearching, Harden, Lock], &[Generate, Deal, Redeal, Undeal]],
        ),
        (
            "menu-pack",
            &[
                &[NewPack, MakePack, PackFolder, PackDetails, ApplyToPack],
                &[AddLevel, AddFile, DuplicateLevel, RenameLevel, DeleteLevel],
                &[PreviousLevel, NextLevel, MoveEarlier, MoveLater],
                &[CopyPackCode, SaveLevel],
            ],
        ),
        ("menu-view", &[&[ZoomIn, ZoomOut, Fit], &[AllTools, AllSettings], &[Palette, Inspector, Folder]]),
        ("menu-help", &[&[Search, Rules, Keys], &[About]]),
    ]
};

pub const TOOLS: &[Cmd] = {
    use Cmd::*;
    &[Brush, Eraser, Fill, Select, Picker, Line, Rectangle, Ellipse, Pair, Swap]
};

pub const PAINTS: &[Cmd] = {
    use Cmd::*;
    &[PaintDealt, PaintHole, PaintWall, PaintTarget, PaintFuse, PaintIce, PaintFaceDown, PaintGap, PaintStone]
};

pub const MIRRORS: &[Cmd] = &[Cmd::MirrorLeftRight, Cmd::MirrorTopBottom, Cmd::MirrorBoth, Cmd::MirrorHalfTurn];

/// Which commands can run, and which are switched on, as of one frame.
pub struct CommandStates {
    enabled: Vec<Cmd>,
    checked: Vec<Cmd>,
}

impl CommandStates {
    pub fn new(is_enabled: impl Fn(Cmd) -> bool, is_checked: impl Fn(Cmd) -> bool) -> Self {
        let all = Cmd::ALL.iter().copied();
        Self {
            enabled: all.clone().filter(|&command| is_enabled(command)).collect(),
            checked: all.filter(|&command| is_checked(command)).collect(),
        }
    }

    pub fn is_enabled(&self, command: Cmd) -> bool {
        self.enabled.contains(&command)
    }

    pub fn is_checked(&self, command: Cmd) -> bool {
        self.checked.contains(&command)
    }
}

/// A command that only chooses how to draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Tool(Tool),
    Paint(Paint),
    Mirror(Mirror),
}

impl Cmd {
    pub fn choice(self) -> Option<Choice> {
        use Cmd::*;
        Some(match self {
            Brush => Choice::Tool(Tool::Brush),
            Eraser => Choice::Tool(Tool::Eraser),
            Fill => Choice::Tool(Tool::Fill),
            Line => Choice::Tool(Tool::Line),
            Rectangle => Choice::Tool(Tool::Rectangle),
            Ellipse => Choice::Tool(Tool::Ellipse),
            Picker => Choice::Tool(Tool::Picker),
            Pair => Choice::Tool(Tool::Pair),
            Swap => Choice::Tool(Tool::Swap),
            Select => Choice::Tool(Tool::Select),
            PaintDealt => Choice::Paint(Paint::Cell(Cell::DEALT)),
            PaintHole => Choice::Paint(Paint::HOLE),
            PaintWall => Choice::Paint(Paint::Cell(Cell::Wall)),
            PaintIce => Choice::Paint(Paint::Mark(Mark::Ice)),
            PaintTarget => Choice::Paint(Paint::Mark(Mark::Target)),
            PaintFuse => Choice::Paint(Paint::Mark(Mark::Fuse(Fuse::SHORTEST))),
            PaintFaceDown => Choice::Paint(Paint::Mark(Mark::FaceDown)),
            PaintGap => Choice::Paint(Paint::Cell(Cell::Gap)),
            PaintStone => Choice::Paint(Paint::Cell(Cell::Stone)),
            MirrorLeftRight => Choice::Mirror(Mirror::LeftRight),
            MirrorTopBottom => Choice::Mirror(Mirror::TopBottom),
            MirrorBoth => Choice::Mirror(Mirror::Both),
            MirrorHalfTurn => Choice::Mirror(Mirror::HalfTurn),
            Share | PlayTogether | Link | Results | New | Lessons | Open | Recover | Save | SaveAs | CopyCode
            | Export | ExportPage | Settings | Quit | Undo | Redo | Cut | Copy | Paste | Delete | SelectAll
            | Deselect | FlipLeftRight | FlipTopBottom | RotateRight | RotateLeft | Faces | StampText | Filled
            | Resize | Crop | InsertRow | InsertColumn | DeleteRow | DeleteColumn | ShiftUp | ShiftDown | ShiftLeft
            | ShiftRight | Deal | Redeal | Undeal | Fix | Harden | Generate | Lock | MoveMap | KeepSearching
            | Watch | PlayTest | NewPack | MakePack | PackFolder | PackDetails | ApplyToPack | AddLevel | AddFile
            | DuplicateLevel | RenameLevel | DeleteLevel | PreviousLevel | NextLevel | MoveEarlier | MoveLater
            | CopyPackCode | SaveLevel | ZoomIn | ZoomOut | Fit | Palette | Inspector | Folder | Keys | About
            | Start | Search | Rules | AllTools | AllSettings => {
                return None;
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_one_menu_with_a_tooltip_and_keys_of_its_own() {
        let listed = MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten());
        let keys: Vec<_> = Cmd::ALL.iter().flat_map(|command| command.shortcuts()).collect();
        for command in Cmd::ALL {
            assert_eq!(listed.clone().filter(|&other| other == command).count(), 1, "{command:?}");
            assert_ne!(command.tip(), command.id());
            assert!(
                command.shortcuts().iter().all(|own| keys.iter().filter(|&&key| key == own).count() == 1),
                "{command:?}"
            );
        }
    }
}
