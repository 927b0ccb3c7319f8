## The player's window

player-title = { $level } – Lianliankan
menu-levels = Levels
menu = Menu
menu-game = Game

## Choosing a level

game-name = Lianliankan
tagline = Join two equal tiles with at most two turns.
command-play = Play
    .tip = Go on with the game in hand or the campaign. In a pack, go on with its game, or play the first level that is not yet won.
command-campaign = Campaign
    .tip = Browse the built-in levels.
command-puzzle-book = Puzzle book
    .tip = Browse fixed boards that have no clock, and are won by thought.
command-quick-play = Quick play
    .tip = Play a plain board of the size, gravity and difficulty that you choose.
command-daily = Daily level
    .tip = A level for each day, the same for everyone, with your streak and the days before.
command-records = Records
    .tip = Your best ten quick games of each size.
command-my-levels = My levels
    .tip = Browse the folder where the editor saves by default.
command-recent = Recent
    .tip = The levels, packs and challenges that have lately arrived by file or by code.
command-keep = Keep in My levels
    .tip = Save a copy of this level, pack or challenge.
command-make-level = Make a level
    .tip = Open the editor.
command-back = Back
    .tip = Go to the level list, or to the home screen. A game waits, paused.
command-open-folder = Open a folder…
    .tip = Browse any folder of levels.
command-paste-level = Paste a level
    .tip = Play the level, pack or challenge whose code or text is on the clipboard.
command-edit-level = Edit this level
    .tip = Open it in the editor. A built-in level is first copied to My levels.
command-full-screen = Full screen
    .tip = Fill the screen, or go back to a window.
command-how-to-play = How to play
    .tip = The rules and the keys.
home-continue = Continue: { $level }
home-next = Next: { $level }
home-stars = { $stars } of { $most } stars
home-quick = Any size, any gravity
home-records = Your best ten of each size
home-my-levels = Made or kept by you
home-recent = What you were sent
home-paste = A code that you were sent
home-open = Or paste a code
home-settings = Language, look and sound
daily-title = Daily { $date }
streak =
    { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
    }
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
streak-ended = No current streak
streak-longest = Longest: { $days }
daily-today = Today, { $date }
daily-play = Play this level
daily-continue = Continue
daily-practise = Practise
daily-first-counts = Your first attempt is the one that counts. Win it today to add to your streak.
daily-late-counts = Your first attempt earns stars, but a past day does not add to a streak.
daily-begun = You have begun your first attempt, and can go on with it.
daily-lost = Your first attempt did not win. Any more are practice.
daily-won-late = Won after its day, so it does not add to a streak.
daily-result = Won in { $time } with { $score } points
day-begun = Begun
day-lost = Not won
day-won = Won
practice-title = Practice: { $level }
practice-note = This is practice: only the first attempt at a day’s level counts.
first-attempt-question = This is the attempt that counts. If you start over, the day is not won, and the next game is practice.
theme-of-day-warm-up = Warm-up
theme-of-day-warm-up-about = A small, gentle board to start the week.
theme-of-day-walls = Walls
theme-of-day-walls-about = No link passes a wall. The board can be won without a guess.
theme-of-day-gravity = Gravity
theme-of-day-gravity-about = Tiles slide after every pair, the way the arrows point.
theme-of-day-ice = Ice
theme-of-day-ice-about = A frozen tile thaws when a tile beside it goes.
theme-of-day-stones = Rolling stones
theme-of-day-stones-about = Stones block links and never go, but gravity rolls them.
theme-of-day-big-board = Big board
theme-of-day-big-board-about = A long game for the weekend, with six tiles of most kinds.
theme-of-day-puzzle = No-guess puzzle
theme-of-day-puzzle-about = Careless play loses, but there are always one or two kinds that can go completely.
month-title = { $month } { $year }
month-earlier = Previous month
month-later = Next month
day-name = { $weekday } { $day } { $month }
records-days = Days won
records-streak = Longest streak
records-best-ten = Quick play: your best ten
records-none = No game on { $size } has a place here yet.
records-rule = Most stars first, then the fastest. A game counts if it is timed, is your first try at its deal, and has at least { $kinds } kinds.
records-play = Play { $size }
records-kinds = { $kinds } kinds
ranked = Number { $place } among your best on { $size }!
unranked-no-countdown = Only timed games enter the best ten.
unranked-retry = Only the first try at a deal enters the best ten.
unranked-few-kinds = Only games with at least { $kinds } kinds enter the best ten.
quick-kinds = Pictures
quick-kinds-usual = The usual number, which makes a fair game.
quick-kinds-more = Harder than the usual { $kinds }, with more dead ends.
quick-copies = { $copies } tiles of each
quick-copies-mixed = { $fewest } or { $most } tiles of each
quick-relaxed = Relaxed mode is on in Settings: no countdown, and no place in the best ten.
quick-timed = Timed
quick-reasoning = Reasoning
quick-no-guessing = No guessing
quick-depth = Depth { $depth }
quick-depth-means =
    { $depth ->
        [one] There is always a kind that can go completely.
       *[other] There are always up to { $depth } kinds that can all go together.
    }
quick-may-guess = The board can be won, but may take a lucky guess.
quick-needs-no-gravity = Only a board without gravity can promise that.
depth-missed-deeper = This deal came out deeper than asked for. It can be won, but may take a guess.
depth-missed-shallower = This deal came out simpler than asked for: depth { $depth }. It needs no guess.
quick-start = Start
open-folder-title = Open a folder of levels
folder-has-nothing = There are no levels here yet. Make one in the editor, or keep one that you were sent.
nothing-kept = There are no levels here yet. Keep one that you were sent.
pack-level = Level { $number }
pack-done = You have won every level of this pack.
pack-won = { $won } of { $count } won
pack-place = { $pack }, { $number } of { $count }
by-author = by { $name }
kept = Kept in My levels
recent-empty = Nothing has arrived yet. Drop a file on this window, or paste a code.
recent-empty-touch = Nothing has arrived yet. Open a level that you were sent, or paste its code.
recent-level = Level
recent-pack =
    { $count ->
        [one] Pack of 1 level
       *[other] Pack of { $count } levels
    }
recent-challenge = Challenge
card-record = { $stars } of 3 stars, best time { $time }, best score { $score }
card-relaxed = { $stars } of 3 stars, won without the clock
card-retuned = { $stars } of 3 stars, won on an earlier version of this level
card-in-progress = In progress
tile-count = { $count } tiles
paste-question = Paste a code, a link, or the text of a level.
paste-no-level = That is neither a share code nor the text of a level.
abandon-title = Give up the game in progress?
abandon-quick = A new quick game ends the one that you have begun.
abandon-changed = “{ $level }” has changed since you began your game of it. Playing the new version ends that game.
abandon = Start the new game
keep-game = Go on with the old one
start-over-question = The moves that you have made will be lost.
start-over = Start over
deal-afresh = Deal afresh
elsewhere-title = This game is in another window
elsewhere-played-on = Another window or tab has played this game since. You can take it over, and go on here from its latest move.
elsewhere-ended = It has been finished or started over in another window or tab.
play-here = Play it here
remove = Remove
remove-named = Remove “{ $title }”
remove-title = Remove “{ $title }”?
remove-received = It leaves this list, and the copy that was made for the list is deleted. The file that it came from, My levels and your stars stay as they are.
remove-kept = This deletes it from this browser for good. Your stars stay.
remove-file =
    This deletes its file for good. Your stars stay.

    { $path }
remove-failed = It could not be removed
edit-failed = The editor cannot be opened
editor-missing = llk-editor could not be started. { $cause }
chapter-first-steps = First steps
chapter-holes = Holes
chapter-walls = Walls
chapter-falling = Falling
chapter-currents = Currents
chapter-no-outside = No way round
chapter-masters = Masters
chapter-ice-and-stone = Ice and stone
chapter-think-ahead = Think ahead
chapter-whirlwinds = Whirlwinds
chapter-warming-up = Warming up
chapter-two-kinds = Two kinds at a time
chapter-three-kinds = Three kinds at a time
chapter-four-kinds = Four kinds at a time
how-to-play =
    Pick two equal tiles. They vanish if a line with at most two turns joins them. The line may cross empty cells and run around the board, but not through tiles or walls. Clear the board before time runs out.

    Matches within 3 seconds of each other make a combo.
how-to-play-props = A hint shows a safe pair, a bomb removes any pair, and a shuffle rearranges the tiles so that they can be won.
how-to-play-stars = You get a star for winning, one for using no hint, bomb or shuffle, and one for speed. In a puzzle the third is for no undo or rewind, and for par where it has one. In a lesson it is for no wrong pair.
how-to-play-keys =
    Arrow keys move the cursor, and Enter or Space picks a tile.
    H or a right-click: hint. O: its order. B: bomb. S: shuffle. P: pause.
    Ctrl+Z: undo. Ctrl+Y: redo. W: rewind. Ctrl+R: restart. Esc: back.
    The wheel, + and -: zoom. 0: fit. Drag to move around a zoomed board.
how-to-play-touch = Tap a tile to pick it. Pinch to zoom, and drag to move around a zoomed board.

## Days and chapters with goals

theme-of-day-targets = Treasure
theme-of-day-targets-about = Free the four targets before the moves run out.
theme-of-day-fuses = Fuses
theme-of-day-fuses-about = Take each fuse before it burns down, and clear the board.
chapter-treasure = Treasure
chapter-fuses = Fuses
chapter-other-rules = Other rules
chapter-fewest-moves = Fewest moves
chapter-moving-targets = Moving targets
