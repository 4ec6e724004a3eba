# Faults, limits, exports and privacy.

slash-export = exportar
slash-privacy = privacidad
command-game-export = Descarga la última partida terminada de este canal
command-privacy = Consulta qué datos tuyos se guardan, o bórralos

apology-storage = Lo siento, ahora mismo no puedo guardar, así que no se ha hecho nada. Inténtalo más tarde. Si sigue pasando, dale esta referencia a quien administre el bot: `{ $reference }`
no-restarting = Me estoy reiniciando, así que no se ha hecho nada. Vuelve a intentarlo en un minuto.
no-too-fast = Has superado el límite de comandos y clics por minuto ({ $most }), así que no se ha hecho nada. Espera un momento.
no-game-damaged = No puedo leer la partida de este canal (la número { $number }). Quien administra el bot puede recuperarla de una copia de seguridad. Para dejar libre el canal, usa `/partida terminar`.
no-finished-game = En este canal aún no ha terminado ninguna partida.
game-set-aside = La partida dañada queda apartada y el canal está libre para empezar otra.
game-exported = Aquí tienes la partida tal como la viste: el historial para leer y los datos con todos los tableros.
game-restored = La partida se ha recuperado de una copia de seguridad. Se han perdido las jugadas posteriores a esa copia, si las hubo.
log-unreadable = Aquí hay una parte del historial que no se puede leer.
posts-dropped = Algunas novedades anteriores no se han podido publicar. Las tienes todas en `/historial`.

privacy =
    {"**"}Qué guardo**
    - Por cada puesto que ocupas: tu id de Discord y tu nombre visible. El id también queda guardado con las partidas que creas y con los puestos que cedes.
    - Tu idioma, tu zona horaria, tus horas de silencio, si quieres mensajes directos, qué consejos has visto ya y si quieres ver más.
    - De cada partida: servidor, canal, título y jugadas, con las promesas escritas en los tratos. Las jugadas nombran puestos, no personas.
    - En cada servidor: tus resultados y puntos, que pueden ver sus miembros, y las salas a las que te invitan. En cada partida, y solo para ti: tus notas y cuánto tardas en responder.
    No leo tus mensajes y solo uso todo esto para llevar tus partidas. Los datos y sus copias de seguridad los tiene quien administra el bot. Las partidas de un servidor se borran { $days } días después de que me quiten de él.
privacy-what-stays = Aunque borres tus datos, se conservan las promesas que escribiste en los tratos, el título de la partida y las jugadas de tu puesto, y también los mensajes e imágenes que ya he publicado, donde puede aparecer tu nombre.
privacy-games =
    { $count ->
        [0] No figuras en ninguna partida guardada.
        [one] Figuras en una partida guardada.
       *[other] Figuras en { $count } partidas guardadas.
    }
button-forget = Borrar mis datos
button-forget-sure = Sí, bórralos
confirm-forget = ¿Borro tus datos? Dejarás para siempre todas tus partidas y la IA ocupará tu puesto. Las partidas en las que no quede nadie más se borrarán. También se borrarán tus resultados, puntos y notas. No se puede deshacer.
forget-cancelled = No se ha borrado nada.
forgotten = He borrado tus datos. Desaparecerán de las copias de seguridad diarias a medida que se renueven. Los mensajes ya publicados siguen en Discord.
