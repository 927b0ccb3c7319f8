## Both programs

close = Close
cancel = Cancel
untitled = Untitled
searching = Searching…
menu-file = File
menu-view = View
menu-help = Help
command-open = Open…
    .tip = Open a level file.
command-quit = Quit
    .tip = Close the program.
command-about = About
    .tip = Version, licence and credits.
command-zoom-in = Zoom in
    .tip = Show the cells larger.
command-zoom-out = Zoom out
    .tip = Show the cells smaller.
command-fit = Fit
    .tip = Show the whole grid.
command-undo = Undo
    .tip = Take back the last step.
command-redo = Redo
    .tip = Do again what was undone.
about-title = Lianliankan { $version }
about-game = Join two equal tiles with a line of at most two turns, and clear the board before time runs out.
about-licence = The program is under the MIT licence.
about-licences = Licence texts
about-art = Tile pictures: Twemoji, © Twitter, Inc. and other contributors, under CC-BY 4.0 (creativecommons.org/licenses/by/4.0). Mahjong faces: FluffyStuff, in the public domain (CC0).
about-icons = Icons: Lucide, © Lucide contributors, under the ISC licence; parts are from Feather, © Cole Bemis, under the MIT licence.
about-fonts = Fonts: Ubuntu Light, © 2011 Canonical Ltd., under the Ubuntu Font Licence 1.0. Hack, © 2018 Source Foundry Authors, under the MIT licence, from Bitstream Vera, © 2003 Bitstream Inc., under the Bitstream Vera licence. Five signs of emoji-icon-font, © 2014 John Slegers, under the MIT licence.

## Rules

gravity-Off = Off
gravity-Down = Down
gravity-Up = Up
gravity-Left = Left
gravity-Right = Right
gravity-InVertical = To the middle row
gravity-InHorizontal = To the middle column
gravity-OutVertical = To top and bottom
gravity-OutHorizontal = To both sides
gravity-ShearHorizontal = Top to left, bottom to right
gravity-ShearVertical = Left down, right up
gravity-Inward = Inward
gravity-Outward = Outward
difficulty-Any = Any
difficulty-Easy = Easy
difficulty-Normal = Normal
difficulty-Hard = Hard
verdict-invalid = Draft
field-time = Time limit
    .tip = Seconds to clear the board.
field-size = Size
field-gravity = Gravity
    .tip = Which way tiles slide after each pair.
field-difficulty = Difficulty
    .tip = Random play wins at least 80% of easy deals, 30 to 70% of normal ones, and at most 10% of hard ones.
tile-numbered = number { $number }
tile-photo = picture { $number }
tile-name = { $name }, row { $row }, column { $col }
tile-frozen = { $name }, frozen
problem-no-tiles = There are no tiles.
problem-odd-total = The number of tiles is odd ({ $count }).
problem-odd-kind = Picture { $kind } ({ $name }) is on an odd number of tiles ({ $count }).
barriers-walls = Walls
barriers-stones = Stones
barriers-both = Walls or stones
problem-sealed = { $barriers } seal in the tile at row { $row }, column { $col }.
problem-odd-region = { $barriers } enclose { $count } tiles that cannot pair up, from row { $row }, column { $col }.
problem-never-thaws =
    { $count ->
        [one] The ice at row { $row }, column { $col } can never thaw: no tile beside it can be removed.
       *[other] The ice on { $count } tiles, from row { $row }, column { $col }, can never thaw: no tile beside them can be removed.
    }
problem-cannot-turn = Gravity is set to turn, and only Down, Left, Up and Right can.

## Files

open-title = Open a level
open-failed = The level cannot be opened
imported = Imported
save-failed-because =
    { $path }

    { $cause } Nothing on disk has changed.
io-not-found = The file or its folder does not exist.
io-denied = The file or its folder is read-only, or belongs to someone else.
io-full = The disk is full.
io-is-folder = This is a folder, not a file.
file-waiting = Choose in the system’s file dialog.
file-use-built-in = Use the built-in dialog
file-levels = Levels
file-pictures = Pictures
file-all = All files
tab-folder = Folder
file-up = Up
file-home = Home
file-name = Name
file-open = Open
file-save = Save
file-no-name = Type a name, or choose a file.
file-missing = “{ $name }” does not exist.
file-replace-title = Replace the file?
file-replace-question = { $path } already exists.
file-replace = Replace
command-copy-code = Copy share code
    .tip = Copy the level as one line, which Ctrl+V opens in the player or the editor.
code-copied = The share code is on the clipboard.
no-storage-title = Nothing will be kept
saved = Saved { $path }
page-title = Export a web page
page-failed = The web page was not saved
send-title = Save the file
send-failed = The file was not saved
pack-empty = This pack has no levels.
page-not-built = This program was built from source, without the player for the web. Build that once, in the source folder, and export again:

    { $command }
no-storage = This browser denies the page its storage. You can play, and records and unfinished games last until you close the page.
browser-storage-full = The browser has no more room for the game, so the last change was not stored. You can play on until you close the page. To make room, remove something from Recent or My levels.
browser-storage-failed = The browser did not store the last change. You can play on until you close the page. It said: { $cause }
store-trouble = A problem with stored data
task-failed-title = Something went wrong in the program
task-failed = A piece of background work stopped with an error. Your level and your game are as they were. The error was: { $cause }
store-set-aside =
    { $newer ->
        [1] { $path } is from a newer release, so this one cannot read it.
       *[0] { $path } is damaged.
    }

    It was kept as { $to }. What it held starts afresh.

## Why a level cannot be read

read-too-large = The file is larger than the limit of { $limit } MiB.
read-empty = The file is empty.
read-not-text = This is not a level: it is not readable text. Save text as UTF-8, a spreadsheet as CSV, and a picture as PNG.
read-not-a-level = This is not a level, which starts with Level( and has a grid.
read-newer = The level is version { $version }, and this program reads up to version 2. A newer release opens it.
read-at = At line { $line }, column { $column }: { $fault }
read-too-long = The { $field } is longer than the limit of { $limit } characters.
read-damaged-code = The share code is damaged or cut short. Copy all of it again.
read-picture-too-large = The picture is larger than the limit of { $limit } pixels a side.
read-code-too-large = The share code unpacks to more than the limit of 1 MiB.
read-face = Face { $number } of kind { $kind }: { $cause }
read-face-of-no-kind = The faces name the kind { $kind }, and kinds are 1 to 999.
read-repeated-faces = The faces name the kind { $kind } twice. Put all its faces in one list.
read-is-a-pack = This is a pack, and one level is needed here.
read-too-many-levels = The pack has more than the limit of { $limit } levels.
read-false-challenge = The challenge's moves do not win its deal.
read-in-level = In level { $number }: { $cause }
pack-damaged = The pack is damaged
pack-cut = The pack is cut short: its closing brackets are missing, and levels may be too.
too-large-for-code = This is too large for a share code. Send the file.
face-empty = It is empty.
face-too-long = Its text is longer than the limit of { $limit } characters.
face-base64 = The picture's base64 digits are damaged.
face-format = It is not a PNG or JPEG picture. Save it as one.
face-cut = The picture is cut short.
face-damaged = The picture is damaged ({ $cause }).
face-too-many = A level has room for { $limit } faces.
face-too-heavy = A level has room for { $limit } MiB of pictures.
face-pixels-in-all = The file's pictures have more than the limit of 256 megapixels together.
read-foreign =
    { $format ->
        [Picture] It cannot be read as a picture
        [Tiled] It cannot be read as a Tiled map
        [Array] It cannot be read as a JSON or code array
        [KMahjongg] It cannot be read as a KMahjongg layout
       *[Table] It cannot be read as a level or a grid
    }. { $flaw }
read-xml = This is XML that is not a Tiled map, and cannot be imported. Put its rows in a text or CSV file.
read-kyodai = This is a Kyodai layout, which cannot be imported. KMahjongg layouts can.
read-ldtk = This is an LDtk file, which cannot be imported. Have LDtk export the layer as CSV.
read-zip = This is a zip archive, which cannot be imported. Unpack it, or if it is a spreadsheet, save it as CSV.
flaw-damaged = It is damaged ({ $cause }).
flaw-mask = It is one line of { $count } characters, and only 209 (11 × 19) and 200 (10 × 20) are known.
flaw-lines = It has { $count } lines, and the limit is 60 × 60 cells.
flaw-kinds = It has { $count } kinds, and the limit is 999.
flaw-symbol = Row { $row }, column { $col }: “{ $text }” is not a tile's symbol.
flaw-prose = { $unpaired } of its { $symbols } symbols cannot pair up, so it looks like other text.
flaw-attribute = Line { $line }: the { $attribute } is missing or out of range.
flaw-tile-number = Line { $line }: “{ $text }” is no tile number.
flaw-compression = Line { $line }: the compression “{ $name }” is unknown.
flaw-tile-count = Line { $line }: a layer of { $width } × { $height } has { $tiles } tiles.
flaw-unpacks = It unpacks to more than the limit of 1 MiB.
flaw-nested = Its elements nest more than 64 deep.
flaw-no-tiles = No tile layer has any tiles.
flaw-version = It is version “{ $version }”, and only 1.0 and 1.1 are known.
flaw-row = Line { $line }: “{ $text }” is neither a size from 1 to 1000 nor a row.
flaw-cut = It is cut short: the bottom layer has { $found } of its { $width } × { $height } characters.
flaw-one-colour = It is all one colour.
flaw-blank = It has no tiles.
flaw-thin-lines = Its lines enclose nothing, and are too thin to cover half of any cell. Fill the shape in.
flaw-structured = Line { $line }: “{ $text }” looks like code or settings, and not like a row of tiles.
flaw-no-array = It holds no rows in brackets, such as [[1, 2], [2, 1]].
flaw-open-bracket = Line { $line }: a bracket is not closed, or is closed by another kind.
flaw-nested-row = Line { $line }: a row holds more than plain values.
fault-field = there is no field “{ $found }” here. { $advice }
fault-misspelt = “{ $found }” is not known here. { $advice }
fault-value = “{ $found }” is not a value of { $field }. { $advice }
advice-nearest = Did you mean { $word }?
advice-one-of = Write one of { $words }.
fault-misplaced = { $field } belongs directly inside { $group }( ). Check the brackets.
fault-no-grid = the level has no grid.
fault-number = { $field } must be a whole number from { $least } to 4294967295.
fault-copies = copies must be an even number from 2 to 4294967294.
fault-depth = depth must be 1, 2, 3, 4 or None.
fault-cut = the file ends too soon. It has been cut short, or a bracket or quote is not closed.
fault-mark = expected “{ $mark }” here.
fault-unquoted = expected text in double quotes here.
fault-name = expected a name here.
fault-escape = a backslash in text must be written twice: \\
fault-repeated = the field { $field } is there twice.
fault-stray = this is neither a level nor a part of the pack.
fault-trailing = there is more text after the level's closing bracket.
fault-other = { $cause }.
grid-empty = The grid has no cells.
grid-too-large = The grid is { $rows } × { $cols }, and the limit is 60 × 60 cells.
grid-unequal = Grid row { $row } has { $found } cells, but the usual length is { $expected }.
note-holes = Read as holes: { $symbols }
note-dealt = The only tile symbol is { $symbol }, so the tiles get random pictures.
note-renumbered = { $count } symbols became the kinds from 1 on: { $symbols }
note-folded = The one long line was taken for { $rows } rows of { $cols }.
note-first-of = The first mask of { $count } was taken. Put another line in a file of its own to import it.
note-padded = Short rows filled up with holes: { $count }
note-skipped = Lines skipped as headings or blank: { $count }
note-cropped = The empty margin was cut off, which leaves { $rows } rows of { $cols }.
note-snapped = Tiles snapped to whole cells: { $count }
note-dropped = Tiles dropped from upper layers: { $count }
note-sampled = The picture was sampled as { $rows } rows of { $cols }.
note-filled = The picture is drawn in lines, so what they enclose was filled in.
note-ambiguous-hole = “{ $symbol }” is ambiguous, and was read as a hole. The editor’s legend can change that.
note-ambiguous-tile = “{ $symbol }” is ambiguous, and was read as a tile. The editor’s legend can change that.
note-several-codes = The text holds { $count } share codes, and only the first whole one was taken.
note-largest-of = The largest of { $count } arrays was taken, from line { $line }. Copy another by itself to import it.
note-unflipped = Numbers read without Tiled’s flags for flipping: { $count }
note-not-square = The map is { $orientation }, and was read as rows of square cells.
note-dropped-hidden = Tiles dropped from hidden layers: { $count }
note-dropped-objects = Tile objects dropped, since they stand on no cell: { $count }
note-encoding = The file is not in Unicode, and was read as { $name }. If its words look wrong, save it as UTF-8.

## Watching a solution

command-replay-first = To the start
    .tip = Go back to the opening position.
command-replay-back = Step back
    .tip = Take back one move.
command-replay-play = Play or pause
    .tip = Let the moves run, or hold them.
command-replay-forward = Step forward
    .tip = Play one move.
replay-position = Moves played

## Settings

command-settings = Settings…
    .tip = Language, theme, tiles, sound and helps.
command-mute = Mute
    .tip = Turn the sound off or on.
settings-title = Settings
follow-system = System
setting-language = Language
setting-theme = Theme
theme-light = Light
theme-dark = Dark
setting-tiles = Tiles
tiles-animals = Animals
mahjong-matching = Any flower (pink frame) matches any flower, and any season (green frame) any season.
tiles-mahjong = Mahjong
setting-backdrop = Backdrop
backdrop-sea = Sea
backdrop-felt = Felt
backdrop-wood = Wood
backdrop-dusk = Dusk
tiles-food = Fruit and food
setting-motion = Motion
setting-reduced-motion = Reduce motion
setting-volume = Volume
setting-helps = Helps
setting-pace = Pace
setting-relaxed = Relaxed: no countdown
relaxed-earns = A relaxed game earns no star for speed and no best time or score, and cannot be sent as a challenge.
setting-pair-count = Count the pairs that link
setting-highlight = Mark the tiles that match the picked one
setting-warn-lost = Say when the board can no longer be won
font-missing-title = No Chinese font
font-missing = No Chinese font is installed, so the program stays in English. Install one and start it again: for example fonts-noto-cjk or fonts-wqy-microhei on Debian and Ubuntu, or google-noto-sans-cjk-fonts on Fedora.

## Sending, links and rooms

command-link = Copy link…
    .tip = A link and a QR code that open this in a hosted copy of the web page.
command-play-together = Play together…
    .tip = Open a room that anyone on this network can join with a phone, or join one.
command-results = Results
    .tip = The table of the results that players have sent back.
setting-page-address = Hosted page
link-title = A link for a friend
link-copy = Copy link
link-copied = The link is on the clipboard.
link-needs-address = A link needs a copy of the game’s web page on some web site. Export any level as a web page, put that file on a site, and type its address here. Links and challenges then open there, also on an iPhone.
link-bad-address = This is not the address of a web page.
link-long = The link has { $length } characters, and many chats cut a message at { $limit }.
link-too-long-for-qr = The link is too long for a QR code.
too-large-for-link = This is too large for a link. Export it as a web page and put that on a web site, or open a room.
qr-code = QR code
page-saved = The web page is saved
page-suits = It plays in the browser of any computer, and of most Android phones. An iPhone or an iPad only previews a page that it gets as a file. For those, put the page on a web site and send its address, or open a room with Play together.
nothing-to-play = This pack has no level that can be played.
file-results = Results and chats
read-false-result = The result of { $name } is false: its moves in level { $number } break the rules.
read-too-many-results = The results unpack to more than the limit of { $limit } MiB. Take them in parts.
read-are-results = These are results, and not a level.
read-no-results = There is no result in it. A result is a code that starts with LLK4.
copy = Copy
copy-title = Copy this text
copy-refused = The browser does not let the game use the clipboard by itself.
long-code-title = Too long for a chat
long-code = The code has { $length } characters, and many chats cut a message at { $limit }. A file arrives whole.
long-code-save = Save as a file…
long-code-copy = Copy the code anyway
page-of-draft = A draft cannot be played. Mend what the verdict names, and try again.

## Marks and goals

grid-unknown-cell = Grid row { $row }, column { $col }: “{ $text }” is not a cell. Write . # ? o ~ or a kind from 1 to 999. After a tile, * is ice, ! a target, @5 a fuse and ^ face down.
grid-bad-fuse = Grid row { $row }, column { $col }: the fuse in “{ $text }” needs a number from 1 to 999 after its @.
fault-link-turns = link_turns must be 0, 1, 2 or 3.
tile-target = { $name }, target
tile-fuse = { $name }, fuse { $count }
tile-face-down = { $name }, face down
tiles-left = { $count } tiles left
targets-left =
    { $count ->
        [one] { $count } target left
       *[other] { $count } targets left
    }
tiles-dealt-only = This is for random tiles. Those that an author has placed keep their pictures, and a level may have its own tiles and backdrop.
picture-move-limit =
    { $count ->
        [one] In one move
       *[other] In { $count } moves
    }
read-is-a-word-list = This is a word list. Open it by itself in the editor, which makes lessons of it.
