## The player's window

player-title = { $level } – Lianliankan
menu-levels = Levels
menu-game = Game

## Playing

command-new-game = New game
    .tip = Deal this level afresh.
command-restart = Restart
    .tip = Play the same deal from the start.
command-pause = Pause
    .tip = Stop the clock and hide the tiles, or go on.
command-hint = Hint
    .tip = Show a pair that keeps the board winnable. A right-click does the same.
command-bomb = Bomb
    .tip = Remove a random pair, linked or not.
command-shuffle = Shuffle
    .tip = Rearrange the tiles into a board that can be won.
command-rewind = Rewind to the last winnable move
    .tip = Take back every move since the board could last be won. It costs one undo.
score = Score
combo = Combo ×{ $count }
time-left = Time left
time-low = Time is running out
time-played = Time played
tiles-left = { $count } tiles left
pairs-available =
    { $count ->
        [one] 1 pair links
       *[other] { $count } pairs link
    }
undos-left = { $count } left
fact-gravity = Gravity: { $way }
fact-no-outside = No links outside
dealing = Dealing…
searching = Searching…
miss-other-kind = Those are different tiles.
miss-no-link = They match, but no line with at most two turns joins them.
hint-unproved = This pair links, but it is unproved that the board can be won after it.
hint-lost = This pair links, but moves alone can no longer win.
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
stuck-text = No two tiles link.
time-up = Time is up
won = Board cleared!
won-in = Won in { $time }
retry = Retry
new-deal = New deal
invalid-title = This level is not finished
invalid-text = Its tiles cannot pair up. The editor can mend it.
unsolvable-title = This level is unsolvable
unsolvable-text = No order of moves clears it. Bombs and shuffles still might.
unproved-title = This level may be unsolvable
unproved-text = A short search found no way to clear it, and no proof that there is none.
try-anyway = Try it with props
