# /help.

help-start-title = Empezar una partida
help-start =
    Dirijo partidas de *Civilization: el juego de tablero*. Conozco las reglas: no hace falta que te las sepas. Solo ofrezco jugadas legales y, si rechazo una, te digo por qué.
    1. `/partida nueva` abre una sala en este canal. Tus amigos pulsan **Unirme**, o tú añades rivales controlados por la IA.
    2. Pulsa **Empezar**.
    3. Cuando te toque, te aviso. Pulsa **Jugar**: una consola privada te muestra lo que puedes hacer.
    Primero colocas tu capital, un ejército y un colono. Después empieza la ronda 1.
    Si tu Discord no está en español, los comandos salen en inglés (`/game new`): los tienes en la página Comandos.
help-round-title = Una ronda
help-round =
    Todos terminan una fase antes de que empiece la siguiente.
    1. **Inicio del turno**: fundas ciudades y cambias de gobierno.
    2. **Comercio**: el comercio de tus ciudades se suma a tu dial; puedes hacer tratos.
    3. **Gestión de la ciudad**: cada ciudad realiza una acción.
    4. **Movimiento**: mueves, exploras y combates.
    5. **Investigación**: gastas tu comercio en una tecnología.
    Me salto las fases en las que no tienes nada que hacer, así que lo primero que juegas suele ser la Gestión de la ciudad.
help-cities-title = Ciudades
help-cities =
    Una ciudad aprovecha las ocho casillas que la rodean. Cada turno hace una de estas cosas:
    - **Construir** una figura, una unidad, un edificio o una maravilla con su producción. La que sobra se pierde; puedes acelerar y ganar 1 más por cada 3 de comercio.
    - **Artes**: gana cultura, con la que avanzas en el medidor de Cultura y consigues acontecimientos culturales y grandes personajes.
    - **Recolectar** un recurso, con el que se pagan las habilidades de las tecnologías.
    Funda pronto una segunda ciudad: lleva tu colono a una casilla de tierra que esté al menos a 3 casillas de cualquier otra ciudad, con las ocho vecinas reveladas y sin cabañas, poblados ni enemigos al lado. Fúndala en tu siguiente Inicio del turno.
help-moving-title = Mover y combatir
help-moving =
    Al principio las figuras se mueven 2 casillas, nunca en diagonal ni por el agua. Explorar una loseta boca abajo que tengas al lado cuesta 1 punto de movimiento.
    El ejército que entra en una **cabaña** se lleva un recurso. El que entra en un **poblado** debe vencer a los bárbaros para llevarse otro mejor. Los colonos no pueden entrar en cabañas ni en poblados.
    Los ejércitos solo marcan la posición: las batallas se libran con tus **cartas de unidad**, 3 robadas al azar y 2 más por cada ejército adicional. Antes de que ataques te muestro tus probabilidades.
help-winning-title = Ganar
help-winning =
    Gana en el acto quien consiga primero una de estas victorias:
    - **Cultural**: llegar al final del medidor de Cultura.
    - **Tecnológica**: investigar Vuelo espacial, en la cima de una pirámide de 15 tecnologías.
    - **Económica**: tener 15 monedas.
    - **Militar**: conquistar la capital de otro jugador.
    La clasificación que hay bajo cada tablero muestra cuánto le falta a cada uno.
help-waiting-title = Jugar durante varios días
help-waiting =
    - Una ronda son dos visitas: una para las ciudades, y otra para los movimientos y la investigación. Todos deciden a la vez, y las órdenes se juegan por orden de turno. La consola te guía hasta decirte «Eso es todo por ahora»; el botón azul siempre es una respuesta sensata.
    - En una batalla, sella un plan y luchará por ti, o juega a mano.
    - **Planificar**, en `/turno`, va más allá. `/órdenes` muestra tus órdenes y fija las permanentes, como «defiéndeme cuando me ataquen».
    - `/deshacer` anula tu última acción, mientras no se haya visto nada oculto ni haya actuado otro jugador.
    - Si se te pasa un plazo, una IA prudente juega esa fase por ti. Para ausencias más largas tienes `/partida vacaciones` y `/partida pausar`.
    - `/recordatorios` fija tus horas de silencio; `/partidas` muestra tus partidas.
help-commands-title = Comandos
help-commands =
    Cada canal o hilo acoge una partida. Solo actúan sus jugadores, cada uno con su civilización, y cualquiera puede mirar. Entre paréntesis, el nombre que verás si tu Discord no está en español.
    - **Jugar**: `/turno` (turn) lo hace todo. O escribe `/ciudad` (city), `/explorador` (scout; para los colonos), `/gobierno` (government), `/comercio` (trade), `/cultura` (culture), `/mover` (move), `/explorar` (explore), `/batalla` (battle), `/investigar` (research), `/carta` (card), `/habilidad` (ability), `/elegir` (choose) y `/listo` (done).
    - **Mirar**: `/tablero` (board), `/mano` (hand), `/hoja` (sheet), `/mercado` (market), `/tecnologías` (techs), `/leyenda` (legend), `/historial` (log), `/probabilidad` (odds).
    - **Preguntar**: `/reglas` (rules) para cualquier regla, `/explicar` (explain) para los números de esta partida.
    - **Antes y después**: `/partidas` (games) busca mesa, `/notas` (notes) guarda tus planes, `/repetición` (replay) repasa una partida y `/estadísticas` (stats) tiene los resultados.
    - **Llevar la mesa**: `/partida` (game), `/órdenes` (orders), `/deshacer` (undo), `/idioma` (language), `/partidas` (games), `/recordatorios` (reminders).
    Las casillas se nombran por su columna y su fila: C7. Cada botón sirve una sola vez; si ha caducado, te muestro la situación actual.
