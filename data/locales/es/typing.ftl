# What people type: how it was understood, or why it was not.

reminders =
    Zona horaria: { $text }. { $quiet ->
        [0] Sin horas de silencio
       *[other] Sin recordatorios de { $start }:00 a { $end }:00
    }. Mensajes directos: { $dm ->
        [0] desactivados
       *[other] activados
    }.
no-bad-duration = «{ $text }» no es un tiempo de entre 1 hora y { $days } días. Escríbelo así: 48h o 3d.
no-such-timezone = No conozco la zona horaria «{ $text }». Prueba con una ciudad, como Madrid.
no-half-quiet = Indica el principio y el final de tus horas de silencio. Si repites la misma hora, se desactivan.
