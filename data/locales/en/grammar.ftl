# How words change around a value. docs/languages.md describes these.

# Each line is "word + the words that it merges with = result".
contractions = {""}
# Each line is "word + the first letters, or whole numbers, before which it changes = result".
elisions = {""}

list-and = { $most } and { $last }
list-empty = nothing
card-title = “{ $title }”
# $things is the .counted of a name; a name without one is only multiplied.
counted-cards = { $count } { $title } cards
counted-things = { $count } { $things }
counted = { $count } × { $thing }
counted-definite = the { $things }
