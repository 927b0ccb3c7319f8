## Sending results

menu-share = Share
home-together = A race, or a room for a class
home-results = What players have sent back
command-send-results = Send my results…
    .tip = One code or file with all your attempts at this level or pack, for its author.
your-name = Your name
name-needed = Type a name first.
name-taken = Someone in the room has this name. Choose another.
send-results-nothing = You have not played any of this yet.
send-results-counts =
    { $attempts ->
        [one] You have won { $won } of the { $played } that you played, in { $attempts } attempt.
       *[other] You have won { $won } of the { $played } that you played, in { $attempts } attempts.
    }
send-results-explain = The result holds your name, and the moves and times of every attempt. Send it to whoever made the levels.
send-results-copy = Copy for a chat
send-results-copied = Your results are on the clipboard.
send-results-line = Results of { $name } for “{ $title }”: { $won } of { $played } won.
edition-title = Another edition
edition-question = My levels has another edition of “{ $title }”. If you replace it, you keep the stars of the levels that have not changed, and the old edition stays in Recent for a while.
edition-replace = Replace it
edition-keep-both = Keep both

## The table of results

results-of = Results: { $title }
results-none = There are no results yet. Players choose Send my results, and send you the code or the file. Paste a whole chat here, or drop the files or their folder. The results of a room come here by themselves.
results-which = Level or pack
results-paste = Paste a chat
results-paste-question = Paste any number of results here. Other words do no harm.
results-add-files = Add files
results-add-folder = Add a folder
results-export = Export CSV
results-delete = Delete
results-delete-title = Delete these results?
results-delete-question =
    { $count ->
        [one] The result of { $count } person for “{ $title }” will be deleted from this computer.
       *[other] The results of { $count } people for “{ $title }” will be deleted from this computer.
    }
results-delete-them = Delete them
results-taken =
    { $known ->
        [0] New results: { $new }
        [one] New results: { $new }. One was here already.
       *[other] New results: { $new }. Another { $known } were here already.
    }
results-refused = Not everything could be read
results-on-line = Line { $line }: { $cause }
results-more-refused = And { $count } more.
results-no-name = (no name)
results-person = { $name }: { $won } of { $count } won
results-won-by = { $won } of { $count } won
results-other-edition = Another edition
results-other-editions =
    { $count ->
        [one] { $count } person played another edition. Levels that differ have columns of their own.
       *[other] { $count } people played another edition. Levels that differ have columns of their own.
    }
results-cell =
    { $count ->
        [one] { $name }, { $level }: { $ending }, { $count } attempt
       *[other] { $name }, { $level }: { $ending }, { $count } attempts
    }
results-lost = Lost
results-tiles-left = { $count } left
attempt-number = Attempt { $number }
attempt-watch = Watch: { $attempt }
attempt-won = Won in { $time }
attempt-won-relaxed = Won in { $time }, without the clock
attempt-lost = Lost after { $time }, with { $tiles } tiles left
attempt-left = Stopped after { $time }, with { $tiles } tiles left
attempt-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
attempt-bombs =
    { $count ->
        [one] { $count } bomb
       *[other] { $count } bombs
    }
attempt-shuffles =
    { $count ->
        [one] { $count } shuffle
       *[other] { $count } shuffles
    }
attempt-undone =
    { $count ->
        [one] { $count } move undone
       *[other] { $count } moves undone
    }
attempt-wrong-pairs =
    { $count ->
        [one] { $count } wrong pair
       *[other] { $count } wrong pairs
    }
attempt-unaided = No help, and no wrong pair

## Opening a room

offer-title = Play together
offer-subject =
    { $count ->
        [one] Others play “{ $title }” in their browsers, and install nothing.
       *[other] Others play the { $count } levels of “{ $title }” in their browsers, and install nothing.
    }
offer-race = Race
    .tip = Everyone gets the same board at the same moment. The first to clear it wins.
offer-own-pace = Own pace
    .tip = Everyone plays when they like, and a table of results fills by itself.
offer-open = Open the room
offer-join = Or paste the address of someone else’s room:
network = Network
network-loopback = This computer only
network-loopback-warning = No other device can join. Connect this computer to the Wi-Fi that the others use.
network-public-warning = This address may be reachable from the internet, and the room is not encrypted.
room-failed = The room was not opened
room-scan = Scan to join, or open the address
room-copy-address = Copy address
room-address-copied = The address is on the clipboard.
room-no-page = Only desktop players can join, since this program was built without the web page. In the source folder, run: { $command }
room-help = Cannot join?
room-help-same = The phone must be on the same Wi-Fi as this computer, and not on mobile data or a VPN.
room-help-guest = A guest Wi-Fi, and that of many schools and hotels, keeps its devices apart. Switch on one phone’s hotspot, connect everyone to it, and open the room again.
room-help-firewall = This computer’s firewall must let the program accept connections, on TCP port { $port }. On Windows, the network must be marked as private.
room-help-networks = If this computer is on several networks, try another. The address changes, and those who have joined stay.
room-guest-count =
    { $count ->
        [0] Nobody has joined yet
        [one] { $count } person is here
       *[other] { $count } people are here
    }
room-table-waits = The table appears with the first move that anyone makes.
room-play-too = Play too
room-close = Close the room
room-close-title = Close the room?
room-close-question = The guests are told. Their results stay under Results.
room-results-unsaved = The room’s results could not be saved.
guests-title = Guests
guests-lock = Let nobody else in
guest-away = away
guest-remove = They leave the room, and their results in it are deleted.
race-start = Start the race
race-end = End the race
race-rematch = Rematch
race-new-series = Start over, with no points
race-choose-level = Race another level
race-show-ranking = Ranking

## In a room

join-title = Join the room
join = Join
join-explain = The others see your name, and the host gets your moves.
join-in-browser = Open this address in a web browser to join: { $address }
room-joining = Joining…
room-unreached = The room does not answer. Check the address, and that you are on the same Wi-Fi as the host. Still trying…
room-host-missing = The host cannot be reached. You can play on, and your moves follow when it is back. If it has gone for good, send your results by hand.
room-missing-short = The host cannot be reached. You can play on.
room-closed-short = The room has closed. You can finish.
room-playing-as = In the room as { $name }
room-results-go-by-themselves = The host gets your results as you play.
room-try-again = Try again
room-refused-OtherRelease = The host has another release of the game. Open the room’s address in a web browser.
room-refused-NoName = Joining takes a name.
room-refused-NameTaken = Someone in the room has this name.
room-refused-Full = The room is full.
room-refused-Locked = The host lets nobody else in.
room-refused-Removed = The host has removed you from the room.
room-refused-Elsewhere = You have joined from another window or tab.
room-refused-Nonsense = The host could not read a message. Leave, and join again.
room-refused-Closed = The host has closed the room. What you play from now on, you can send by hand.
leave-title = Leave the room?
leave-question = The host keeps your results. You get your place back if you join again with the same name.
leave-unsent = The host does not have all that you have played, and it is lost if you leave without sending it.
leave = Leave
leave-anyway = Leave anyway
race-level = { $title } ({ $number } of { $count })
race-waits-for-host = The host starts the next race.
race-waits-for-all = The race starts when all are ready: { $ready } of { $count }.
race-ready = I am ready
race-not-ready = Wait for me
race-undealt = There is no race on this level, since no board that can be won was found in time.
race-over = The race is over
race-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
race-leader = Most points: { $names } ({ $points })
race-champion = Winner over all levels: { $names } ({ $points })
race-place = Place { $place } of { $count }
race-leads = { $name } leads
race-has-won = { $name } has won
race-goes-on = The race’s clock goes on.
race-start-over-question = You get the same board again, and the race’s clock goes on.
attempt-lost-targets =
    { $count ->
        [one] Lost after { $time }, with { $count } target left
       *[other] Lost after { $time }, with { $count } targets left
    }
attempt-left-targets =
    { $count ->
        [one] Stopped after { $time }, with { $count } target left
       *[other] Stopped after { $time }, with { $count } targets left
    }
race-first-level = The first race is on “{ $level }”.
race-give-up-question = You are ranked by how far you have come.
