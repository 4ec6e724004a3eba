# How words change around a value. docs/languages.md describes these.

contractions =
    a + el = al
    de + el = del
elisions =
    y + i í = e
    o + o ó ho 8 11 = u

list-and = { $most } y { $last }
list-empty = nada
card-title = «{ $title }»
counted-cards = { $count } cartas de { $title }
counted-things = { $count } { $things }
counted = { $count } × { $thing }
counted-definite =
    { $gender ->
        [feminine] las
       *[masculine] los
    } { $things }
