# The demo's page.

demo-person = Jugador { $number }
demo-switch = Cambiar a { $name } →
demo-ready = Envíalo o añade una opción.
demo-yes = Sí
demo-no = No

demo-no-command = «{ $text }» no es un comando. Escribe / para verlos todos.
demo-extra-text = A { $command } no le queda ninguna opción para «{ $text }».
demo-no-option = { $command } no tiene la opción «{ $text }». ¿Querías decir «{ $option }»?
demo-option-missing = Este comando necesita la opción «{ $option }».
demo-not-a-choice = «{ $text }» no es uno de los valores de «{ $option }».
demo-not-a-number = «{ $option }» admite un número entero entre { $least } y { $most }.
demo-too-long = «{ $option }» admite { $most } caracteres como máximo.
demo-long-message = Un mensaje puede tener { $most } caracteres como máximo.
demo-changed = Ese mensaje ha cambiado mientras tanto, así que no se ha hecho nada.
demo-no-answer = civbot no ha respondido.

demo-page-board = Tablero
demo-page-cancel = Cancelar
demo-page-channel = Canal
demo-page-close = Cerrar
demo-page-commands = Comandos
demo-page-confirm = Confirmar
demo-page-direct = Mensaje directo
demo-page-dismiss = Descartar
demo-page-edited = (editado)
demo-page-enlarge = Ampliar
demo-page-message = Mensaje o comando
demo-page-new_messages = Mensajes nuevos ↓
demo-page-no_board = El tablero aparecerá aquí cuando empiece la partida.
demo-page-no_pins = Todavía no hay nada fijado.
demo-page-notice_pinned = ha fijado un mensaje.
demo-page-notice_thread = ha abierto un hilo.
demo-page-owes = la partida espera su jugada
demo-page-pins = Fijados
demo-page-placeholder = Escribe / para ver los comandos
demo-page-private = Solo tú puedes verlo
demo-page-reply = Mi última respuesta
demo-page-seats = Jugar como
demo-page-send = Enviar
demo-page-stopped = La demostración se ha detenido y tu partida está guardada. Vuelve a iniciarla y abre la dirección que muestre.
demo-page-thinking = civbot está pensando…
demo-page-welcome = ¿No has jugado nunca? Pulsa { button-learn }. Si ya sabes, añade una IA y pulsa { button-start }. Para jugar con amigos en esta pantalla, cada uno abre su pestaña de arriba y pulsa { button-join }.
demo-page-zoom = Toca la imagen para ampliarla
