## Playing

command-new-game = New game
    .tip = Start over, on a new deal if the level is dealt at random.
command-restart = Restart
    .tip = Play the same deal from the start.
command-pause = Pause
    .tip = Stop the clock and hide the tiles, or go on.
command-hint = Hint
    .tip = Show a pair that links, and that keeps the board winnable if it is.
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
board-turned-clockwise = The board is turned clockwise to fit.
time-left = Time left
time-low = Time is running out
time-played = Time played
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
explain-stones = Stones block links and never go. Where tiles slide, stones do too.
explain-gaps = Tiles slide into the empty squares, and stop at ledges.
explain-turning = Gravity turns clockwise after each pair: the band shows where it pulls next.
explain-holes = Holes are open space. Links pass through them, so look for short cuts.
explain-walls = Walls never go, and no link can cross them. Find a way round.
explain-gravity = After each pair, tiles slide the way the arrows point. Holes and walls stop them.
explain-depth = A no-guess board can be won by reasoning alone, but a careless pair may lose it. It is always safe to take every tile of one kind, or of a few kinds together, so see that the rest can follow before you take the first pair.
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
hint-unproved = This pair links, but it is unproved that the board can be won after it.
hint-lost = This pair links, but moves alone cannot win from here.
hint-last-pair = Safe: this is the last pair of its kind.
hint-whole-kind = Safe: all { $tiles } tiles of this kind can go now.
hint-group = Safe: { $kinds } kinds can all go together, starting here.
order-shown = Take the pairs in this order, and no tile of their kinds is left.
rewind-short = Rewind
rewind-winnable = The board can still be won, so there is no need to rewind.
rewind-unknown = It is not known whether the board can still be won, so there is no move to rewind to.
rewind-no-move = Moves alone cannot win, but no move is proved to be at fault.
rewound =
    { $moves ->
        [one] Went back 1 move.
       *[other] Went back { $moves } moves.
    } { $harm }
harm-traps =
    { $tiles ->
        [one] The pair marked with a cross traps the tile with a lock.
       *[other] The pair marked with a cross traps the { $tiles } tiles with a lock.
    }
harm-jams =
    { $tiles ->
        [one] After the pair marked with a cross, the tile marked “!” cannot go.
       *[other] After the pair marked with a cross, the { $tiles } tiles marked “!” cannot all go.
    }
harm-partners = The pair marked with a cross loses the game: each of the two needs another partner.
harm-unexplained = The pair marked with a cross loses the game.
tile-in-order = { $tile }, pair { $number }
tile-fatal = { $tile }, losing move
tile-trapped = { $tile }, trapped
tile-jammed = { $tile }, among those that cannot all go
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
        [Bomb] A bomb takes no frozen tile, and no pair is free of ice.
        [Shuffle] No other winnable arrangement of these tiles was found. The shuffle was not spent.
       *[Undo] There is nothing to take back.
    }
shuffle-out-of-time = No winnable arrangement was found in time. The shuffle was not spent.
undo-bonus-spent = Going back would take away the seconds earned, and the clock would run out.
lost = Moves alone cannot win from here.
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
unsolvable-text = No order of moves wins it.
props-may-help = Bombs and shuffles still might win it.
bombs-may-help = A bomb still might help to win it.
shuffles-may-help = A shuffle still might help to win it.
unproved-title = This level may be unsolvable
unproved-text = A short search found no way to win it, and no proof that there is none.
no-deal-title = No winnable deal was found
no-deal-text = A short search found none, and no proof that there is none. Walls, stones, ice or fixed tiles may stand in the way. You can play a plain shuffle, which may be unwinnable.
search-longer = Search longer
try-with-props = Try it with bombs and shuffles
try-anyway = Play it anyway
next-level = Next
watch-solution = Watch a solution
stars = { $stars } of 3 stars
stars-how = A star for winning, one for using no hint, bomb or shuffle, and one for winning within { $time }.
stars-how-puzzle = A star for solving it, one for using no hint, and one for no undo or rewind. Time does not count.
score-pairs = Matches
score-time = Time bonus
score-props = Unused help
score-total = Score { $score }
score-best = Your best is { $score }.
score-record = Your best score on this level!
command-challenge = Challenge a friend
    .tip = Copy a code with the deal and the game that you have just won.
command-give-up = Give up
    .tip = End this challenge, and compare the results.
command-watch-rival = Watch their game
    .tip = See how your rival won.
challenge-back = Challenge back
challenge-explain = Your friend gets this very deal, and your game to beat. Paste the message into any chat.
challenge-line = I won “{ $level }” in { $time } with { $score } points. Can you beat that? Paste this into Lianliankan:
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
versus-props = Help used

## Marks and goals

rule-targets = Targets
explain-targets = Free the tiles with a gold star, and you have won. The others may stay.
rule-move-limit = Move limit
explain-move-limit = You have only so many moves. A bomb counts as one, and a shuffle does not.
rule-fuses = Fuses
explain-fuses = The number on a fuse counts down with each pair that you take. Remove its tile before the number reaches zero.
rule-face-down = Face-down tiles
explain-face-down = A face-down tile shows its picture only while it is picked. Looking costs nothing.
rule-three-turns = Three turns
explain-three-turns = A line may turn three times here.
rule-one-turn = One turn
explain-one-turn = A line may turn only once here.
rule-no-turns = Straight lines
explain-no-turns = A line may not turn here, so a pair must share a row or a column.
moves-left =
    { $count ->
        [one] { $count } move left
       *[other] { $count } moves left
    }
moves-and-par =
    { $count ->
        [one] { $count } move, par { $par }
       *[other] { $count } moves, par { $par }
    }
fact-par = Par { $par }
fact-one-way = One way to win
fact-one-way-to-par = One way to reach par
star-par = A star for par with no undo
star-no-wrong-pair = A star for no wrong pair
stars-how-par = A star for solving it, one for using no hint, and one for par, the fewest moves, with no undo or rewind.
stars-how-lesson = A star for winning, one for using no hint, bomb or shuffle, and one for no wrong pair.
won-targets = Every target is free!
lost-to-fuse = A fuse burnt down
lost-to-limit = The moves are used up
bomb-unproved = It is unproved that the goal is still within reach after this bomb.
bomb-lost = No bomb could bring the goal back within reach.
tile-unseen = tile
rival-targets-left =
    { $count ->
        [one] { $name }: { $count } target left
       *[other] { $name }: { $count } targets left
    }
miss-no-link =
    { $turns ->
        [0] They match, but no straight line joins them.
        [1] They match, but no line with at most one turn joins them.
        [3] They match, but no line with at most three turns joins them.
       *[other] They match, but no line with at most two turns joins them.
    }
miss-no-link-inside =
    { $turns ->
        [0] They match, but no straight line joins them inside the border.
        [1] They match, but no line with at most one turn joins them inside the border.
        [3] They match, but no line with at most three turns joins them inside the border.
       *[other] They match, but no line with at most two turns joins them inside the border.
    }
