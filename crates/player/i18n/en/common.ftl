## Both programs

close = Close
cancel = Cancel
untitled = Untitled
menu-file = File
menu-help = Help
command-open = Open…
    .tip = Open a level file.
command-quit = Quit
    .tip = Close the program.
command-about = About
    .tip = Version, licence and credits.
command-undo = Undo
    .tip = Take back the last step.
command-redo = Redo
    .tip = Do again what was undone.
about-title = Lianliankan { $version }
about-game = Join two equal tiles with a line of at most two turns, and clear the board before time runs out.
about-licence = The program is under the MIT licence.
about-art = Tile pictures: Twemoji, © Twitter, Inc. and other contributors, under CC-BY 4.0 (creativecommons.org/licenses/by/4.0).
about-icons = Icons: Lucide, © Lucide contributors, under the ISC licence.

## Rules

gravity-Off = Off
gravity-Down = Down
gravity-Up = Up
gravity-Left = Left
gravity-Right = Right
gravity-InVertical = In, vertical
gravity-InHorizontal = In, horizontal
gravity-OutVertical = Out, vertical
gravity-OutHorizontal = Out, horizontal
gravity-ShearHorizontal = Shear, horizontal
gravity-ShearVertical = Shear, vertical
gravity-Inward = Inward
gravity-Outward = Outward
difficulty-Any = Any
difficulty-Easy = Easy
difficulty-Normal = Normal
difficulty-Hard = Hard
tile-numbered = number { $number }
tile-name = { $name }, row { $row }, column { $col }
tile-hinted = { $tile }, hinted
problem-no-tiles = There are no tiles.
problem-odd-total = The number of tiles is odd ({ $count }).
problem-odd-kind = Kind { $kind } ({ $name }) has an odd count ({ $count }).
problem-sealed = Walls seal in the tile at row { $row }, column { $col }.
problem-odd-region = Walls enclose { $count } tiles that cannot pair up, from row { $row }, column { $col }.

## Files

open-title = Open a level
open-failed = The level cannot be opened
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
file-all = All files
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
