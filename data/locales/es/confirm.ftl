# What a player is told before an action that loses something.

unused-found = Podrías fundar una ciudad ahora.
unused-accept = Tienes una oferta pendiente. Si terminas, la rechazas.
unused-arts = Hay una ciudad que no ha realizado su acción.
unused-culture = Puedes pagar un avance en el marcador de cultura.
unused-research = Te llega para una tecnología.
unused-move = No has movido ninguna figura.
unused-explore = Hay una figura que aún puede explorar una loseta.
button-done-anyway = Terminar igualmente
