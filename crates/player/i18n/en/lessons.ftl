## Playing a lesson

lesson-words = The words
lesson-look-first = Look through them first. Then match each with its partner.
lesson-start = Start
lesson-rule = Pick a word, and then the one that goes with it.
lesson-tied = Right! These two will go as soon as a line can join them.
lesson-still-tied = You have matched this one already. It goes when a line opens.
lesson-wrong = Those two do not belong together.
lesson-hint = The two with the blue diamonds belong together.
tile-tied = { $tile }, waiting for a line in pair { $number }
lesson-done = Lesson done!
lesson-missed =
    { $count ->
        [one] You picked 1 wrong pair. These are the right ones:
       *[other] You picked { $count } wrong pairs. These are the right ones:
    }
lesson-practise = Practise these
lesson-practice-title = Practice: { $level }

## The words that were missed

missed-tab-people = People
missed-tab-words = Missed words ({ $count })
missed-by =
    { $count ->
        [one] Missed by 1 person: { $names }
       *[other] Missed by { $count } people: { $names }
    }
missed-for = Mistaken for { $words }
missed-review = Make a review lesson
missed-review-title = Review: { $title }
missed-unknown = To see which words were missed, open the lessons as they were when they were played, and then their results.
room-close-for-review = The review lesson opens once this room is closed. The results so far are saved, and anyone who is still playing can finish.
