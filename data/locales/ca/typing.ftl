# What people type: how it was understood, or why it was not.

reminders =
    Fus horari: { $text }. { $quiet ->
        [0] Sense hores de silenci
       *[other] Hores de silenci: { $start }:00–{ $end }:00
    }. Missatges directes: { $dm ->
        [0] desactivats
       *[other] activats
    }.
no-bad-duration = «{ $text }» no és un temps d'entre 1 hora i { $days } dies. Escriu-lo així: 48h o 3d.
no-such-timezone = No conec el fus horari «{ $text }». Prova amb una ciutat, com ara Madrid.
no-half-quiet = Indica l'inici i el final de les hores de silenci. Si repeteixes la mateixa hora, es desactiven.
