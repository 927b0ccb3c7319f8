## The editor's window

editor-title = { $file } – Lianliankan editor
menu-edit = Edit
menu-tools = Tools
menu-puzzle = Puzzle
menu-pack = Pack
canvas = Canvas
canvas-empty = Drag here to paint tiles. Drag with the right button to erase.
status-frozen = frozen { $count }
status-stones = stones { $count }
status-gaps = gaps { $count }
mirror-and-fill = Mirror and shape fill
paint-with = Paint: { $cell }
kinds-search = Find a picture
    .tip = Paint with one of these pictures to put that very tile on the board. Find one by its name, its word or its number.
kinds-none = No such picture
kinds-InUse = In this level
kinds-Faces = Your photos and words
kinds-Animals = Animals
kinds-Food = Food
kinds-Badges = Badges
kind-name = Picture { $kind }: { $name }
kind-count =
    { $odd ->
        [1] { $name } × { $count }, odd
       *[0] { $name } × { $count }
    }
play-test-title = Play-test: { $level }
keys-mouse = Left-drag paints and right-drag erases. Alt+click picks up a cell. The wheel zooms at the pointer; Space+drag or the middle button pans.

## Commands

command-new = New
    .tip = Start from a shape such as a heart, from a name, or from the outline of a picture.
command-save = Save
    .tip = Save the level as a file.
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
command-paint-dealt = Random tile
    .tip = A tile that gets another picture in each game. The pictures are always chosen so that the level can be won.
    .short = Random
command-paint-hole = Hole
    .tip = An empty place. Lines pass through it, and it stays empty.
    .short = Hole
command-paint-wall = Wall
    .tip = A wall never goes. No line and no sliding tile gets past it.
    .short = Wall
command-paint-ice = Ice
    .tip = A frozen tile cannot be matched until a tile beside it has gone. Drag over tiles to freeze them, and right-drag to take the ice off.
    .short = Ice
command-paint-gap = Gap for falling tiles
    .tip = An empty place that gravity fills. Tiles slide into a gap, and never into a hole.
    .short = Gap
command-paint-stone = Stone
    .tip = A stone blocks lines and never goes. With gravity it slides, as a tile does.
    .short = Stone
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
    .tip = Whoever wins the level reads this.
win-message-hint = Shown to whoever wins, such as “Happy birthday!”
field-outside = Board’s edge
    .tip = Whether the line between two tiles may leave the board and run around it. If it may not, the board has a fence and is harder.
field-bonus = Time bonus
    .tip = Seconds gained for each pair.
field-hints = Hints
    .tip = A hint shows the player a safe pair. Set a limit of 0 to allow none.
field-bombs = Bombs
    .tip = A bomb removes a pair, even if no line joins it. Set a limit of 0 to allow none.
field-shuffles = Shuffles
    .tip = A shuffle rearranges the tiles so that they can be won. Set a limit of 0 to allow none.
field-undos = Undos
    .tip = An undo takes a move back. Set a limit of 0 to allow none.
props-limited = The player gets { $limits }.
props-unlimited = The player gets hints, bombs and shuffles without limit.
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
field-copies = Tiles of each picture
    .tip = How many random tiles show the same picture. More make the board easier.
field-kinds = Number of pictures
    .tip = How many different pictures the random tiles show. Fewer make the board easier. If you do not choose, it follows from the tiles of each picture.
kinds-set = Exactly
kinds-toggle = Choose the number of pictures
field-turns = Direction
    .tip = After each pair, gravity turns a quarter clockwise: down, left, up, right.
turns-each-pair = Turns after each pair
outside-allowed = Lines may go round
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
unsaved-question = “{ $name }” has changes that are not saved. To edit it later, you need to save it, even if you have shared it.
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
dealing-heading = Arrange the pictures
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
curve-tip = How hard the levels are, in order. Higher is harder: pairs take longer to find, or blind play gets stuck more often.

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
legend-dealt = Random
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
command-faces = Photos and words…
    .tip = Put your own photos, words or emoji on the tiles.
faces-title = Photos and words
faces-summary =
    { $faces ->
        [0] Photos or words…
       *[other] { $faces } of your own…
    }
faces-add-pictures = Add pictures…
faces-add-folder = Add a folder…
faces-choose-pictures = Choose pictures
faces-choose-folder = Choose a folder of pictures
faces-word = A word or an emoji
faces-partner = Its match (optional)
faces-add = Add
faces-empty = Drop photos here, type a word above, or paste two columns from a spreadsheet.
faces-click-to-edit = Click one to change or remove it.
faces-text = Text of face { $number }
faces-another = Add a matching word
faces-remove = Remove
faces-done = Done
faces-reading = Reading pictures: { $done } of { $total }
faces-stop = Stop
faces-left-out = Left out { $name }: { $cause }
faces-repeat = The level has it already.
faces-no-kind-left = A level has room for { $limit } pictures, so this and any after it do not fit.
faces-no-pictures = The folder has no pictures.
faces-too-many-pictures = These are { $count } pictures, and a level has room for { $limit }. Choose fewer.
faces-all-shown =
    { $faces ->
        [1] Your one picture is on the board.
       *[other] All { $faces } are on the board.
    }
faces-short-of-room = You have added { $faces }, and the board has room for { $room }.
faces-room-to-spare = You have added { $faces }, and the board has room for { $room }. The usual pictures fill the rest.
remedy-OnePairEach = One pair of each
    .tip = Each word is then on the board once, with its match.
remedy-DealOnlyFaces = Use these and no others
    .tip = Your pictures then share the board evenly.
remedy-DressPlaced = Put them on the placed tiles
    .tip = Your pictures take the place of those that you have painted.
remedy-MakeBoard = Make a board that fits
    .tip = Replaces the layout with a block of the right size.
picture-use-title = Use this picture
picture-use-question = It can go on the tiles, or its outline can be the shape of a new level.
picture-as-face = Put it on tiles
picture-as-shape = Trace its shape
threshold = Trim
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

command-deal = Choose pictures now
    .tip = Give each random tile a picture for good, so that everyone plays the same board. It acts on the selection, or else on the whole level.
command-redeal = Choose other pictures
    .tip = Give every tile a new picture, so that the level can be won. It acts on the selection, or else on the whole level.
command-undeal = Make tiles random
    .tip = Take the pictures off, so that each game has its own. It acts on the selection, or else on the whole level.
command-fix = Fix
    .tip = Show a few swaps of tiles that make the level solvable.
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
    .tip = Show or hide the settings and the verdict.
more-problems = … and { $count } more.
even-out = Even it out
evened-out = Cells changed so that the tiles pair up: { $count }
even-out-locked = A picture that is on an odd number of tiles is locked. Unlock it, or paint it a partner.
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
deal-failed = No pictures could be chosen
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
        [one] That is from { $games } games.
       *[other] That is from { $games } games on { $deals } different boards.
    }
rating-plot = Moves available over the game
rating-moves = The line shows how many moves there are to choose from. It starts at { $opening }, and pairs are hardest to find after move { $after }.
rating-time = Suggested time: { $seconds } s
rating-use = Use
rating-details = Details
rating-finding = A pair takes about { $seconds } s to find.
rating-dead-ends = Someone who picks pairs blindly wins { $percent }% of games.
rating-spread = The boards range from { $least }% to { $most }%.
reasoning-depth =
    { $depth ->
        [1] Thinking about one picture at a time is enough to win.
       *[other] Winning takes thinking about { $depth } pictures at a time.
    }
reasoning-range = Winning takes thinking about { $least } to { $most } pictures at a time.
reasoning-deeper = Winning takes thinking about more than 4 pictures at a time, so players will guess.
reasoning-some-deeper = Players will have to guess on { $count } of { $deals } boards.
reasoning-unknown = How much thinking it takes was not found in time.
clock-out-of-reach = The time limit is out of reach.
play-test-took = You took { $seconds } s
play-test-allow = Allow { $seconds } s

## Depth, ways and openings

field-depth = No guessing
    .tip = Makes boards that can be won by thinking alone. Choose how many pictures the player may have to keep in mind at a time. More is harder.
depth-choice =
    { $depth ->
        [0] Off
        [1] 1 picture at a time
       *[other] { $depth } pictures at a time
    }
depth-slides = Not with gravity
depth-exactly =
    { $depth ->
        [1] 1 picture at a time
       *[other] { $depth } pictures at a time
    }
depth-beyond = over 4 pictures at a time
depth-unknown = thinking not measured
ways =
    { $count ->
        [one] One way to win
       *[other] { $count } ways to win
    }
ways-beyond = Over { $count } ways
ways-unknown = Ways unknown
ways-and-depth-tip = A way is a pairing of all the tiles that wins, in whatever order. The second figure says how many pictures a player must keep in mind at a time to win without a guess.
openings =
    { $losing ->
        [one] 1 of { $all } first moves loses
       *[other] { $losing } of { $all } first moves lose
    }
openings-safe = Any first move can still win
openings-unsure = Of { $all } first moves: { $losing } losing, { $unknown } unknown
random-play-wins = Picking pairs blindly wins { $percent }%
shortfall-easy = It is easier than you asked for: blind play wins { $percent }%. Try a thicker shape, 4 tiles of each picture, or no lines round the edge.
shortfall-hard = It is harder than you asked for: blind play wins { $percent }%. Try fewer pictures, fewer walls or more random tiles.
shortfall-shallow = It takes thinking about only { $depth } at a time. A thicker shape and 4 tiles of each picture would help.
shortfall-deep = It takes more thinking than No guessing allows. Allow more pictures at a time, or use more random tiles.
finished-easy = It is easier than Difficulty asks: blind play wins { $percent }%. Try Make harder.
finished-hard = It is harder than Difficulty asks: blind play wins { $percent }%. Try Generate.
finished-shallow = It takes less thinking than No guessing allows. Make harder may change that.
finished-deep = It takes more thinking than No guessing allows. Try Generate.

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
        [0] Move { $number } took two tiles that had to pair with other tiles.
       *[other] Move { $number } took two tiles that had to pair with other tiles, which are marked.
    }
why-unexplained = Every order of moves gets stuck from here, and no small set of tiles is known to be the cause.
map-back = Take back
map-close = Back to editing

## Making puzzles

command-harden = Make harder
    .tip = Show a few swaps that add traps and leave fewer ways to win. Choose it again to apply them.
harder-proposal =
    { $count ->
        [one] After the swap on the canvas:
       *[other] After the { $count } swaps on the canvas:
    }
harder-failed = Nothing harder was found. Try again, allow more under No guessing, or unlock some tiles.
command-lock = Lock or unlock
    .tip = Keep the selected tiles, or the one at the pointer, where they are when the editor rearranges the others.
nothing-to-lock = Select tiles that have pictures, or point at one and press K.
fix-locked = No fix was found that leaves the locked tiles where they are. Unlock some.
command-generate = Generate…
    .tip = Arrange the tiles as six different puzzles, and pick one.
generate-title = Pick a puzzle
generate-candidate = Puzzle { $number }
generate-use = Use this one
generate-more = Show others

## Sharing and results

command-share = Share…
    .tip = Send or give this to someone: on their phone, as a web page, as a code or as a file.
share-title = Share
share-room = Room
    .tip = For people who are with you, on any phone. They scan a code, and their results come back by themselves.
share-link = Link
    .tip = For a friend who is elsewhere, also on an iPhone. You first have to put the game’s page on a web site of your own.
share-page = Web page
    .tip = One file for anyone with a computer. An iPhone does not play it.
share-code = Code
    .tip = One line for a chat, for someone who has the game.
share-file = File
    .tip = For someone who has the game, or who is to edit the level.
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
played-on-other-deals = Each player had their own board, so the marks show only where those tiles lay.

## Marks and goals

command-paint-target = Target
    .tip = The level is won as soon as every target has been matched. Drag over tiles to make them targets, and right-drag to take the star off.
    .short = Target
command-paint-fuse = Fuse
    .tip = The game is lost if a tile with a fuse is still there after that many moves. Drag over tiles to give them one, and right-drag to take it off.
    .short = Fuse
command-paint-face-down = Face down
    .tip = Players see the picture only while they have the tile picked. Drag over tiles to turn them down, and right-drag to turn them up.
    .short = Face down
fuse-length = Length of the fuse
    .tip = The tile must be gone after this many moves.
field-style = Style
    .tip = Classic is played against the clock. Puzzle has no clock, bombs or shuffles. Lesson has none either, shows the words first, and counts wrong pairs.
style-Classic = Classic
style-Puzzle = Puzzle
style-Lesson = Lesson
field-link-turns = Lines
    .tip = How often the line between two tiles may turn.
field-moves = Move limit
    .tip = The game is lost if it is not won in so many moves. With targets, Generate aims at exactly this many.
look = Look
field-backdrop = Backdrop
    .tip = What lies behind the board.
field-tile-set = Tile set
    .tip = The pictures that the random tiles show.
look-of-player = The player's choice
par = Par { $moves } · { $ways }
par-ways =
    { $count ->
        [one] one solution
       *[other] { $count } solutions
    }
par-ways-beyond = over { $count } solutions
par-ways-unknown = solutions not counted
par-unknown = Par was not found in time
par-tip = Par is the fewest moves that free the targets. A solution is a set of pairs that does it in so few, in whatever order.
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
        [one] No order of moves takes the marked fuse off in time and clears the board.
       *[other] No order of moves takes all { $count } marked fuses off in time and clears the board.
    }
why-out-of-moves = The moves are used up.
more-moves-limit = Allow { $limit } moves
more-moves-both = Allow { $limit } moves, with longer fuses
more-moves-tip = This makes the level solvable, and moves no tile.
map-won = The game is won.
reasoning-slides = How much thinking it takes is not measured with gravity, targets, fuses or a move limit.
shortfall-slides = No guessing has no effect with gravity, targets, fuses or a move limit.
fix-impossible = No arrangement of tiles on these cells can be won. Move a wall, a stone or a tile, take some ice off, or allow more moves.
deal-impossible = No arrangement of pictures can be won, with these walls, stones, marks and rules.
generate-caption = They follow the settings Difficulty and No guessing. With neither set, they are hard, have few ways to win, and can be won by thinking alone.
generate-caption-par =
    { $count ->
        [one] The player has to match the tiles with a star in one move. Par is the fewest moves that do it.
       *[other] The player has to dig down to each tile with a star, and match it within { $count } moves. Par is the fewest moves that do it. Pick a puzzle; you can change it afterwards.
    }
generate-caption-targets = The player has to dig down to the tile with the star, and match it. Par is the fewest moves that do so. Pick a puzzle; you can change it afterwards.
command-apply-to-pack = Apply to every level…
    .tip = Give the other levels of the pack this level's rules, style, look, or photos and words.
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
aspect-Links = Turns, and lines round the edge
aspect-MoveLimit = Move limit
aspect-Look = Backdrop and pictures
aspect-Faces = Photos and words
link-turns-choice =
    { $turns ->
        [0] Straight only
        [1] One turn
        [3] Three turns
       *[other] Two turns
    }
why-targets =
    No order of moves frees { $count ->
        [one] the marked target
        [2] both marked targets
       *[other] all { $count } marked targets
    }{ $limit ->
        [0] {""}
        [one] {" "}in one move
       *[other] {" "}within { $limit } moves
    }.
why-targets-and-fuses =
    No order of moves frees { $count ->
        [one] the marked target
        [2] both marked targets
       *[other] all { $count } marked targets
    }{ $limit ->
        [0] {""}
        [one] {" "}in one move
       *[other] {" "}within { $limit } moves
    } without letting a marked fuse burn down.
kinds-Mahjong = Mahjong
more-moves-fuse = Lengthen a fuse to { $length }
more-moves-fuses = Lengthen { $count } fuses
depth-goals = Not with these rules
harder-failed-targets = Nothing harder was found. Try again, or raise the move limit if par has reached it.
