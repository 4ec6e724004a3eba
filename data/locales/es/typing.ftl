# What people type: how it was understood, or why it was not.

reminders =
    Zona horaria: { $text } (hora local: { $time }). { $quiet ->
        [0] Sin horas de silencio
       *[other] Sin recordatorios de { $start }:00 a { $end }:00
    }. Mensajes directos: { $dm ->
        [0] desactivados
       *[other] activados
    }.
fixed-offset = Una diferencia horaria fija no se ajusta cuando cambia la hora. Indica una ciudad para que se aplique el horario de verano.
no-bad-duration = «{ $text }» no es una duración de entre 5 minutos y { $days } días. Escríbela así: 30m, 48h o 3 días.
no-such-timezone = No reconozco la zona horaria «{ $text }». Prueba con una ciudad grande cercana, como Madrid, o con una diferencia horaria, como UTC+1.
no-half-quiet = Indica el principio y el final de tus horas de silencio. Si repites la misma hora, se desactivan.

no-misspelt = No reconozco «{ $text }». ¿Querías decir «{ $item }»?
no-ambiguous = «{ $text }» puede referirse a varias cosas: { $items }. Concreta cuál o elígela entre las sugerencias.
no-such-player = Aquí no juega nadie que se llame «{ $text }». Indica una civilización o una mención: { $items }.
no-seat-not-a-choice = Para eso no se puede elegir a { THE($other) }.
no-offer-to-self = La oferta tiene que ser para otro jugador, no para ti.
no-rank-too-low = Para producir { A($unit) } necesitas { BARE($arm) } de rango { $needed }, y la tuya es de rango { $rank } ({ BARE($item) }).
no-unknown-good = No reconozco «{ $text }». Escribe los bienes así: 3 de comercio, trigo, acontecimiento cultural.
name-any_card = Acontecimiento cultural
    .bare = acontecimiento cultural
    .a = un acontecimiento cultural
    .the = el acontecimiento cultural
no-holds-fewer = Solo tienes { A($item, $count) }, contando las fichas que están boca abajo.
no-too-many-goods = Cada parte de un trato puede incluir { $most } tipos de bienes como máximo.
no-rivals-lack = Ningún otro jugador puede darte { A($item) }.
no-want-face-down = No puedes pedir { A($item) } directamente, porque solo ves el dorso de sus fichas y cartas. Pide lo que se ve por el dorso ({ BARE($items) }) e indica en la promesa qué esperas recibir.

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
typed-card =
    carta, carta de cultura, cartas de cultura, acontecimiento, acontecimiento cultural, acontecimientos culturales,
    carta de acontecimiento, cartas de acontecimiento, carta de acontecimiento cultural,
    cartas de acontecimiento cultural
