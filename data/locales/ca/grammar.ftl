# How words change around a value. docs/languages.md describes these.

contractions =
    a + el = al
    a + els = als
    de + el = del
    de + els = dels
    per + el = pel
    per + els = pels
# A square is read as it is written, so "d'A1" and "d'E5", but "de F4".
elisions =
    de + a à e è é i í o ò ó u ú ha he hi ho hu 1 11 = d'
    el + 1 11 = l'
    al + 1 11 = a l'
    del + 1 11 = de l'

list-and = { $most } i { $last }
list-empty = res
card-title = «{ $title }»
counted-cards = { $count } cartes { $title }
counted-things = { $count } { $things }
counted = { $count } × { $thing }
counted-definite =
    { $gender ->
        [feminine] les
       *[masculine] els
    } { $things }
