## The player's window

player-title = { $level } – Lianliankan
menu-levels = Levels
menu = Menu
menu-game = Game

## Playing

command-new-game = New game
    .tip = Deal this level afresh.
command-restart = Restart
    .tip = Play the same deal from the start.
command-pause = Pause
    .tip = Stop the clock and hide the tiles, or go on.
command-hint = Hint
    .tip = Show a pair that keeps the board winnable.
command-show-order = Show the order
    .tip = Number the pairs that the hint speaks of.
command-bomb = Bomb
    .tip = Remove a random pair, linked or not.
command-shuffle = Shuffle
    .tip = Rearrange the tiles into a board that can be won.
command-rewind = Rewind to the last winnable move
    .tip = Take back every move since the board could last be won. It costs one undo.
score = Score
combo = Combo ×{ $count }
seconds-earned = +{ $seconds } s
star-no-undo = A star for no undo
star-time-left = Star: { $time } left
time-bonus-now = Time bonus +{ $points }
board-zooms = Pinch or turn the wheel to zoom.
first-rule = Pick two equal tiles that a line with at most two turns can join.
board-turned = The board is turned to fit: follow the arrows.
time-left = Time left
time-low = Time is running out
time-played = Time played
tiles-left = { $count } tiles left
pairs-available = Moves: { $count }
tile-hinted = { $tile }, hinted
tile-stone = stone
undos-left = { $count } left
fact-gravity = Gravity: { $way }
fact-gravity-turns = Gravity turns
fact-gravity-next = Next gravity: { $way }
fact-seconds-a-pair = +{ $seconds } s a pair
fact-no-outside = No links outside
explain-ice = A frozen tile thaws when a tile beside it goes.
explain-stones = Stones block links and never go, but gravity rolls them.
explain-gaps = Tiles slide into the empty squares, and stop at ledges.
explain-turning = Gravity turns clockwise after each pair: the band shows where it pulls next.
explain-holes = Holes are open space. Links pass through them, so look for short cuts.
explain-walls = Walls never go, and no link can cross them. Find a way round.
explain-gravity = After each pair, tiles slide the way the arrows point. Holes and walls stop them.
explain-depth = This board never needs a guess, but a careless pair can lose it. It is always safe to take every tile of one kind, or of a few kinds together, so see that the rest can follow before you take the first pair.
explain-no-outside = Inside a fence, links cannot run around the board. Start at the holes, and with equal tiles that touch.
rule-holes = Holes
rule-walls = Walls
rule-gravity = Gravity
rule-depth = No guessing
rule-no-outside = No links outside
rule-ice = Ice
rule-stones = Stones
rule-gaps = Gaps
rule-turning = Turning gravity
new-rule = New: { $rule }
got-it = Got it
dealing = Dealing…
miss-other-kind = Those are different tiles.
miss-frozen = That tile is frozen. Remove a tile beside it to thaw it.
miss-stone = A stone never goes, and need not for a win.
miss-no-link = They match, but no line with at most two turns joins them.
miss-no-link-inside = They match, but no line with at most two turns joins them inside the border.
hint-unproved = This pair links, but it is unproved that the board can be won after it.
hint-lost = This pair links, but moves alone can no longer win.
hint-last-pair = Safe: this is the last pair of its kind.
hint-whole-kind = Safe: all { $tiles } tiles of this kind can go now.
hint-group = Safe: { $kinds } kinds can all go together, starting here.
order-shown = Take the pairs in this order, and no tile of their kinds is left.
rewind-short = Rewind
rewound =
    { $moves ->
        [one] Went back 1 move.
       *[other] Went back { $moves } moves.
    } The pair marked with a cross loses the game.
rewound-trap =
    { $moves ->
        [one] Went back 1 move.
       *[other] Went back { $moves } moves.
    } The pair marked with a cross traps the { $tiles } tiles with a lock.
tile-in-order = { $tile }, pair { $number }
tile-fatal = { $tile }, losing move
tile-trapped = { $tile }, trapped
none-left =
    { $prop ->
        [Hint] No hints are left.
        [Bomb] No bombs are left.
        [Shuffle] No shuffles are left.
       *[Undo] No undos are left.
    }
cannot-help =
    { $prop ->
        [Hint] No pair links, so there is nothing to hint.
        [Bomb] There is no pair to remove.
        [Shuffle] No other arrangement of these tiles can be won. The shuffle was not spent.
       *[Undo] There is nothing to take back.
    }
shuffle-out-of-time = No winnable arrangement was found in time. The shuffle was not spent.
undo-bonus-spent = Undo would take back the time bonus, and the clock would run out.
lost = Moves alone can no longer win.
lost-ago =
    { $moves ->
        [one] The last move made the board unwinnable.
       *[other] The board became unwinnable { $moves } moves ago.
    }
paused = Paused
resume = Resume
stuck = No moves left
time-up = Time is up
keep-playing = Keep playing
keep-playing-earns = You can finish without the clock. A win still counts, but earns no star for speed and no best time or score.
relaxed = Relaxed
won-relaxed = Won without the clock
won = Board cleared!
won-in = Won in { $time }
retry = Retry
invalid-title = This level is a draft
invalid-text = It cannot be played until it is mended in the editor.
unsolvable-title = This level is unsolvable
unsolvable-text = No order of moves clears it.
props-may-help = Bombs and shuffles still might clear it.
unproved-title = This level may be unsolvable
unproved-text = A short search found no way to clear it, and no proof that there is none.
no-deal-title = No winnable deal was found
no-deal-text = A short search found none, and no proof that there is none. Walls, stones, ice or fixed tiles may stand in the way. You can play a plain shuffle, which may be unwinnable.
search-longer = Search longer
try-with-props = Try it with props
try-anyway = Play it anyway
next-level = Next
watch-solution = Watch a solution
stars = { $stars } of 3 stars
stars-how = A star for winning, one for using no hint, bomb or shuffle, and one for winning within { $time }.
stars-how-puzzle = A star for solving it, one for using no hint, and one for no undo or rewind. Time does not count.
score-pairs = Matches
score-time = Time bonus
score-props = Unused props
score-total = Score { $score }
score-best = Your best is { $score }.
score-record = Your best score on this level!
command-challenge = Challenge a friend
    .tip = Copy a code with the deal and the game that you have just won.
command-give-up = Give up
    .tip = End this challenge, and compare the results.
command-watch-rival = Watch their game
    .tip = See how your rival cleared the board.
challenge-back = Challenge back
challenge-explain = Your friend gets this very deal, and your game to beat. Paste the message into any chat.
challenge-line = I cleared “{ $level }” in { $time } with { $score } points. Can you beat that? Paste this into Lianliankan:
challenge-name = Your name (optional)
challenge-copy = Copy the message
challenge-page = As a web page…
challenge-copied = The challenge is on the clipboard. Paste it into a chat.
challenge-failed = This game cannot be replayed from a code, so it cannot be sent.
challenge-from = { $name } challenges you
challenge-same-deal = You get the same { $count } tiles, dealt the same way.
challenge-time = Time to beat: { $time }
challenge-score = Score to beat: { $score }
challenge-lacks-faces = The level’s own pictures or words did not fit into the code. To see them, open the level’s file once, and then this challenge again.
challenge-accept = Start
gave-up = You gave up
rival-unnamed = Your friend
rival-tiles-left = { $name }: { $count } tiles left
rival-finished = { $name } finished in { $time }
rival-watched = { $name } · { $time } of { $whole } · final score { $score }
versus-won = You win the challenge!
versus-lost = { $name } stays ahead.
versus-tie = A dead heat!
versus-faster = You were faster, but scored less.
versus-scored-more = You scored more, but were slower.
versus-you = You
versus-time = Time
versus-stars = Stars
versus-props = Props used

## Choosing a level

game-name = Lianliankan
tagline = Join two equal tiles with at most two turns.
command-play = Play
    .tip = Go on with the game in hand or the campaign. In a pack, play the first level that is not yet won.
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
streak-longest = Longest: { $days }
daily-today = Today, { $date }
daily-play = Play this level
daily-continue = Continue
daily-practise = Practise
daily-first-counts = Your first attempt is the one that counts. Win it today to add to your streak.
daily-late-counts = Your first attempt earns stars, but a past day does not add to a streak.
daily-begun = Your first attempt is waiting, paused.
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
quick-kinds = Kinds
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
pack-empty = This pack has no levels.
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
tile-count = { $count } tiles
paste-question = Paste a code, or the text of a level:
paste-no-level = The clipboard holds neither a share code nor the text of a level.
abandon-title = Give up the game in progress?
abandon-quick = A new quick game ends the one that you have begun.
abandon-changed = “{ $level }” has changed since you began your game of it. Playing the new version ends that game.
abandon = Start the new game
keep-game = Go on with the old one
start-over-question = The moves that you have made will be lost.
start-over = Start over
deal-afresh = Deal afresh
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
how-to-play-stars = You get a star for winning, one for using no hint, bomb or shuffle, and one for speed. In the puzzle book the third is for no undo or rewind.
how-to-play-keys =
    Arrow keys move the cursor, and Enter or Space picks a tile.
    H or a right-click: hint. O: its order. B: bomb. S: shuffle. P: pause.
    Ctrl+Z: undo. Ctrl+Y: redo. W: rewind. Ctrl+R: restart. Esc: back.
    The wheel, + and -: zoom. 0: fit. Drag to move around a zoomed board.
how-to-play-touch = Tap a tile to pick it. Pinch to zoom, and drag to move around a zoomed board.
