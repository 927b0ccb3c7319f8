## The editor's window

editor-title = { $file } – Lianliankan editor
menu-edit = Edit
menu-tools = Tools
menu-grid = Grid
menu-puzzle = Puzzle
menu-pack = Pack
canvas = Canvas
canvas-empty = Drag to paint tiles, and right-drag to erase. For a level with your own photos or words, press A.
status-counts = { $rows } × { $cols } · tiles { $tiles } (dealt { $dealt }) · walls { $walls }
status-frozen = frozen { $count }
status-stones = stones { $count }
status-gaps = gaps { $count }
mirror-and-fill = Mirror and shape fill
paint-with = Paint: { $cell }
kinds-search = Find a kind
    .tip = By its name, the text of its face, or its number.
kinds-none = No such kind
kinds-InUse = In this level
kinds-Faces = Faces
kinds-Animals = Animals
kinds-Food = Food
kinds-Badges = Badges
kind-name = Kind { $kind }: { $name }
kind-count =
    { $odd ->
        [1] { $name } × { $count }, odd
       *[0] { $name } × { $count }
    }
play-test-title = Play-test: { $level }
keys-mouse = Left-drag paints and right-drag erases. Alt+click picks up a cell. The wheel zooms at the pointer; Space+drag or the middle button pans.

## Commands

command-new = New
    .tip = Start from a template, a random shape, text or a picture.
command-save = Save
    .tip = Save the level, with its solution if it has no dealt tiles.
command-save-as = Save as…
    .tip = Save the level under another name.
command-cut = Cut
    .tip = Copy the selection as grid text, and leave holes.
command-copy = Copy
    .tip = Copy the selection, or the whole grid, as text.
command-paste = Paste
    .tip = Paste grid text at the pointer, or open a share code. In a pack, a level's code adds that level.
command-delete = Delete
    .tip = Turn the selection into holes.
command-select-all = Select all
    .tip = Select the whole grid.
command-deselect = Deselect
    .tip = Drop the selection, or abandon a drag.
command-flip-left-right = Flip left to right
    .tip = Mirror the selection, or the whole grid.
command-flip-top-bottom = Flip top to bottom
    .tip = Turn the selection, or the whole grid, upside down.
command-rotate-right = Rotate right
    .tip = Turn the selection, or the whole grid, a quarter clockwise.
command-rotate-left = Rotate left
    .tip = Turn the selection, or the whole grid, a quarter anticlockwise.
command-brush = Brush
    .tip = Drag to paint, and right-drag to erase.
command-eraser = Eraser
    .tip = Drag to make holes.
command-fill = Fill
    .tip = Paint a whole area of equal cells.
command-line = Line
    .tip = Drag a straight line.
command-rectangle = Rectangle
    .tip = Drag a rectangle, filled or in outline.
command-ellipse = Ellipse
    .tip = Drag an ellipse, filled or in outline.
command-picker = Picker
    .tip = Click a cell to paint with it. Alt+click does this with any tool.
command-pair = Pair brush
    .tip = Click two cells to place a pair. In a mirror, click one.
command-swap = Swap
    .tip = Drag a tile onto another to exchange them.
command-select = Select
    .tip = Drag to select a rectangle; drag inside it to move it.
command-filled = Filled shapes
    .tip = Draw rectangles and ellipses filled, or as outlines.
command-paint-dealt = Dealt tile
    .tip = A tile whose kind is dealt afresh for each game.
command-paint-hole = Hole
    .tip = No tile. Links pass through, and tiles do not slide in.
command-paint-wall = Wall
    .tip = Blocks links and sliding tiles.
command-paint-ice = Ice
    .tip = Drag over tiles to freeze them, and right-drag to take the ice off.
command-paint-gap = Gap
    .tip = No tile. Links pass through, and gravity slides things in.
command-paint-stone = Stone
    .tip = Blocks links, slides as a tile does, and is never removed.
command-mirror-left-right = Mirror left and right
    .tip = Paint on both sides of the upright axis.
command-mirror-top-bottom = Mirror top and bottom
    .tip = Paint on both sides of the level axis.
command-mirror-both = Mirror both ways
    .tip = Paint in all four quarters.
command-mirror-half-turn = Mirror by a half-turn
    .tip = Also paint on the opposite side of the centre.
command-resize = Resize…
    .tip = Change the number of rows and columns.
command-crop = Crop to content
    .tip = Remove the empty rows and columns around the level.
command-insert-row = Insert row
    .tip = Add a row above the selection or the pointer, or else at the bottom.
command-insert-column = Insert column
    .tip = Add a column left of the selection or the pointer, or else on the right.
command-delete-row = Delete row
    .tip = Remove the selected rows, the row at the pointer, or else the last.
command-delete-column = Delete column
    .tip = Remove the selected columns, the column at the pointer, or else the last.
command-shift-up = Shift up
    .tip = Move the selection, or everything, up one cell.
command-shift-down = Shift down
    .tip = Move the selection, or everything, down one cell.
command-shift-left = Shift left
    .tip = Move the selection, or everything, left one cell.
command-shift-right = Shift right
    .tip = Move the selection, or everything, right one cell.
command-play-test = Play-test
    .tip = Play the level here. Esc returns.
command-keys = Keys
    .tip = List every shortcut.

## The level's fields

field-title = Title
    .tip = Shown to the player.
field-author = Author
    .tip = Who made the level.
field-description = Description
    .tip = Shown under the board during play.
field-win-message = Win message
    .tip = Shown when the level is won.
win-message-hint = Shown to whoever wins, such as “Happy birthday!”
field-outside = Outside
    .tip = Whether links may run around the edge of the grid.
field-bonus = Time bonus
    .tip = Seconds gained for each pair.
field-hints = Hints
    .tip = How many hints the player has. 0 forbids them.
field-bombs = Bombs
    .tip = How many bombs the player has. 0 forbids them.
field-shuffles = Shuffles
    .tip = How many shuffles the player has. 0 forbids them.
field-undos = Undos
    .tip = How many undos the player has. 0 forbids them.
props-limited = Props: { $limits }
props-unlimited = Props: no limits
props-separator = { ", " }
props-count =
    { $count ->
        [0] no
       *[other] { $count }
    } { $prop ->
        [Hint] hint
        [Bomb] bomb
        [Shuffle] shuffle
       *[Undo] undo
    }{ $count ->
        [one] { "" }
       *[other] s
    }
props-tip = Limits on hints, bombs, shuffles and undos, and the seconds that a pair earns. Props that are not named have no limit.
field-copies = Copies
    .tip = How many tiles of each kind are dealt. More copies make an easier board.
field-kinds = Kinds
    .tip = How many kinds are dealt beside the fixed ones, in place of Copies. Fewer kinds make an easier board.
kinds-set = Set
kinds-toggle = Set the number of kinds
field-turns = Turning
    .tip = After each pair, gravity turns a quarter clockwise: down, left, up, right.
turns-each-pair = After each pair
outside-allowed = Links may pass
limit = Limit
limit-toggle = Limit: { $field }
unit-seconds = s

## The verdict

verdict-checking = Checking…
verdict-solvable = Solvable
verdict-unsolvable = Unsolvable
verdict-unknown = Unknown

## Dialogs and remarks

save-title = Save the level
save-failed = The level was not saved
work-kept = Your work is still here. Save as… can put it somewhere else.
unsaved-title = Save your changes?
unsaved-question = “{ $name }” has changes that are not saved.
unsaved-save = Save changes
unsaved-discard = Discard
paste-failed = The clipboard cannot be pasted
nothing-to-crop = The grid is empty, so there is nothing to crop to.
grid-grew = The grid grew to { $rows } × { $cols } to make room.
gravity-followed = Gravity turned with the grid: { $way }.
spliced =
    { $command ->
        [InsertRow] Inserted row { $row }.
        [InsertColumn] Inserted column { $col }.
        [DeleteRow] Deleted at row { $row }.
       *[DeleteColumn] Deleted at column { $col }.
    }
size-limit = A grid has 1 to 60 rows and columns.
resize-title = Resize the grid
resize = Resize
rows = Rows
columns = Columns
anchor = Keep the level at
anchor-name =
    { $place ->
        [0] Top left
        [1] Top
        [2] Top right
        [3] Left side
       *[4] Centre
        [5] Right side
        [6] Bottom left
        [7] Bottom
        [8] Bottom right
    }
resize-loses = Cells cut off: { $count }
export-title = Export a picture
export-failed = The picture was not saved
recent-files = Open recent
tab-level = Level
folder-empty = There are no levels in this folder.
unreadable = Cannot be read
dealing-heading = Deal and lock
save-anyway = Save anyway
changed-title = The file has changed
changed-question = Another program has changed “{ $name }”, and you have unsaved edits. Reloading can be undone.
overwrite-question = Another program has changed the file since it was opened. Saving replaces those changes.
keep-mine = Keep my edits
reload = Reload
reloaded = Reloaded, since another program changed the file.
changed-unreadable = The file on disk has changed, and was not reloaded. { $cause }
recover-title = Recover unsaved work?
recover-question = The editor stopped while “{ $name }” had unsaved changes. No level file changes until you save. Cancel keeps the copy for next time.
recover-several = The editor stopped { $count } times with unsaved changes. Choose one. No level file changes until you save, and the other copies are kept.
recover-later = There is more unsaved work from before: see File > Recover unsaved work.
nothing-to-recover = There is no unsaved work to recover.
command-recover = Recover unsaved work…
    .tip = List the unsaved levels that a crash left behind.
recover = Recover

## Packs

command-new-pack = New pack
    .tip = Start several levels that are saved and sent as one file.
command-make-pack = Turn into a pack
    .tip = Start a pack with this level. The level's own file stays as it is.
command-pack-folder = Pack a folder…
    .tip = Start a pack with the levels in a folder, in order of name.
command-pack-details = Pack details…
    .tip = Change the pack's title, author and description.
command-add-level = Add a new level…
    .tip = Add a level after this one, from a template, a random shape, text or a picture.
command-add-file = Add from a file…
    .tip = Add a level, or all the levels of another pack. To add several files, drop them on the window.
command-duplicate-level = Duplicate level
    .tip = Add a copy of this level after it.
command-rename-level = Rename level…
    .tip = Change this level's title.
command-delete-level = Delete level
    .tip = Take this level out of the pack.
command-previous-level = Previous level
    .tip = Show the level before this one.
command-next-level = Next level
    .tip = Show the level after this one.
command-move-earlier = Move earlier
    .tip = Move this level one place toward the start. Dragging it does this too.
command-move-later = Move later
    .tip = Move this level one place toward the end. Dragging it does this too.
command-copy-pack-code = Copy the pack's code
    .tip = Copy the whole pack as one line, which Ctrl+V opens in the player or the editor.
command-save-level = Save level as a file…
    .tip = Save a copy of this level by itself.
pack-untitled = Untitled pack
pack-of =
    { $count ->
        [one] A pack of one level
       *[other] A pack of { $count } levels
    }
pack-add = Add a level
pack-unplayable =
    { $count ->
        [one] One level cannot be played. Click to see it.
       *[other] { $count } levels cannot be played. Click to see the next.
    }
pack-full = A pack holds at most { $limit } levels.
pack-failed = No pack was made
pack-folder-title = Choose a folder of levels
pack-code-copied = The pack's share code is on the clipboard.
code-long-title = The code is too long for most chats
code-long = It is on the clipboard, but it has { $count } characters, and most chats take { $limit }. A file or a web page can be sent whole.
code-failed = No code was copied
add-title = Add to the pack
add-failed = Nothing was added
levels-added =
    { $count ->
        [one] Added a level.
       *[other] Added { $count } levels.
    }
level-deleted = Deleted level { $number }. Undo brings it back.
files-left-out =
    { $count ->
        [one] One file was left out
       *[other] { $count } files were left out
    }
rename-title = Rename the level
rename = Rename
cover-title = Pack details
save-pack-title = Save the pack
save-pack-failed = The pack was not saved
save-over-pack = That file is the pack itself. Choose another name for the level.
broken-title = This level cannot be read
broken-advice = Saving the pack keeps its text as it is. Mend it in a text editor, or delete the level. Edit > Copy copies the text.
curve = Difficulty curve: { $rated } of { $count } levels rated
curve-finding = Finding pairs
curve-dead-ends = Dead ends
curve-tip = How hard the levels are, in order. Higher is harder: pairs take longer to find, or random play gets stuck more often.

## A new level

new-title = New level
new-template = Template
new-random = Random shape
new-text = Text
new-picture = Picture
new-summary = { $rows } × { $cols } · tiles { $tiles }
create = Create
import-title = Import preview
import-accept = Import
legend-title = Legend: what each symbol stands for
legend-empty = (empty)
legend-hole = Hole
legend-wall = Wall
legend-dealt = Dealt
legend-fixed = Fixed
legend-more = More…
another-shape = Another shape
type-some-text = A word or a character
choose-picture = Choose a picture…
command-stamp-text = Stamp text…
    .tip = Write into the level with the current paint.
stamp-title = Stamp text
stamp-accept = Stamp
stamp-help = Enter starts a new line. The letters use the current paint, and can be dragged into place afterwards.
command-faces = Faces…
    .tip = Put your own photos, words or emoji on the tiles.
faces-title = Faces
faces-summary =
    { $faces ->
        [0] Photos or words…
        [1] 1 face…
       *[other] { $faces } faces…
    }
faces-add-pictures = Add pictures…
faces-add-folder = Add a folder…
faces-choose-pictures = Choose pictures
faces-choose-folder = Choose a folder of pictures
faces-word = A word or an emoji
faces-partner = Its match (optional)
faces-add = Add
faces-empty = Drop photos here, type a word above, or paste two columns from a spreadsheet.
faces-click-to-edit = Click a face to change or remove it.
faces-text = Text of face { $number }
faces-another = Add a matching word
faces-remove = Remove
faces-done = Done
faces-reading = Reading pictures: { $done } of { $total }
faces-stop = Stop
faces-left-out = Left out { $name }: { $cause }
faces-repeat = The level has it already.
faces-no-kind-left = A level has room for { $limit } kinds, so this and any after it do not fit.
faces-no-pictures = The folder has no pictures.
faces-too-many-pictures = These are { $count } pictures, and a level has room for { $limit }. Choose fewer.
faces-all-shown =
    { $faces ->
        [1] 1 face, and it is on the board.
       *[other] { $faces } faces, all on the board.
    }
faces-short-of-room =
    { $faces ->
        [1] 1 face, and the board has room for { $room }.
       *[other] { $faces } faces, and the board has room for { $room }.
    }
faces-room-to-spare =
    { $faces ->
        [1] 1 face, and the board has room for { $room }. The usual pictures fill the rest.
       *[other] { $faces } faces, and the board has room for { $room }. The usual pictures fill the rest.
    }
remedy-OnePairEach = One pair of each
    .tip = Sets Copies to 2, so that each pair is one word and its match.
remedy-DealOnlyFaces = Deal these and no others
    .tip = Sets Kinds to the number of faces, which then share the board evenly.
remedy-DressPlaced = Put them on the fixed tiles
    .tip = Each fixed kind takes one of the faces in place of its picture.
remedy-MakeBoard = Make a board that fits
    .tip = Replaces the layout with a block of the right size.
picture-use-title = Use this picture
picture-use-question = It can go on tiles as a face, or its outline can be the shape of a new level.
picture-as-face = Put it on tiles
picture-as-shape = Trace its shape
threshold = Threshold
template-Blank = Blank
template-Rectangle = Rectangle
template-Frame = Frame
template-Oval = Oval
template-Ring = Ring
template-Heart = Heart
template-Diamond = Diamond
template-Cross = Cross
template-Pyramid = Pyramid
template-Hourglass = Hourglass

## The puzzle

command-deal = Deal
    .tip = Fix every dealt tile, in the selection or the whole level, so that it can be won.
command-redeal = Re-deal
    .tip = Deal every tile afresh, in the selection or the whole level.
command-undeal = Un-deal
    .tip = Turn fixed tiles back into dealt ones, in the selection or the whole level.
command-fix = Fix
    .tip = Show a few swaps that make the level solvable; a second time, apply them. An odd count is evened out.
command-keep-searching = Keep searching
    .tip = Search without a time limit, or stop doing so.
command-watch = Watch
    .tip = Play the solution, or the best attempt, on the canvas.
command-export-page = Export as web page…
    .tip = Save one file that plays this level or pack in a browser.
command-export = Export PNG…
    .tip = Save a picture of the level.
command-folder = Folder list
    .tip = Show the levels in the same folder.
command-palette = Left panel
    .tip = Show or hide the tools and the palette.
command-inspector = Right panel
    .tip = Show or hide the verdict and the rules.
more-problems = … and { $count } more.
even-out = Even it out
evened-out = Cells changed so that the tiles pair up: { $count }
even-out-locked = A kind with an odd count is locked. Unlock it, or paint it a partner.
even-out-tip = Change or remove as few tiles as it takes for all to pair up.
why-blockers =
    { $count ->
        [one] The marked tile can never go, even with no other tile in its way.
       *[other] The { $count } marked tiles block each other. However they are paired, they cannot all go, even with no other tile in their way.
    }
why-walled-off = Walls or stones keep the { $count } marked tiles from all pairing up.
why-attempt = Every order of moves gets stuck. The best attempt found leaves the { $count } marked tiles.
why-unknown = A short search found neither a solution nor a proof that there is none.
searching-for = Searching for { $seconds } s…
stop-searching = Stop searching
fix-proposal =
    { $count ->
        [one] One swap makes it solvable. The canvas shows the result.
       *[other] { $count } swaps make it solvable. The canvas shows the result.
    }
fix-apply = Apply
fix-failed = The level cannot be fixed
deal-failed = The level cannot be dealt
nothing-found = Nothing was found in the time allowed.
rating-under-way = Rating…
rating-too-slow = It could not be rated in the time allowed.
rating-summary =
    { $finding ->
        [Easy] Pairs are easy to find.
        [Hard] Pairs are hard to find.
       *[Normal] Pairs take some finding.
    } { $traps ->
        [Easy] Dead ends are rare.
        [Hard] Careless play nearly always gets stuck.
       *[Normal] Careless play often gets stuck.
    }
rating-sample =
    { $deals ->
        [one] of { $games } games
       *[other] of { $games } games on { $deals } deals
    }
rating-plot = Moves available over the game
rating-moves = { $opening } moves at first; tightest after move { $after }
rating-time = Suggested time: { $seconds } s
rating-use = Use
rating-details = Details
rating-finding = Finding pairs: about { $seconds } s each
rating-dead-ends = Dead ends: random play wins { $percent }%
rating-spread = from { $least }% to { $most }%, by the deal
reasoning-depth =
    { $depth ->
        [1] Reasoning: one kind at a time
       *[other] Reasoning: { $depth } kinds at a time
    }
reasoning-range = Reasoning: { $least } to { $most } kinds at a time, by the deal
reasoning-deeper = Reasoning: more than 4 kinds at a time, so players guess
reasoning-some-deeper = Reasoning: players guess on { $count } of { $deals } deals
reasoning-unknown = Reasoning: depth unknown
clock-out-of-reach = The time limit is out of reach.
play-test-took = You took { $seconds } s
play-test-allow = Allow { $seconds } s

## Depth, ways and openings

field-depth = Depth
    .tip = The most kinds that a player must think about at once, with no guessing. Deals, shuffles and Make harder keep within it.
depth-choice =
    { $depth ->
        [0] No limit
        [1] 1 kind at a time
       *[other] { $depth } kinds at a time
    }
depth-slides = None, as things slide
depth-exactly = depth { $depth }
depth-beyond = depth over 4
depth-unknown = depth unknown
ways =
    { $count ->
        [one] One way to win
       *[other] { $count } ways to win
    }
ways-beyond = Over { $count } ways
ways-unknown = Ways unknown
ways-and-depth-tip = A way is a pairing of all tiles that wins, in whatever order. Depth is the most kinds that a player must think about at once.
openings =
    { $losing ->
        [one] 1 of { $all } first moves loses
       *[other] { $losing } of { $all } first moves lose
    }
openings-safe = No first move loses
openings-unsure = Of { $all } first moves: { $losing } losing, { $unknown } unknown
random-play-wins = Random play wins { $percent }%
shortfall-easy = Easier than asked for: random play wins { $percent }%. Try a thicker shape, 4 copies, a greater depth, or no links outside.
shortfall-hard = Harder than asked for: random play wins { $percent }%. Try fewer kinds, walls or fixed tiles.
shortfall-shallow = Only depth { $depth } was reached. A thicker shape and 4 copies would help.
shortfall-deep = Deeper than asked for. Try a greater depth, or fewer fixed tiles.
finished-easy = Easier than Difficulty asks: random play wins { $percent }%. Try Make harder.
finished-hard = Harder than Difficulty asks: random play wins { $percent }%. Generate or re-deal it.
finished-shallow = Shallower than Depth allows. Make harder may deepen it.
finished-deep = Deeper than Depth allows. Generate or re-deal it.

## The move map

command-move-map = Move map
    .tip = Mark each move as winning or losing, and play moves without editing.
map-position =
    { $count ->
        [0] Click two tiles to try a move.
        [one] After one move:
       *[other] After { $count } moves:
    }
map-count =
    { $fate ->
        [Winning] Winning moves: { $count }
        [Losing] Losing moves: { $count }
       *[Unknown] Not known: { $count }
    }
map-help = Click two tiles to play them, and right-click to take a move back. The level does not change.
map-lost = Lost. { $why }
why-no-moves = No move is left.
why-partners =
    { $marked ->
        [0] Move { $number } took two tiles that had to pair with others of their kind.
       *[other] Move { $number } took two tiles that had to pair with others of their kind, which are marked.
    }
why-unexplained = Every order of moves gets stuck from here, and no small set of tiles is known to be the cause.
map-back = Take back
map-close = Back to editing

## Making puzzles

command-harden = Make harder
    .tip = Show a few swaps toward more traps and fewer ways, within the level's depth; a second time, apply them.
harder-proposal =
    { $count ->
        [one] After the swap on the canvas:
       *[other] After the { $count } swaps on the canvas:
    }
harder-failed = Nothing harder was found. Try again, or allow a greater depth or fewer locks.
command-lock = Lock or unlock
    .tip = Keep the selected tiles, or the one at the pointer, from Make harder, Fix, Even it out, Generate and re-dealing.
nothing-to-lock = Select fixed tiles, or point at one and press K.
fix-locked = No fix was found that leaves the locked tiles where they are. Unlock some.
command-generate = Generate…
    .tip = Deal several puzzles on this layout, and pick one.
generate-title = Pick a puzzle
generate-candidate = Puzzle { $number }
generate-use = Use this one
generate-more = Deal others

## Sharing and results

command-share = Share…
    .tip = The ways to give this to someone, and whom each suits.
share-title = Share
share-room = Room
    .tip = For people who are with you, on any phone. They scan a code, and their results come back by themselves.
share-link = Link
    .tip = For a friend who is elsewhere, also on an iPhone. It needs the game’s page on some web site.
share-page = Web page
    .tip = One file for anyone with a computer. An iPhone does not play it.
share-code = Code
    .tip = One line for a chat, for someone who has the game.
share-file = File
    .tip = For someone who has the game, or who is to edit it. It keeps your comments and locks.
share-picture = Picture
    .tip = To show the level. It cannot be played.
tab-results = As played
played-by-nobody = Nobody has sent a result for this level as it is now.
played-won = { $won } of { $count } won ({ $percent }%)
played-first-try = { $first } at the first try. Attempts in all: { $attempts }.
played-times =
    { $count ->
        [one] The winner took { $median }.
       *[other] Winners took { $fastest } to { $slowest }, and { $median } in the middle.
    }
played-suggested = Suggested { $time }
played-limit = Limit { $time }
played-no-losing-move = No move was found that made a game impossible to win.
played-losing-moves =
    { $count ->
        [one] One move made a game impossible to win. It is marked on the board, with how often it was made.
       *[other] { $count } moves made a game impossible to win. The board marks the { $marked } commonest, with how often each was made.
    }
played-on-other-deals = Each player had their own deal, so the marks show only where those tiles lay.

## Marks and goals

command-paint-target = Target
    .tip = Drag over tiles to make them targets: the level is won when they have all gone. Right-drag takes the mark off.
command-paint-fuse = Fuse
    .tip = Drag over tiles to give them a fuse: the game is lost if one is still there after that many moves. Right-drag takes it off.
command-paint-face-down = Face down
    .tip = Drag over tiles to turn them face down: players see the picture only while the tile is picked. Right-drag turns them up.
fuse-length = Length of the fuse
    .tip = The tile must be gone after this many moves.
field-style = Style
    .tip = Classic gives a star for speed. Puzzle turns off the clock, bombs and shuffles, and gives that star for no undo, and for par. Lesson turns them off too, shows the words first, and gives that star for no wrong pair.
style-Classic = Classic
style-Puzzle = Puzzle
style-Lesson = Lesson
field-link-turns = Lines
    .tip = How often the line between two tiles may turn.
field-moves = Moves
    .tip = The game is lost if it is not won in so many moves. With targets, Generate aims at exactly this many.
look = Look
look-tip = The backdrop and the pictures that every player of this level sees.
field-backdrop = Backdrop
    .tip = What lies behind the board.
field-tile-set = Pictures
    .tip = The pictures of the tiles that have no faces of their own.
look-of-player = The player's choice
par = Par { $moves } · { $ways }
par-ways =
    { $count ->
        [one] one way
       *[other] { $count } ways
    }
par-ways-beyond = over { $count } ways
par-ways-unknown = ways unknown
par-unknown = Par was not found in time
par-tip = Par is the fewest moves that free the targets. A way is a set of pairs that does it in so few, in whatever order.
par-as-limit =
    { $count ->
        [one] Allow only { $count } move
       *[other] Allow only { $count } moves
    }
why-limit =
    { $limit ->
        [one] Clearing the board takes more than one move. Paint targets, or allow more moves.
       *[other] Clearing the board takes more than { $limit } moves. Paint targets, or allow more moves.
    }
why-fuses =
    { $count ->
        [one] No game takes the marked fuse off in time and clears the board.
       *[other] No game takes all { $count } marked fuses off in time and clears the board.
    }
why-out-of-moves = The moves are used up.
more-moves-limit = Allow { $limit } moves
more-moves-both = Allow { $limit } moves, with longer fuses
more-moves-tip = This makes the level solvable, and moves no tile.
map-won = The game is won.
reasoning-slides = Reasoning: no depth, since things slide or there are goals
shortfall-slides = There is no depth where things slide, or with targets, fuses or a move limit.
fix-impossible = No arrangement of tiles on these cells can be won. Move a wall, a stone or a tile, take some ice off, or allow more moves.
deal-impossible = No deal of these cells can be won, given the walls, stones, marks, fixed tiles and rules.
generate-caption = They follow the level's difficulty and depth. With neither set, they are hard, with few ways, and take at most three kinds at a time to reason out.
generate-caption-par =
    { $count ->
        [one] They aim at freeing the targets in exactly one move, in one way.
       *[other] They aim at freeing the targets in exactly { $count } moves, in one way.
    }
generate-caption-targets = They aim at a few moves more than there are targets, in one way. Set a move limit to choose the number.
command-apply-to-pack = Apply to every level…
    .tip = Give the other levels of the pack this level's rules, style, look or faces.
spread-title = Apply to every level
spread-caption = Choose what the other levels take from this one. One Undo takes it all back.
spread-differing =
    { $count ->
        [0] the same everywhere
        [one] changes one level
       *[other] changes { $count } levels
    }
spread-done =
    { $count ->
        [0] No level has changed.
        [one] One level has changed.
       *[other] { $count } levels have changed.
    }
aspect-Style = Style
aspect-Clock = Time limit and bonus
aspect-Props = Hints, bombs, shuffles and undos
aspect-Gravity = Gravity
aspect-Links = Turns and the outside
aspect-MoveLimit = Move limit
aspect-Look = Backdrop and pictures
aspect-Faces = Faces
link-turns-choice =
    { $turns ->
        [0] Straight only
        [1] One turn
        [3] Three turns
       *[other] Two turns
    }
why-targets =
    No game frees { $count ->
        [one] the marked target
       *[other] all { $count } marked targets
    }{ $limit ->
        [0] {""}
        [one] {" "}in one move
       *[other] {" "}within { $limit } moves
    }.
why-targets-and-fuses =
    No game frees { $count ->
        [one] the marked target
       *[other] all { $count } marked targets
    }{ $limit ->
        [0] {""}
        [one] {" "}in one move
       *[other] {" "}within { $limit } moves
    } without letting a marked fuse burn down.
kinds-Mahjong = Mahjong
props-bonus = +{ $seconds } s a pair
more-moves-fuse = Lengthen a fuse to { $length }
more-moves-fuses = Lengthen { $count } fuses
depth-goals = None under these rules
harder-failed-targets = Nothing harder was found. Try again, or raise the move limit if par has reached it.
