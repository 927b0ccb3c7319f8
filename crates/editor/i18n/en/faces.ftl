## Framing pictures, and faces that carry a number.

faces-show-whole =
    { $count ->
        [one] Show the whole picture
       *[other] Show whole pictures
    }
    .tip = Otherwise the middle square of a picture fills its tile.
faces-no-font =
    { $count ->
        [one] No font was found for some letters of “{ $name }”, so its tiles carry a number.
       *[other] No font was found for some letters of { $count } words, such as “{ $name }”, so their tiles carry a number.
    } Install a font for that script to see them here.
faces-alike = “{ $later }” looks like “{ $earlier }”, so its tiles carry a number.
faces-more-alike =
    { $count ->
        [one] One more looks like another.
       *[other] { $count } more look like others.
    }
