# What people type: how it was understood, or why it was not.

reminders =
    Zona horaria: { $text } (hora local: { $time }). { $quiet ->
        [0] Sin horas de silencio
       *[other] Sin recordatorios de { $start }:00 a { $end }:00
    }. Mensajes directos: { $dm ->
        [0] desactivados
       *[other] activados
    }.
fixed-offset = Una diferencia fija con UTC no sigue los cambios de hora. Indica una ciudad para seguir el horario de verano.
no-bad-duration = «{ $text }» no es un tiempo de entre 5 minutos y { $days } días. Escríbelo así: 30m, 48h o 3 días.
no-such-timezone = No conozco la zona horaria «{ $text }». Prueba con una ciudad grande cercana, como Madrid, o con una diferencia horaria, como UTC+1.
no-half-quiet = Indica el principio y el final de tus horas de silencio. Si repites la misma hora, se desactivan.

no-misspelt = No conozco «{ $text }». ¿Querías decir { $item }?
no-ambiguous = «{ $text }» encaja con varias opciones: { $items }. Concreta cuál, o elígela entre las sugerencias.
no-such-player = Aquí no juega nadie que se llame «{ $text }». Indica una civilización o una mención: { $items }.
no-seat-not-a-choice = Para eso no se puede elegir a { $other }.
no-offer-to-self = No puedes hacerte una oferta a ti. Indica otro jugador.
no-rank-too-low = Para producir { $unit } necesitas { $arm } de rango { $needed }, y tienes rango { $rank } ({ $item }).
no-unknown-good = No conozco «{ $text }». Escribe los bienes así: 3 de comercio, trigo, carta de cultura.
any-card = carta de cultura
no-holds-fewer = De eso ({ $item }) solo tienes { $count }, contando lo que está boca abajo.
no-too-many-goods = Cada parte de un trato puede incluir { $most } tipos de bienes como máximo.
no-rivals-lack = Ningún otro jugador tiene { $item } para dar.
no-want-face-down = No puedes pedir { $item } por su nombre, porque de sus fichas y cartas solo ves el dorso. Pide un dorso ({ $items }) y di en la promesa qué esperas recibir.

## Words that are understood when typed, in any language. Accents do not matter.

typed-numbers =
    un 1, uno 1, una 1, dos 2, tres 3, cuatro 4, cinco 5, seis 6, siete 7, ocho 8, nueve 9, diez 10, once 11, doce 12,
    trece 13, catorce 14, quince 15, dieciséis 16, diecisiete 17, dieciocho 18, diecinueve 19, veinte 20, veintiún 21,
    veintiuna 21, veintidós 22, veintitrés 23, veinticuatro 24, veinticinco 25, veintiséis 26, veintisiete 27,
    veintiocho 28, veintinueve 29, treinta 30, cuarenta 40, cincuenta 50, sesenta 60, setenta 70, ochenta 80, noventa 90
typed-half = medio, media
typed-and = y
typed-minutes = minuto, minutos
typed-hours = hs, hora, horas
typed-days = día, días
typed-weeks = sem, semana, semanas
typed-never = nunca, ninguna, sin límite, sin plazo, sin recordatorios, ilimitado
typed-nothing = nada
typed-trade = punto de comercio, puntos de comercio
typed-culture = ficha de cultura, fichas de cultura, punto de cultura, puntos de cultura
typed-card = carta, carta de cultura, cartas de cultura
