command-lessons = Lessons from a word list…
    .tip = Make a pack of lessons from a spreadsheet, pasted words or a folder of pictures.
lessons-title = Lessons from a word list
lessons-invitation = Paste or drop a list in which each row has a word and its translation. It can be a spreadsheet, a CSV file, an export from Anki, or lines such as “el gato - cat”. In a folder of pictures, each is matched with the name of its file.
lessons-choose-list = Open a list…
lessons-choose-folder = Open a folder of pictures…
lessons-list-title = Choose a word list
lessons-size = Most pairs in a lesson
lessons-with-review = End with a mixed review
lessons-summary =
    { $pairs ->
        [one] 1 pair makes
       *[other] { $pairs } pairs make
    } { $count ->
        [one] 1 lesson.
       *[other] { $count } lessons.
    }
lessons-kept-apart = Rows that share a word go to different lessons.
lessons-make = Make lessons
lessons-add-to-pack = Add to this pack
lessons-add-to-level = Put them on this level's tiles
lessons-made = The lessons are ready. Play-test tries one, and Share opens a room for your class.
lessons-too-small = That makes more lessons than the { $limit } that a pack holds. Put more pairs in each.
lessons-too-alike = So many rows share a word that they need more lessons than the { $limit } that a pack holds.
lesson-number = Lesson { $number }
lesson-review = Review

list-reading = Reading…
list-sheet = One of { $count } sheets
list-separator = Between the columns
list-separator-Tab = Tab
list-separator-Bar = Bar |
list-separator-Dash = Dash, as in a - b
list-separator-Semicolon = Semicolon ;
list-separator-Comma = Comma ,
list-separator-Equals = Equals sign =
list-separator-Colon = Colon :
list-separator-Space = Space, or a change of script
list-separator-Hyphen = Hyphen, as in a-b
list-has-heading = The first row is a heading
list-column = Column { $number }
list-match = Match
list-match-with = with
list-one-column = There is only one column, and a lesson needs two. Choose what stands between them.
list-check-columns = The list has { $count } columns. Check that the two marked ones are those to match.
list-check-separator = Check the columns: every row could also be cut at “{ $other }”.
list-row = Row { $row } ({ $text })
list-row-is-title = It is taken for a title.
list-row-is-heading = It repeats the heading.
list-row-lacks-word = It has no word in column { $column }.
list-too-large = The list is larger than the limit of { $limit } MiB.
list-too-many-rows = The list has more than the limit of { $limit } rows.
list-too-many-columns = Row { $row } has more than the limit of { $limit } columns.
list-too-many-pictures = There are more than the limit of { $limit } pictures.
list-no-pictures = There are no pictures in that folder.
list-empty = There are no words in it.
list-not-one = This is no word list. Save it as XLSX, ODS, CSV or plain text.
list-damaged = The spreadsheet is damaged: { $cause }

faces-make-lessons = Make lessons…
    .tip = Split these words into lessons. A picture is matched with the name of its file.
shared-word = “{ $word }” belongs to two different pairs, so a right answer may be refused.
shared-picture = One picture belongs to two different pairs, so a right answer may be refused.
remedy-JoinSynonyms = Make them one pair
    .tip = Where two pairs share a word or a picture, both answers go on one tile.
